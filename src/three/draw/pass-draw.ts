import type { BufferGeometry, Object3D } from 'three';
import type { DrawPass, Program } from '../../format/shader.ts';
import type { UnityMaterial } from '../material.ts';
import type { Frame } from '../scene/frame.ts';
import type { Lighting } from '../scene/light.ts';
import { keywordsOf } from '../scene/scene-keywords.ts';
import { layoutMask, layoutOf } from './layout.ts';
import { PassMaterial } from './pass-material.ts';
import { lacksTangents, makeTangents } from './tangents.ts';

interface ProgramDraw {
  program: Program;
  needsTangents: boolean;
  mask: number;
  byLayout: Map<number, PassMaterial>;
}

/** One pass of one material. Finds the program for the keywords of the moment, and fits it to the object. */
export class PassDraw {
  readonly kind = 'draw';
  readonly pass: DrawPass;
  private readonly owner: UnityMaterial;
  private readonly programs = new Map<Program, ProgramDraw>();
  private readonly bySceneKeywords = new Map<number, ProgramDraw>();

  constructor(owner: UnityMaterial, pass: DrawPass) {
    this.owner = owner;
    this.pass = pass;
  }

  materialFor(frame: Frame, lighting: Lighting, geometry: BufferGeometry, object: Object3D): PassMaterial {
    const sceneKeywords = frame.keywords | lighting.keywords;
    const { program, needsTangents, mask, byLayout } =
      this.bySceneKeywords.get(sceneKeywords) ?? this.choose(sceneKeywords);
    if (needsTangents && lacksTangents(geometry)) {
      makeTangents(geometry);
      frame.host.copier.upload(geometry);
    }
    const layout = (layoutOf(geometry, object) | frame.host.layout) & mask;
    let material = byLayout.get(layout);
    if (!material) {
      material = new PassMaterial(this.owner, this.pass, program, layout, frame);
      byLayout.set(layout, material);
    }
    return material;
  }

  forgetKeywords(): void {
    this.bySceneKeywords.clear();
  }

  dispose(): void {
    for (const { byLayout } of this.programs.values()) {
      for (const material of byLayout.values()) material.dispose();
      byLayout.clear();
    }
  }

  private choose(sceneKeywords: number): ProgramDraw {
    const { program } = this.owner.draw.variantOf(this.pass, keywordsOf(sceneKeywords));
    const chosen = this.programs.get(program) ?? {
      program,
      needsTangents: program.attributes.includes('TANGENT'),
      mask: layoutMask(program),
      byLayout: new Map(),
    };
    this.programs.set(program, chosen);
    this.bySceneKeywords.set(sceneKeywords, chosen);
    return chosen;
  }
}

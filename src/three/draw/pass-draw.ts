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

  // The last answer, which is nearly always the next one too.
  private last: PassMaterial | undefined;
  private lastKeywords = 0;
  private lastLayout = 0;
  private lastNeedsTangents = false;

  constructor(owner: UnityMaterial, pass: DrawPass) {
    this.owner = owner;
    this.pass = pass;
  }

  materialFor(frame: Frame, lighting: Lighting, geometry: BufferGeometry, object: Object3D): PassMaterial {
    const sceneKeywords = frame.keywords | lighting.keywords;
    const layout = layoutOf(geometry, object) | frame.layout;
    const isSame = sceneKeywords === this.lastKeywords && layout === this.lastLayout;
    if (isSame && this.last && !(this.lastNeedsTangents && lacksTangents(geometry))) return this.last;

    const { program, needsTangents, mask, byLayout } =
      this.bySceneKeywords.get(sceneKeywords) ?? this.choose(sceneKeywords);
    if (needsTangents && lacksTangents(geometry)) {
      makeTangents(geometry);
      frame.host.copier.upload(geometry);
    }
    this.lastKeywords = sceneKeywords;
    this.lastLayout = layoutOf(geometry, object) | frame.layout;
    this.lastNeedsTangents = needsTangents;
    const key = this.lastLayout & mask;
    this.last = byLayout.get(key) ?? new PassMaterial(this.owner, this.pass, program, key, frame);
    byLayout.set(key, this.last);
    return this.last;
  }

  forgetChoices(): void {
    this.last = undefined;
    this.bySceneKeywords.clear();
  }

  dispose(): void {
    this.last = undefined;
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

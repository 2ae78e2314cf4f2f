import type { BufferGeometry, GeometryGroup, Material, Object3D, ToneMapping } from 'three';
import type { ColorSpace, GrabPass } from '../../format/shader.ts';
import { isFromGltf } from '../adapter/gltf.ts';
import type { PassLight } from '../scene/light.ts';
import { keywordBits } from '../scene/scene-keywords.ts';
import { isTopDown } from '../textures/texture-info.ts';
import { FEATURES, toneMappingFeature } from '../values/features.ts';
import { isTexture } from '../values/uniform-value.ts';
import type { RenderContext } from '../view/render-context.ts';
import type { View } from '../view/view.ts';
import { CUTOUT_CASTER } from './cutout-caster.ts';
import { attributeFlags, FLAGS } from './draw-flags.ts';
import { objectFeatures } from './object-features.ts';
import { colorSpaceOf, type PassOwner } from './pass-owner.ts';
import { PassVariants } from './pass-variants.ts';
import { type ShaderTraits, traitsOf } from './shader-traits.ts';
import { submit } from './submit.ts';
import { lacksTangents, makeTangents } from './tangents.ts';
import { warnOfMissingSupport } from './warnings.ts';

/** A `UnityMaterial`, as the host sees it. */
export interface DrawnMaterial extends PassOwner {
  readonly passes: MaterialPasses;
  readonly castsShadow: boolean;
  readonly blitMaterials: readonly DrawnMaterial[];
  readonly offscreenMaterials: readonly DrawnMaterial[];
}

export function isDrawnMaterial(material: Material | undefined): material is DrawnMaterial {
  return (material as { isUnityMaterial?: boolean } | undefined)?.isUnityMaterial === true;
}

export const CASTER_KEYWORDS = /* @__PURE__ */ keywordBits('SHADOWS_DEPTH');

/** Draws the passes of one material in Unity's forward order. */
export class MaterialPasses {
  readonly traits: ShaderTraits;
  readonly colorSpace: ColorSpace;
  readonly steps: (PassVariants | GrabPass)[];
  readonly casters: PassVariants[];
  /** The one that drew it last. */
  context: RenderContext | undefined;

  readonly #owner: PassOwner;
  readonly #contexts = new Set<RenderContext>();
  #isChecked = false;
  #valuesRevision = -1;
  #hasGltfTexture = false;

  constructor(owner: PassOwner) {
    const { shader } = owner.model;
    this.#owner = owner;
    this.traits = traitsOf(shader);
    this.colorSpace = colorSpaceOf(owner);
    this.steps = shader.passes.map((pass) => (pass.kind === 'draw' ? new PassVariants(owner, pass) : pass));

    // With no caster, the base passes stand in, so that the shadow has the shape that is seen.
    const own = this.steps.filter((step) => step.kind === 'draw');
    const fallback = shader.fallbackCaster === 'cutout' ? new PassVariants(owner, CUTOUT_CASTER) : undefined;
    const caster = own.find(({ pass }) => pass.role === 'caster') ?? fallback;
    this.casters = caster ? [caster] : own.filter(({ pass }) => pass.role === 'base');
  }

  /** Keeps the host attached to its renderer until `dispose`. */
  use(context: RenderContext): void {
    if (this.context === context && context.adapter.isAttached) return;
    this.context = context;
    this.#contexts.add(context);
    context.retain(this);
  }

  /** Draws every pass, or only the one at index `only`. */
  drawColor(view: View, geometry: BufferGeometry, object: Object3D, group: GeometryGroup | null, only = -1): void {
    this.use(view.context);
    if (!this.#isChecked) warnOfMissingSupport(this.#owner, view);
    this.#isChecked = true;
    const { steps, colorSpace } = this;
    const { lights, keywords } = view.lighting(colorSpace);
    for (let i = 0; i < steps.length; i++) {
      const step = steps[i];
      if (only >= 0 && i !== only) continue;
      if (step.kind === 'grab') {
        view.grab(step.texture, colorSpace, this.#owner.toneMapped);
      } else if (step.pass.role === 'base') {
        this.#drawPass(step, view, keywords, lights.main.on(object), geometry, object, group);
      } else if (step.pass.role === 'add') {
        for (let j = 0; j < lights.extraCount; j++) {
          const light = lights.extras[j];
          if (light.reaches(object)) this.#drawPass(step, view, keywords, light.on(object), geometry, object, group);
        }
      }
    }
  }

  drawDepth(view: View, geometry: BufferGeometry, object: Object3D, group: GeometryGroup | null): void {
    this.use(view.context);
    const light = view.lighting(this.colorSpace).lights.main.unshadowed;
    for (let i = 0; i < this.casters.length; i++) {
      this.#drawPass(this.casters[i], view, CASTER_KEYWORDS, light, geometry, object, group);
    }
  }

  /** The program features that come from the colour space, on a target where three.js's materials have this tone mapping. */
  colorFeatures(toneMapping: ToneMapping): number {
    if (this.colorSpace === 'gamma') return 0;
    return FEATURES.LINEAR | (this.#owner.toneMapped ? toneMappingFeature(toneMapping) : 0);
  }

  /** Whether the mesh's uvs are turned over on their way to the shader. */
  flipsV(geometry: BufferGeometry, object: Object3D): boolean {
    const { flipV, model } = this.#owner;
    if (flipV !== undefined) return flipV;
    if (this.#valuesRevision !== model.revision) {
      this.#valuesRevision = model.revision;
      this.#hasGltfTexture = false;
      for (const value of model.values.values()) this.#hasGltfTexture ||= isTexture(value) && isTopDown(value);
    }
    return this.#hasGltfTexture || isFromGltf(geometry, object);
  }

  dispose(): void {
    for (const step of [...this.steps, ...this.casters]) if (step.kind === 'draw') step.dispose();
    for (const context of this.#contexts) context.release(this);
    this.#contexts.clear();
    this.context = undefined;
  }

  #drawPass(
    pass: PassVariants,
    view: View,
    keywords: number,
    light: PassLight,
    geometry: BufferGeometry,
    object: Object3D,
    group: GeometryGroup | null,
  ): void {
    const features = view.features | objectFeatures(geometry, object) | this.colorFeatures(view.output.toneMapping);
    pass.select(keywords | light.keywords, features, view);
    const { material, uniforms, state } = pass;
    if (pass.needsTangents && lacksTangents(geometry)) {
      makeTangents(geometry);
      view.context.offscreen.upload(geometry);
    }
    const flips = view.purpose !== 'screen' && this.flipsV(geometry, object);
    material.prepare(this.#owner, uniforms, state, view, light, attributeFlags(geometry) | (flips ? FLAGS.FLIP_V : 0));
    submit(view, material, geometry, object, group);
  }
}

import type { BufferGeometry, GeometryGroup, Object3D } from 'three';
import type { DrawPass, GrabPass, Property, Variant, VariantCompiler } from '../../format/shader.ts';
import type { UnityMaterial } from '../material.ts';
import type { Frame } from '../scene/frame.ts';
import type { Lighting } from '../scene/light.ts';
import { isTopDown } from '../textures/texture-facts.ts';
import { globalSettings, type Settings } from '../values/settings.ts';
import { drawPasses } from '../values/shader-names.ts';
import { isTexture } from '../values/uniform-value.ts';
import { CUTOUT_CASTER } from './cutout-caster.ts';
import { isFromGltf } from './gltf.ts';
import type { Host } from './host.ts';
import { PassDraw } from './pass-draw.ts';
import type { PassMaterial } from './pass-material.ts';
import { readsTargetAlpha } from './render-state.ts';
import { submit } from './submit.ts';
import { resolveVariant } from './variants.ts';

/** Draws the passes of one material in Unity's forward order. */
export class MaterialDraw {
  readonly properties: ReadonlyMap<string, Property>;
  readonly readsTargetAlpha: boolean;
  readonly readsOpaqueTexture: boolean;
  /** Whether the material is in the depth texture. One that reads the texture, and has no caster, would hide it. */
  readonly hasDepth: boolean;
  /** Whether what was drawn before can show through. */
  readonly showsBeneath: boolean;
  /** The host that drew it last. */
  host: Host | undefined;

  private readonly owner: UnityMaterial;
  private readonly settings: Settings;
  private readonly compileVariant: VariantCompiler | undefined;
  private readonly steps: (PassDraw | GrabPass)[];
  private readonly casters: PassDraw[];
  private readonly passes: PassDraw[];
  /** The only base pass, in a shader with no grab. */
  private readonly soleBase: PassDraw | undefined;
  private readonly hasAddPass: boolean;
  private readonly hosts = new Set<Host>();
  private unchecked = true;
  private seenKeywords = 0;
  private seenValues = -1;
  private foundGltfTexture = false;

  constructor(owner: UnityMaterial, compileVariant: VariantCompiler | undefined) {
    const { shader } = owner;
    this.owner = owner;
    this.settings = owner.settings;
    this.compileVariant = compileVariant;
    this.properties = new Map(shader.properties.map((property) => [property.name, property]));
    this.steps = shader.passes.map((pass) => (pass.kind === 'draw' ? new PassDraw(owner, pass) : pass));

    // With no caster, the base passes stand in, so that the shadow has the shape that is seen.
    const own = this.steps.filter((step) => step.kind === 'draw');
    const lent = shader.fallbackCaster === 'cutout' ? [new PassDraw(owner, CUTOUT_CASTER)] : [];
    const casters = [...own.filter(({ pass }) => pass.role === 'caster'), ...lent].slice(0, 1);
    const bases = own.filter(({ pass }) => pass.role === 'base');
    this.casters = casters.length > 0 ? casters : bases;
    this.passes = [...own, ...lent];
    this.soleBase = bases.length === 1 && own.length === this.steps.length ? bases[0] : undefined;
    this.hasAddPass = own.some(({ pass }) => pass.role === 'add');

    const samplers = own.flatMap(({ pass }) => pass.variants.flatMap(({ program }) => program.samplers));
    const reads = (texture: string): boolean => samplers.some(({ name }) => name === texture);
    const hasCaster = casters.length > 0 || shader.fallbackCaster !== undefined;
    const writesDepth = bases.some(({ pass }) => pass.state.zWrite !== false);
    this.hasDepth = hasCaster || (writesDepth && !reads('_CameraDepthTexture') && !reads('_CameraDepthNormalsTexture'));
    this.showsBeneath = bases.some(
      ({ pass: { state, variants } }) =>
        state.blend ||
        state.stencil ||
        state.colorMask !== undefined ||
        variants.some(({ program }) => program.fragment.includes('discard')),
    );
    this.readsOpaqueTexture = reads('_CameraOpaqueTexture');
    this.readsTargetAlpha = readsTargetAlpha(shader);
  }

  /** Draws every pass, or only the one at index `only`. */
  drawColor(frame: Frame, geometry: BufferGeometry, object: Object3D, group: GeometryGroup | null, only = -1): void {
    this.prepare(frame.host);
    if (this.unchecked) this.checkStencilBuffer(frame);
    const { main, extras } = frame.lights;
    for (let i = 0; i < this.steps.length; i++) {
      const step = this.steps[i];
      if (only >= 0 && i !== only) continue;
      if (step.kind === 'grab') {
        frame.grab(step.texture);
      } else if (step.pass.role === 'base') {
        this.drawPass(step, frame, main.on(object), geometry, object, group);
      } else if (step.pass.role === 'add') {
        for (let j = 0; j < frame.lights.extraCount; j++) {
          if (extras[j].reaches(object)) this.drawPass(step, frame, extras[j].on(object), geometry, object, group);
        }
      }
    }
  }

  /** Whether every object is drawn by one and the same pass in this frame, with no code of a subclass in between. */
  isRepeatable(frame: Frame): boolean {
    return !!this.soleBase && !(this.hasAddPass && frame.lights.extraCount > 0) && this.owner.hasOwnHookOnly();
  }

  /** Readies the one pass of a repeatable material, and leaves its draw to the caller. */
  prepareBase(frame: Frame, geometry: BufferGeometry, object: Object3D): PassMaterial {
    this.prepare(frame.host);
    return this.preparePass(this.soleBase as PassDraw, frame, frame.lights.main.on(object), geometry, object);
  }

  drawDepth(frame: Frame, geometry: BufferGeometry, object: Object3D, group: GeometryGroup | null): void {
    this.prepare(frame.host);
    for (let i = 0; i < this.casters.length; i++) {
      this.drawPass(this.casters[i], frame, frame.lights.main.unshadowed, geometry, object, group);
    }
  }

  variantOf(pass: DrawPass, sceneKeywords: readonly string[]): Variant {
    const wanted = new Set([...this.settings.keywords, ...globalSettings.keywords, ...sceneKeywords]);
    return resolveVariant(this.owner.shader, pass, wanted, this.compileVariant);
  }

  /** So that the uniforms which only these keywords bring to life are known. */
  compileCurrentVariants(): void {
    if (this.compileVariant) for (const pass of drawPasses(this.owner.shader)) this.variantOf(pass, []);
  }

  /** Whether the mesh's uvs are turned over on their way to the shader. */
  flipsV(geometry: BufferGeometry, object: Object3D): boolean {
    return this.owner.flipV ?? (this.hasGltfTexture() || isFromGltf(geometry, object));
  }

  private hasGltfTexture(): boolean {
    const { values, revision } = this.settings;
    if (this.seenValues !== revision) {
      this.seenValues = revision;
      this.foundGltfTexture = false;
      for (const value of values.values()) this.foundGltfTexture ||= isTexture(value) && isTopDown(value);
    }
    return this.foundGltfTexture;
  }

  dispose(): void {
    for (const pass of this.passes) pass.dispose();
    for (const host of this.hosts) host.removeUser();
    this.hosts.clear();
    this.host = undefined;
  }

  private prepare(host: Host): void {
    if (this.host !== host) {
      this.host = host;
      this.seenKeywords = -1;
      if (!this.hosts.has(host)) host.addUser();
      this.hosts.add(host);
    }
    const keywords = this.settings.keywordRevision + globalSettings.keywordRevision;
    if (this.seenKeywords === keywords) return;
    this.seenKeywords = keywords;
    for (const pass of this.passes) pass.forgetChoices();
  }

  private checkStencilBuffer({ target, host }: Frame): void {
    this.unchecked = false;
    const stencils = ({ pass: { state } }: PassDraw): boolean => typeof state.stencil?.ref === 'number';
    if (!this.passes.some(stencils) || (target ? target.stencilBuffer : host.canvasHasStencil)) return;
    const cure = target ? 'the render target "stencilBuffer: true"' : 'the renderer "stencil: true"';
    console.warn(`ripplelab: ${this.owner.name} uses the stencil buffer, and there is none. Give ${cure}`);
  }

  private drawPass(
    pass: PassDraw,
    frame: Frame,
    lighting: Lighting,
    geometry: BufferGeometry,
    object: Object3D,
    group: GeometryGroup | null,
  ): void {
    submit(frame, this.preparePass(pass, frame, lighting, geometry, object), geometry, object, group);
  }

  private preparePass(
    pass: PassDraw,
    frame: Frame,
    lighting: Lighting,
    geometry: BufferGeometry,
    object: Object3D,
  ): PassMaterial {
    const material = pass.materialFor(frame, lighting, geometry, object);
    material.prepare(frame, lighting, frame.purpose !== 'screen' && this.flipsV(geometry, object));
    return material;
  }
}

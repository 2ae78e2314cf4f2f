import {
  DoubleSide,
  GLSL3,
  type IUniform,
  NoBlending,
  RawShaderMaterial,
  type Side,
  type Texture,
  Vector4,
  type WebGLRenderer,
} from 'three';
import type { Program } from '../../format/shader.ts';
import { type ResolvedBlend, replaces } from '../../material/resolved-state.ts';
import type { ExtraState } from '../adapter/extra-state.ts';
import { globalValues } from '../globals.ts';
import type { PassLight } from '../scene/light.ts';
import { FEATURES } from '../values/features.ts';
import type { Purpose, View } from '../view/view.ts';
import { FLAGS } from './draw-flags.ts';
import { multiplies } from './linear-blend.ts';
import type { PassOwner } from './pass-owner.ts';
import type { PassState } from './pass-state.ts';
import { PassUniforms } from './pass-uniforms.ts';
import {
  applyBlend,
  applyColorMask,
  applyCulling,
  applyDepth,
  applyStencil,
  COVERAGE_BLEND,
  copyStencil,
} from './render-state.ts';
import { traitsOf } from './shader-traits.ts';
import { wrapProgram } from './wrap-program.ts';

/** What three.js really draws: one program of one pass of one material, with one set of features. */
export class PassMaterial extends RawShaderMaterial implements ExtraState {
  cullsFront = false;
  channels: ExtraState['channels'];
  backStencil: ExtraState['backStencil'];
  readonly inputs: PassUniforms;

  readonly #owner: PassOwner;
  readonly #features: number;
  readonly #readsTargetAlpha: boolean;
  /** `host_draw` of transform.glsl. */
  readonly #draw = new Vector4();
  readonly #picture: IUniform<Texture | undefined> = { value: undefined };
  readonly #beneath: IUniform<Texture | undefined> = { value: undefined };
  #stateFlags = 0;
  #alphaBlend = COVERAGE_BLEND;
  // What the uniforms and the state were last made for.
  #renderer: WebGLRenderer;
  #viewRevision = -1;
  #valuesRevision = -1;
  #light: PassLight | undefined;
  #time: number | undefined;
  #state: PassState | undefined;
  #purpose: Purpose | undefined;
  #writesCoverage = false;
  #side: Side | undefined;

  constructor(owner: PassOwner, program: Program, features: number, view: View) {
    super({ glslVersion: GLSL3, clipping: true, ...wrapProgram(program, features) });
    this.name = owner.name.replace(/\W+/g, '_');
    this.#owner = owner;
    this.#features = features;
    this.#readsTargetAlpha = traitsOf(owner.model.shader).readsTargetAlpha;
    this.#renderer = view.context.renderer;
    this.uniforms = { host_draw: { value: this.#draw }, host_picture: this.#picture, host_beneath: this.#beneath };
    if (features & FEATURES.FAR) {
      for (const name of ['host_localView', 'host_localViewProjection', 'host_localEye'])
        this.uniforms[name] = { value: null };
    }
    this.inputs = new PassUniforms(owner, program, features, view, this.uniforms);
  }

  /** Readies the uniforms, the state and the target for a draw. For all but the first of many meshes, it does little. */
  prepare(view: View, light: PassLight, state: PassState, meshFlags: number): void {
    const values = this.#owner.model.revision + globalValues.revision;
    const isSameView = this.#viewRevision === view.revision && this.#light === light;
    let changed = !isSameView || this.#valuesRevision !== values || this.#time !== this.#owner.time;
    if (changed) this.#refresh(view, light, state, values);
    if (this.inputs.scene.refresh(view, light)) changed = true;

    view.textures.hasDrawn = true;
    const outputFlags = this.#features & FEATURES.LINEAR ? this.#prepareLinear(view, state) : this.#prepareGamma(view);
    const flags = meshFlags | this.#stateFlags | outputFlags;
    changed ||= flags !== this.#draw.x || (flags & FLAGS.BLENDS_ITSELF) !== 0;
    this.#draw.x = flags;
    this.uniformsNeedUpdate = changed && view.context.adapter.lastMaterial === this;
  }

  /** three.js writes the numbers of clipping planes into a raw program, but leaves them out of its key. */
  override customProgramCacheKey(): string {
    const { clippingPlanes, localClippingEnabled } = this.#renderer;
    const own = localClippingEnabled ? (this.clippingPlanes?.length ?? 0) : 0;
    if (clippingPlanes.length + own === 0) return '';
    return [clippingPlanes.length, own, this.clipIntersection, this.clipShadows, this.#purpose].join();
  }

  #refresh(view: View, light: PassLight, state: PassState, values: number): void {
    const owner = this.#owner;
    const { output, purpose, localOrigin } = view;
    if (this.#valuesRevision !== values) this.inputs.reassign(purpose === 'screen');
    this.inputs.refresh(view, light);

    const coverage = !owner.rawAlpha && !this.#readsTargetAlpha && output.encoding !== 'data';
    const { renderer } = view.context;
    const isSame = this.#state === state && this.#purpose === purpose && this.#renderer === renderer;
    if (!isSame || this.#writesCoverage !== coverage || this.#side !== owner.side)
      this.#applyState(view, state, coverage);
    this.stencilWrite = view.drawsColor && (state.stencil !== undefined || owner.stencilWrite);
    if (owner.stencilWrite && !state.stencil) copyStencil(this, owner);
    this.wireframe = owner.wireframe;
    this.clippingPlanes = owner.clippingPlanes;
    this.clipIntersection = owner.clipIntersection;
    this.clipShadows = owner.clipShadows;

    this.#picture.value = view.textures.source;
    this.#draw.y = output.viewport.x;
    this.#draw.z = output.viewport.y;
    if (this.#features & FEATURES.FAR) {
      this.uniforms.host_localView.value = localOrigin.view;
      this.uniforms.host_localViewProjection.value = localOrigin.viewProjection;
      this.uniforms.host_localEye.value = localOrigin.eye;
    }
    this.#viewRevision = view.revision;
    this.#valuesRevision = values;
    this.#light = light;
    this.#time = owner.time;
  }

  #applyState({ context, purpose, drawsColor }: View, state: PassState, coverage: boolean): void {
    const { color, alpha, alphaToMask, stencil } = state;
    if (purpose === 'screen') applyCulling(this, 'Off', DoubleSide);
    else applyCulling(this, state.cull, this.#owner.chosenSide);
    applyDepth(this, state, purpose, context.depthQuirks);
    applyColorMask(this, drawsColor ? state.colorMask : 0);
    if (stencil) applyStencil(this, stencil);
    this.alphaToCoverage = alphaToMask;

    const isOpaque = replaces(color) && replaces(alpha);
    const alphaIsCoverage = coverage && !alphaToMask;
    this.#alphaBlend = alphaIsCoverage && !isOpaque ? COVERAGE_BLEND : alpha;
    this.#blendWith(color);
    this.#draw.w = state.linearBlend?.code ?? 0;
    this.#stateFlags =
      (alphaIsCoverage ? FLAGS.COVERAGE : 0) |
      (isOpaque ? FLAGS.OPAQUE : 0) |
      (multiplies(color) ? FLAGS.MULTIPLIES : 0) |
      (purpose === 'shadow' ? FLAGS.CASTS_SHADOW : 0);

    this.#state = state;
    this.#purpose = purpose;
    this.#renderer = context.renderer;
    this.#writesCoverage = coverage;
    this.#side = this.#owner.side;
  }

  #blendWith(color: ResolvedBlend): void {
    applyBlend(this, color, this.#alphaBlend);
  }

  #prepareGamma({ gammaBlending, output }: View): number {
    if (this.blending !== NoBlending && this.colorWrite) gammaBlending.start();
    return output.encoding === 'linear' ? FLAGS.CONVERTS : 0;
  }

  #prepareLinear({ gammaBlending, output, textures }: View, { color, linearBlend }: PassState): number {
    gammaBlending.finish();
    const converts = output.encoding === 'srgb';
    this.#beneath.value = linearBlend && converts ? textures.copyForBlending() : undefined;
    if (linearBlend) this.#blendWith(this.#beneath.value ? linearBlend.remainder : color);
    return (converts ? FLAGS.CONVERTS : 0) | (this.#beneath.value ? FLAGS.BLENDS_ITSELF : 0);
  }
}

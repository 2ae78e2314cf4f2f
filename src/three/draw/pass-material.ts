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
import type { CompiledShader, Program } from '../../format/shader.ts';
import { type ResolvedBlend, replaces } from '../../material/resolved-state.ts';
import type { ExtraState } from '../adapter/extra-state.ts';
import type { PassLight } from '../scene/light.ts';
import { FEATURES } from '../values/features.ts';
import type { Purpose, View } from '../view/view.ts';
import { FLAGS } from './draw-flags.ts';
import { multiplies } from './linear-blend.ts';
import type { PassOwner } from './pass-owner.ts';
import type { PassState } from './pass-state.ts';
import type { PassUniforms } from './pass-uniforms.ts';
import {
  applyBlend,
  applyColorMask,
  applyCulling,
  applyDepth,
  applyStencil,
  COVERAGE_BLEND,
  copyStencil,
} from './render-state.ts';
import { UniformTable } from './uniform-table.ts';
import { wrapProgram } from './wrap-program.ts';

const LOCAL_UNIFORMS = ['host_localView', 'host_localViewProjection', 'host_localEye'];

/**
 * What three.js really draws: one program with one set of features. Materials of one shader take turns on it, so that
 * three.js has only their values to upload and no material to set up.
 */
export class PassMaterial extends RawShaderMaterial implements ExtraState {
  cullsFront = false;
  channels: ExtraState['channels'];
  backStencil: ExtraState['backStencil'];
  readonly table: UniformTable;
  needsSamplerObjects = false;

  readonly #features: number;
  /** `host_draw` of transform.glsl. */
  readonly #draw = new Vector4();
  readonly #picture: IUniform<Texture | undefined> = { value: undefined };
  readonly #beneath: IUniform<Texture | undefined> = { value: undefined };
  #stateFlags = 0;
  #alphaBlend = COVERAGE_BLEND;
  // What the uniforms and the state were last made for.
  #renderer: WebGLRenderer;
  #loaded: PassUniforms | undefined;
  #state: PassState | undefined;
  #purpose: Purpose | undefined;
  #writesCoverage = false;
  #side: Side | undefined;

  constructor(shader: CompiledShader, program: Program, features: number, view: View) {
    super({ glslVersion: GLSL3, clipping: true, ...wrapProgram(program, features) });
    this.name = shader.name.replace(/\W+/g, '_');
    this.#features = features;
    this.#renderer = view.context.renderer;
    this.uniforms = { host_draw: { value: this.#draw }, host_picture: this.#picture, host_beneath: this.#beneath };
    if (features & FEATURES.FAR) for (const name of LOCAL_UNIFORMS) this.uniforms[name] = { value: null };
    this.table = new UniformTable(program, shader.colorSpace ?? 'gamma', features, view, this.uniforms);
  }

  /** Readies the uniforms, the state and the target for a draw. For all but the first of many meshes, it does little. */
  prepare(
    owner: PassOwner,
    uniforms: PassUniforms,
    state: PassState,
    view: View,
    light: PassLight,
    meshFlags: number,
  ): void {
    // The first steps can draw, such as a depth prepass with this very program. So they come before anything is loaded.
    const hasNewValues = uniforms.refresh(view, light) || this.#loaded !== uniforms;
    const hasNewScene = this.table.refreshScene(view, light);
    if (hasNewValues) this.#followOwner(owner, state, view);
    const outputFlags = this.#features & FEATURES.LINEAR ? this.#prepareLinear(view, state) : this.#prepareGamma(view);
    view.textures.hasDrawn = true;

    const isBound = view.context.adapter.lastMaterial === this;
    if (hasNewScene) this.#followView(view);
    if (hasNewValues || hasNewScene || !isBound) {
      this.table.load(uniforms.values, isBound && !hasNewScene);
      this.needsSamplerObjects = uniforms.textures.needsSamplerObjects;
      this.#loaded = uniforms;
    }
    const flags = meshFlags | this.#stateFlags | outputFlags;
    const hasNewFlags = flags !== this.#draw.x || (flags & FLAGS.BLENDS_ITSELF) !== 0;
    this.#draw.x = flags;
    // three.js uploads by itself if it last drew another material.
    this.uniformsNeedUpdate = isBound && (hasNewValues || hasNewScene || hasNewFlags);
  }

  /** three.js writes the numbers of clipping planes into a raw program, but leaves them out of its key. */
  override customProgramCacheKey(): string {
    const { clippingPlanes, localClippingEnabled } = this.#renderer;
    const own = localClippingEnabled ? (this.clippingPlanes?.length ?? 0) : 0;
    if (clippingPlanes.length + own === 0) return '';
    return [clippingPlanes.length, own, this.clipIntersection, this.clipShadows, this.#purpose].join();
  }

  #followOwner(owner: PassOwner, state: PassState, view: View): void {
    const coverage = !owner.rawAlpha && !state.keepsAlpha && view.output.encoding !== 'data';
    const side = owner.chosenSide;
    const isSame = this.#state === state && this.#purpose === view.purpose && this.#renderer === view.context.renderer;
    if (!isSame || this.#writesCoverage !== coverage || this.#side !== side)
      this.#applyState(view, state, coverage, side);
    this.stencilWrite = view.drawsColor && (state.stencil !== undefined || owner.stencilWrite);
    if (owner.stencilWrite && !state.stencil) copyStencil(this, owner);
    this.wireframe = owner.wireframe;
    this.clippingPlanes = owner.clippingPlanes;
    if (!this.clippingPlanes) return;
    this.clipIntersection = owner.clipIntersection;
    this.clipShadows = owner.clipShadows;
  }

  #followView({ output, textures, localOrigin }: View): void {
    this.#picture.value = textures.source;
    this.#draw.y = output.viewport.x;
    this.#draw.z = output.viewport.y;
    if (this.#features & FEATURES.FAR) {
      this.uniforms.host_localView.value = localOrigin.view;
      this.uniforms.host_localViewProjection.value = localOrigin.viewProjection;
      this.uniforms.host_localEye.value = localOrigin.eye;
    }
  }

  #applyState(
    { context, purpose, drawsColor }: View,
    state: PassState,
    coverage: boolean,
    side: Side | undefined,
  ): void {
    const { color, alpha, alphaToMask, stencil } = state;
    if (purpose === 'screen') applyCulling(this, 'Off', DoubleSide);
    else applyCulling(this, state.cull, side);
    applyDepth(this, state, purpose, context.depthQuirks);
    applyColorMask(this, drawsColor ? state.colorMask : 0);
    this.backStencil = undefined;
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
    this.#side = side;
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

import {
  AlwaysStencilFunc,
  BackSide,
  DoubleSide,
  FrontSide,
  GLSL3,
  type IUniform,
  KeepStencilOp,
  NoBlending,
  RawShaderMaterial,
  type Side,
  type Texture,
  Vector4,
} from 'three';
import type { DrawPass, Program } from '../../format/shader.ts';
import type { UnityMaterial } from '../material.ts';
import type { Frame, Purpose } from '../scene/frame.ts';
import type { Lighting } from '../scene/light.ts';
import { globalSettings } from '../values/settings.ts';
import { PassUniforms } from './pass-uniforms.ts';
import { applyState, blendAsCoverage, hasFixedState, type StatefulMaterial, type StencilTest } from './render-state.ts';
import { wrapProgram } from './wrap-program.ts';

/** Enough to keep a surface from shadowing itself under the receivers' four filtered taps. */
const SHADOW_SLOPE_BIAS = 3;
const SHADOW_UNIT_BIAS = 4;

/** What three.js really draws: one program of one pass, for one layout of vertices. */
export class PassMaterial extends RawShaderMaterial implements StatefulMaterial {
  cullsFront = false;
  colorMask = 0;
  readonly stencilBack: StencilTest = {
    stencilFunc: AlwaysStencilFunc,
    stencilFail: KeepStencilOp,
    stencilZFail: KeepStencilOp,
    stencilZPass: KeepStencilOp,
  };
  readonly inputs: PassUniforms;

  private readonly owner: UnityMaterial;
  private readonly pass: DrawPass;
  private readonly program: Program;
  private readonly layout: number;
  private readonly hasFixedState: boolean;
  /** `host_switches` of transform.glsl. */
  private readonly switches = new Vector4();
  private readonly picture: IUniform<Texture | undefined> = { value: undefined };
  private seenFrame = -1;
  private seenSettings = -1;
  private seenLighting: Lighting | undefined;
  private seenTime: number | undefined;
  private seenPurpose: Purpose | undefined;
  private seenCoverage = false;
  private seenSide: Side | undefined;

  constructor(owner: UnityMaterial, pass: DrawPass, program: Program, layout: number, frame: Frame) {
    super({ glslVersion: GLSL3, clipping: true, ...wrapProgram(program, layout) });
    this.name = owner.name.replace(/\W+/g, '_');
    this.owner = owner;
    this.pass = pass;
    this.program = program;
    this.layout = layout;
    this.hasFixedState = hasFixedState(pass.state);
    this.inputs = new PassUniforms(owner, program, frame, { host_switches: { value: this.switches } });
    this.uniforms = this.inputs.cells;
    this.uniforms.host_picture = this.picture;
  }

  /** Readies the uniforms, the state and the target for a draw. For all but the first of many meshes, it does nothing. */
  prepare(frame: Frame, lighting: Lighting, isFlipped: boolean): void {
    const { owner } = this;
    const settings = owner.settings.revision + globalSettings.revision;
    const sameFrame = this.seenFrame === frame.revision && this.seenLighting === lighting;
    let changed = !sameFrame || this.seenSettings !== settings || this.seenTime !== owner.time;
    if (changed) this.refresh(frame, lighting, settings);
    if (this.inputs.refreshScene(frame, lighting)) changed = true;

    const linear = Number(frame.linearAfterPreparing(this));
    changed ||= this.switches.x !== Number(isFlipped) || this.switches.y !== linear;
    this.switches.x = Number(isFlipped);
    this.switches.y = linear;
    // three.js uploads uniforms by itself when the material differs from the last one.
    this.uniformsNeedUpdate = changed && frame.host.lastMaterial === this;
  }

  /** Whether this needs the very program, state and textures that `other` does, so that only numbers differ. */
  drawsLike(other: PassMaterial): boolean {
    const isSameProgram = this.pass === other.pass && this.program === other.program && this.layout === other.layout;
    const isSameState =
      this.hasFixedState &&
      this.seenSide === other.seenSide &&
      this.seenCoverage === other.seenCoverage &&
      this.wireframe === other.wireframe;
    if (!isSameProgram || !isSameState || this.clippingPlanes || other.clippingPlanes) return false;
    const { textures } = this.inputs;
    for (let i = 0; i < textures.length; i++) {
      if (textures[i].cell.value !== other.inputs.textures[i].cell.value) return false;
    }
    return true;
  }

  /** three.js writes the numbers of clipping planes into a raw program, but leaves them out of its key. */
  override customProgramCacheKey(): string {
    const { clippingPlanes = [], localClippingEnabled } = this.owner.draw.host?.renderer ?? {};
    const own = localClippingEnabled ? (this.clippingPlanes?.length ?? 0) : 0;
    if (clippingPlanes.length + own === 0) return '';
    return [clippingPlanes.length, own, this.clipIntersection, this.clipShadows, this.seenPurpose].join();
  }

  private refresh(frame: Frame, lighting: Lighting, settings: number): void {
    const { owner } = this;
    const reassigned = this.seenSettings !== settings;
    if (reassigned) this.inputs.reassign();
    this.inputs.refreshOwn(frame, lighting);

    const coverage = !owner.rawAlpha && !owner.draw.readsTargetAlpha && !frame.holdsData;
    if (
      reassigned ||
      this.seenPurpose !== frame.purpose ||
      this.seenCoverage !== coverage ||
      this.seenSide !== owner.side
    ) {
      this.refreshState(frame.purpose, coverage);
    }
    this.wireframe = owner.wireframe;
    this.clippingPlanes = owner.clippingPlanes;
    this.clipIntersection = owner.clipIntersection;
    this.clipShadows = owner.clipShadows;
    this.picture.value = frame.source;

    this.seenFrame = frame.revision;
    this.seenSettings = settings;
    this.seenLighting = lighting;
    this.seenTime = owner.time;
    this.seenPurpose = frame.purpose;
    this.seenCoverage = coverage;
    this.seenSide = owner.side;
  }

  private refreshState(purpose: Purpose, coverage: boolean): void {
    applyState(this, this.pass.state, this.owner.settings);
    // A pass that culls its front is an outline or an inner wall, which another side would turn inside out.
    const { chosenSide } = this.owner;
    if (chosenSide !== undefined && !this.cullsFront) {
      this.side = chosenSide === DoubleSide ? DoubleSide : FrontSide;
      this.cullsFront = chosenSide === BackSide;
    }
    const blends = this.blending !== NoBlending;
    this.switches.z = Number(coverage && !this.alphaToCoverage);
    this.switches.w = Number(!blends);
    if (blends && this.switches.z) blendAsCoverage(this);

    if (purpose === 'shadow' || purpose === 'depth') {
      this.colorWrite = false;
      this.stencilWrite = false;
      this.depthWrite = true;
    }
    if (purpose === 'shadow') {
      this.polygonOffset = true;
      this.polygonOffsetFactor += SHADOW_SLOPE_BIAS;
      this.polygonOffsetUnits += SHADOW_UNIT_BIAS;
    } else if (purpose === 'screen') {
      this.side = DoubleSide;
      this.cullsFront = false;
      this.depthTest = false;
    }
  }
}

import {
  AlwaysStencilFunc,
  DoubleSide,
  GLSL3,
  KeepStencilOp,
  NoBlending,
  RawShaderMaterial,
  type Texture,
  Vector2,
} from 'three';
import type { DrawPass, Program } from '../../format/shader.ts';
import { globals } from '../globals.ts';
import type { UnityMaterial } from '../material.ts';
import { timeValues } from '../scene/clock.ts';
import type { Frame } from '../scene/frame.ts';
import type { Lighting } from '../scene/light.ts';
import { PLAIN_HDR, texelSizeOf, tilingOf } from '../textures/texture-facts.ts';
import { globalSettings } from '../values/settings.ts';
import { isTexture, pack, type UniformValue } from '../values/uniform-value.ts';
import { type Bindings, createBindings, type NumberBinding } from './bindings.ts';
import { applyState, blendAsCoverage, type StatefulMaterial, type StencilTest } from './render-state.ts';
import { wrapProgram } from './wrap-program.ts';

/** Enough to keep a surface from shadowing itself under the receivers' four filtered taps. */
const SHADOW_SLOPE_BIAS = 3;
const SHADOW_UNIT_BIAS = 4;

/** What three.js really draws: one program of one pass, for one layout of vertices. It is never recompiled. */
export class PassMaterial extends RawShaderMaterial implements StatefulMaterial {
  cullsFront = false;
  colorMask = 0;
  readonly stencilBack: StencilTest = {
    stencilFunc: AlwaysStencilFunc,
    stencilFail: KeepStencilOp,
    stencilZFail: KeepStencilOp,
    stencilZPass: KeepStencilOp,
  };
  readonly bindings: Bindings;
  readonly linearTarget = { value: false };
  /** Whether a sampler must be read in another way than its texture says. */
  overridesSamplers = false;

  private readonly owner: UnityMaterial;
  private readonly pass: DrawPass;
  private readonly flipV = { value: false };
  private readonly alphaRange = new Vector2();
  private seenFrame = -1;
  private seenSettings = -1;
  private seenLighting: Lighting | undefined;
  private seenTime: number | undefined;

  constructor(owner: UnityMaterial, pass: DrawPass, program: Program, layout: number) {
    super({ glslVersion: GLSL3, ...wrapProgram(program, layout) });
    this.name = owner.name.replace(/\W+/g, '_');
    this.owner = owner;
    this.pass = pass;
    this.bindings = createBindings(program, owner.draw.properties);
    this.uniforms = {
      ...this.bindings.uniforms,
      host_flipV: this.flipV,
      host_linearTarget: this.linearTarget,
      host_alphaRange: { value: this.alphaRange },
    };
  }

  /** Brings uniforms and state up to date. Returns false if they already were, as for all but the first of many meshes. */
  refresh(frame: Frame, lighting: Lighting): boolean {
    const { owner } = this;
    const settings = owner.settings.revision + globalSettings.revision;
    const fresh = this.seenFrame === frame.revision && this.seenSettings === settings;
    if (fresh && this.seenLighting === lighting && this.seenTime === owner.time) return false;

    // Finding a texture can draw the depth of the whole scene, with this very material: so they are all found first.
    const { textures, numbers } = this.bindings;
    for (let i = 0; i < textures.length; i++) this.textureNamed(textures[i].sampler.name, frame, lighting);
    this.refreshTextures(frame, lighting);
    for (let i = 0; i < numbers.length; i++) {
      const { shape, data, scalar, type } = numbers[i];
      pack(this.valueFor(numbers[i], frame, lighting), shape, data);
      if (scalar) scalar.value = type === 'bool' ? Number(data[0] !== 0) : data[0];
    }
    this.refreshState(frame);
    this.flipV.value = frame.purpose !== 'screen' && (owner.flipV ?? owner.draw.hasGltfTexture());

    this.seenFrame = frame.revision;
    this.seenSettings = settings;
    this.seenLighting = lighting;
    this.seenTime = owner.time;
    return true;
  }

  private assigned(name: string): UniformValue | undefined {
    const { settings, draw } = this.owner;
    return settings.values.get(name) ?? (draw.properties.has(name) ? undefined : globalSettings.values.get(name));
  }

  private textureNamed(name: string, frame: Frame, lighting: Lighting): Texture | undefined {
    const texture = frame.imposed(name) ?? this.assigned(name) ?? lighting.values.get(name) ?? frame.texture(name);
    return isTexture(texture) ? texture : undefined;
  }

  private refreshTextures(frame: Frame, lighting: Lighting): void {
    const { textures } = this.bindings;
    this.overridesSamplers = false;
    for (let i = 0; i < textures.length; i++) {
      const { sampler, cell, fallback } = textures[i];
      const given = this.textureNamed(sampler.name, frame, lighting);
      const texture = given === frame.source ? given : given && frame.host.textures.readable(given, frame);
      cell.value = texture ?? frame.host.defaults.get(sampler, fallback);
      const compares = Boolean((cell.value as { compareFunction?: unknown }).compareFunction);
      if (sampler.state || Boolean(sampler.shadow) !== compares) this.overridesSamplers = true;
    }
  }

  private valueFor({ name, describes }: NumberBinding, frame: Frame, lighting: Lighting): UniformValue | undefined {
    const value =
      this.assigned(name) ??
      lighting.values.get(name) ??
      frame.value(name) ??
      timeValues(this.owner.time ?? globals.time).get(name);
    if (value !== undefined || !describes) return value;
    if (describes.fact === 'HDR') return PLAIN_HDR;
    const texture = this.textureNamed(describes.texture, frame, lighting);
    return describes.fact === 'ST' ? tilingOf(texture) : texelSizeOf(texture);
  }

  private refreshState(frame: Frame): void {
    const { owner } = this;
    applyState(this, this.pass.state, owner.settings);
    this.wireframe = owner.wireframe;
    this.alphaRange.set(0, 0);
    if (frame.purpose === 'shadow' || frame.purpose === 'depth') {
      this.colorWrite = false;
      this.stencilWrite = false;
      this.depthWrite = true;
    } else if (!owner.rawAlpha && !owner.draw.readsTargetAlpha && !frame.holdsData && !this.alphaToCoverage) {
      const blends = this.blending !== NoBlending;
      this.alphaRange.set(blends ? 0 : 1, 1);
      if (blends) blendAsCoverage(this);
    }
    if (frame.purpose === 'shadow') {
      this.polygonOffset = true;
      this.polygonOffsetFactor += SHADOW_SLOPE_BIAS;
      this.polygonOffsetUnits += SHADOW_UNIT_BIAS;
    } else if (frame.purpose === 'screen') {
      this.side = DoubleSide;
      this.cullsFront = false;
      this.depthTest = false;
    }
  }
}

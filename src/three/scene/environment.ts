import {
  CubeCamera,
  FloatType,
  HalfFloatType,
  LinearMipmapLinearFilter,
  Scene,
  SphericalHarmonics3,
  type Texture,
  UVMapping,
  Vector3,
  WebGLCubeRenderTarget,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { ColorSpace } from '../../format/shader.ts';
import panorama from '../glsl/panorama.glsl?raw';
import type { Copier } from '../offscreen/copier.ts';
import type { Offscreen } from '../offscreen/offscreen.ts';
import { ScreenProgram } from '../offscreen/screen-program.ts';
import { unfiltered } from '../offscreen/target-pool.ts';
import { isLoaded } from '../textures/texture-info.ts';
import { conversionBetween, SHADER_ENCODINGS } from '../values/encoding.ts';
import { isTexture } from '../values/uniform-value.ts';
import { type SkyMesh, SkyProxy } from './sky-mesh.ts';

/** Unity's default reflection probe, whose seventh mip level is the roughest. */
const CUBE_SIZE = 128;

/** The harmonics are summed over a panorama of this many cells, read from a mip level of about the same detail. */
const COLUMNS = 32;
const ROWS = 16;
const PANORAMA_LEVEL = 4;

function cubeTarget(): WebGLCubeRenderTarget {
  return new WebGLCubeRenderTarget(CUBE_SIZE, {
    type: HalfFloatType,
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
    depthBuffer: false,
  });
}

/** What a scene's surfaces reflect: its environment, or else the sky behind it. */
export function reflectedBy(scene: Scene | null): Texture | undefined {
  const sky = isTexture(scene?.background) && scene.background.mapping !== UVMapping ? scene.background : undefined;
  const texture = scene?.environment ?? sky;
  return texture && isLoaded(texture) ? texture : undefined;
}

/** A scene's environment as Unity's reflection probe and ambient light. It is captured again only when it changes. */
export class Environment {
  readonly #renderer: WebGLRenderer;
  readonly #offscreen: Offscreen;
  readonly #copier: Copier;
  readonly #stage = new Scene();
  readonly #sky = new SkyProxy();
  readonly #harmonics = new SphericalHarmonics3();
  readonly #panorama = new ScreenProgram(panorama, {
    source: { value: null as Texture | null },
    level: { value: PANORAMA_LEVEL },
  });
  /** Linear light, with three.js's directions. */
  #captured: WebGLCubeRenderTarget | undefined;
  readonly #probes = new Map<ColorSpace, WebGLCubeRenderTarget>();
  /** What has been made from the latest capture. */
  readonly #upToDate = new Set<ColorSpace | 'harmonics'>();
  #version = -1;

  constructor(renderer: WebGLRenderer, offscreen: Offscreen, copier: Copier) {
    this.#renderer = renderer;
    this.#offscreen = offscreen;
    this.#copier = copier;
  }

  reflections(scene: Scene, texture: Texture, colorSpace: ColorSpace): Texture {
    this.#captureTexture(scene, texture);
    return this.#probe(colorSpace);
  }

  reflectionsOfSky(sky: SkyMesh, colorSpace: ColorSpace): Texture {
    const stage = this.#stage;
    if (this.#sky.follow(sky) || !this.#captured || stage.background) {
      stage.background = null;
      stage.add(this.#sky.mesh);
      this.#sky.withoutDisc(this.#capture);
      stage.clear();
    }
    return this.#probe(colorSpace);
  }

  light(scene: Scene, texture: Texture): SphericalHarmonics3 {
    this.#captureTexture(scene, texture);
    if (!this.#upToDate.has('harmonics')) this.#project(this.#readPanorama());
    this.#upToDate.add('harmonics');
    return this.#harmonics;
  }

  dispose(): void {
    for (const part of [this.#captured, this.#panorama, ...this.#probes.values()]) part?.dispose();
    this.#captured = undefined;
    this.#probes.clear();
    this.#stage.background = null;
  }

  #captureTexture(scene: Scene, texture: Texture): void {
    const stage = this.#stage;
    const rotation = texture === scene.environment ? scene.environmentRotation : scene.backgroundRotation;
    const version = texture.version + texture.pmremVersion;
    const same = stage.background === texture && this.#version === version && stage.backgroundRotation.equals(rotation);
    if (this.#captured && same) return;

    // Drawing it as a background leaves every kind of mapping to three.js.
    stage.background = texture;
    stage.backgroundRotation.copy(rotation);
    this.#version = version;
    this.#capture();
  }

  readonly #capture = (): void => {
    const renderer = this.#renderer;
    const { autoClear } = renderer;
    const { autoReset } = renderer.info;
    this.#upToDate.clear();
    this.#captured ??= cubeTarget();
    renderer.info.autoReset = false;
    renderer.autoClear = true;
    this.#offscreen.enter(null);
    try {
      new CubeCamera(0.1, 10, this.#captured).update(renderer, this.#stage);
    } finally {
      this.#offscreen.leave();
      renderer.info.autoReset = autoReset;
      renderer.autoClear = autoClear;
    }
  };

  #probe(colorSpace: ColorSpace): Texture {
    const probe = this.#probes.get(colorSpace) ?? cubeTarget();
    if (!this.#upToDate.has(colorSpace)) {
      const { texture } = this.#captured as WebGLCubeRenderTarget;
      this.#copier.copyCube(texture, probe, conversionBetween('linear', SHADER_ENCODINGS[colorSpace]));
      this.#probes.set(colorSpace, probe);
      this.#upToDate.add(colorSpace);
    }
    return probe.texture;
  }

  #readPanorama(): Float32Array {
    const target = new WebGLRenderTarget(COLUMNS, ROWS, { ...unfiltered(), type: FloatType });
    const cells = new Float32Array(4 * COLUMNS * ROWS);
    this.#panorama.uniforms.source.value = (this.#captured as WebGLCubeRenderTarget).texture;
    this.#offscreen.enter(target);
    this.#offscreen.fill(this.#panorama);
    this.#renderer.readRenderTargetPixels(target, 0, 0, COLUMNS, ROWS, cells);
    this.#offscreen.leave();
    target.dispose();
    return cells;
  }

  #project(cells: Float32Array): void {
    const [direction, radiance] = [new Vector3(), new Vector3()];
    const basis: number[] = [];
    const solidAngle = (4 * Math.PI) / (COLUMNS * ROWS);
    this.#harmonics.zero();
    for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
      const y = (2 * (Math.floor(cell / COLUMNS) + 0.5)) / ROWS - 1;
      const angle = (2 * Math.PI * ((cell % COLUMNS) + 0.5)) / COLUMNS;
      direction.set(Math.cos(angle), 0, Math.sin(angle)).multiplyScalar(Math.sqrt(1 - y * y));
      SphericalHarmonics3.getBasisAt(direction.setY(y), basis);
      radiance.fromArray(cells, 4 * cell);
      for (let i = 0; i < 9; i++) this.#harmonics.coefficients[i].addScaledVector(radiance, basis[i] * solidAngle);
    }
  }
}

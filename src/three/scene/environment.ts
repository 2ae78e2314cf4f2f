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
  WebGLRenderTarget,
} from 'three';
import type { Host } from '../draw/host.ts';
import { unfiltered } from '../textures/target-pool.ts';
import { isLoaded } from '../textures/texture-facts.ts';
import { isTexture } from '../values/uniform-value.ts';
import { type SkyMesh, SkyStandIn } from './sky-mesh.ts';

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
  cube: WebGLCubeRenderTarget | undefined;

  private readonly host: Host;
  private readonly stage = new Scene();
  private readonly standIn = new SkyStandIn();
  private readonly harmonics = new SphericalHarmonics3();
  private linear: WebGLCubeRenderTarget | undefined;
  private version = -1;
  private hasHarmonics = false;

  constructor(host: Host) {
    this.host = host;
  }

  reflections(scene: Scene, texture: Texture): Texture {
    const { stage } = this;
    const rotation = texture === scene.environment ? scene.environmentRotation : scene.backgroundRotation;
    const version = texture.version + texture.pmremVersion;
    const same = stage.background === texture && this.version === version && stage.backgroundRotation.equals(rotation);
    if (this.cube && same) return this.cube.texture;

    // Drawing it as a background leaves every kind of mapping to three.js.
    stage.background = texture;
    stage.backgroundRotation.copy(rotation);
    this.version = version;
    return this.capture();
  }

  reflectionsOfSky(sky: SkyMesh): Texture {
    const { stage, standIn } = this;
    if (standIn.follow(sky) || !this.cube || stage.background) {
      stage.background = null;
      stage.add(standIn.mesh);
      standIn.withoutDisc(this.capture);
      stage.clear();
    }
    return (this.cube as WebGLCubeRenderTarget).texture;
  }

  light(scene: Scene, texture: Texture): SphericalHarmonics3 {
    this.reflections(scene, texture);
    if (!this.hasHarmonics) this.project(this.readPanorama(this.linear as WebGLCubeRenderTarget));
    this.hasHarmonics = true;
    return this.harmonics;
  }

  dispose(): void {
    this.cube?.dispose();
    this.linear?.dispose();
    this.cube = this.linear = undefined;
    this.stage.background = null;
  }

  private readonly capture = (): Texture => {
    this.hasHarmonics = false;
    this.linear ??= cubeTarget();
    this.cube ??= cubeTarget();
    const { renderer, copier } = this.host;
    const { autoReset } = renderer.info;
    renderer.info.autoReset = false;
    copier.enter(null);
    new CubeCamera(0.1, 10, this.linear).update(renderer, this.stage);
    copier.leave();
    renderer.info.autoReset = autoReset;
    copier.copy('CUBE_FACE', this.linear.texture, this.cube, 'toGamma');
    return this.cube.texture;
  };

  private readPanorama(cube: WebGLCubeRenderTarget): Float32Array {
    const { renderer, copier } = this.host;
    const panorama = new WebGLRenderTarget(COLUMNS, ROWS, { ...unfiltered(), type: FloatType });
    const cells = new Float32Array(4 * COLUMNS * ROWS);
    copier.params.x = PANORAMA_LEVEL;
    copier.copy('PANORAMA', cube.texture, panorama, 'none');
    copier.enter(panorama);
    renderer.readRenderTargetPixels(panorama, 0, 0, COLUMNS, ROWS, cells);
    copier.leave();
    panorama.dispose();
    return cells;
  }

  private project(cells: Float32Array): void {
    const [direction, radiance] = [new Vector3(), new Vector3()];
    const basis: number[] = [];
    const solidAngle = (4 * Math.PI) / (COLUMNS * ROWS);
    this.harmonics.zero();
    for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
      const y = (2 * (Math.floor(cell / COLUMNS) + 0.5)) / ROWS - 1;
      const angle = (2 * Math.PI * ((cell % COLUMNS) + 0.5)) / COLUMNS;
      direction.set(Math.cos(angle), 0, Math.sin(angle)).multiplyScalar(Math.sqrt(1 - y * y));
      SphericalHarmonics3.getBasisAt(direction.setY(y), basis);
      radiance.fromArray(cells, 4 * cell);
      for (let i = 0; i < 9; i++) this.harmonics.coefficients[i].addScaledVector(radiance, basis[i] * solidAngle);
    }
  }
}

import {
  type BufferGeometry,
  type Camera,
  type Group,
  type Object3D,
  type Scene,
  Vector2,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import type { Effect } from '../../../effects/effect.ts';
import { type OceanOptions, oceanEffect } from '../../../effects/ocean/ocean.ts';
import { createWaves, type SurfacePoint, sampleWaves, type WaveSet } from '../../../effects/ocean/waves.ts';
import { drawPasses } from '../../../format/inputs.ts';
import { hostOf } from '../../host/host.ts';
import { EffectMaterial } from '../effect-material.ts';
import { type InThree, inThree } from '../options.ts';
import { Bed } from './bed.ts';
import { Mirror } from './mirror.ts';
import { Sighting } from './sighting.ts';
import { Surroundings } from './surroundings.ts';

export interface SeaOptions extends InThree<OceanOptions> {
  /** Reflects the scene's objects as well as its sky, by drawing them again at a small size. */
  mirror: boolean;
  /** The size at which things beneath the water are drawn, as a share of the picture's. */
  bedResolution: number;
  /** The side of the square, around the mesh's position, that a `RippleSurface` covers. */
  rippleArea: number;
}

const GEOMETRY_QUEUE = 2000;
const RIPPLE_STEEPNESS = 0.8;
const FLAT = { dimension: '2d' } as const;

const point: SurfacePoint = { height: 0, slopeX: 0, slopeZ: 0 };

function seaEffect(): Effect<SeaOptions> {
  const effect = inThree(oceanEffect);
  return {
    ...effect,
    // `Bed` takes the place of the GrabPass, so the sea is opaque, and nothing that it hides need be shaded.
    shader: { ...effect.shader, queue: GEOMETRY_QUEUE, passes: drawPasses(effect.shader) },
    options: {
      ...effect.options,
      mirror: { default: true },
      bedResolution: { default: 0.5, min: 0.1, max: 1 },
      rippleArea: { default: 64, min: 0.01, max: 100000 },
    },
  };
}

/** The sea on a level, finely divided mesh of your own, such as a lake. */
export class SeaMaterial extends EffectMaterial<SeaOptions> {
  readonly isSeaMaterial = true;

  private readonly surroundings = new Surroundings();
  private readonly rippleArea = new Vector4();
  private readonly bed = new Bed();
  private readonly drawn = new Sighting();
  private mirror: Mirror | undefined;
  private waves: { of: SeaOptions; set: WaveSet } | undefined;

  constructor(options?: Partial<SeaOptions>) {
    super(seaEffect(), options);
    // Scenes often turn on `castShadow` for every mesh, and the sea would then darken its own bed.
    this.castsShadow = false;
  }

  /** How far the waves lift the surface above the mesh, at this place in the world. */
  heightAt(x: number, z: number): number {
    return this.sample(x, z).height;
  }

  /** The direction in which the waves face, at this place in the world. */
  normalAt(x: number, z: number, target = new Vector3()): Vector3 {
    const { slopeX, slopeZ } = this.sample(x, z);
    return target.set(-slopeX, 1, slopeZ).normalize();
  }

  /** @internal Ripples lie in world space, in a square around the mesh's position, whatever its uvs are. */
  rippleUv({ x, z }: Vector3, { matrixWorld: { elements } }: Object3D): Vector2 {
    return new Vector2(x - elements[12], elements[14] - z).divideScalar(this.options.rippleArea).addScalar(0.5);
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    geometry: BufferGeometry,
    object: Object3D,
    group: Group,
  ): void {
    super.onBeforeRender(renderer, scene, camera, geometry, object, group);
    const level = object.matrixWorld.elements[13];
    if (!this.drawn.matches(renderer, camera, level)) {
      // An object that is drawn again may render the scene from its own hook, which must not come back here.
      this.visible = false;
      try {
        this.drawBed(renderer, scene, camera, level);
        this.reflectObjects(renderer, scene, camera, level);
      } finally {
        this.visible = true;
      }
      this.surroundings.apply(this, hostOf(renderer).viewOf(camera, scene));
      this.drawn.record(renderer, camera, level);
    }
    this.set(
      '_RippleArea',
      this.rippleArea.set(1 / this.options.rippleArea, this.get('_WaveTex') ? RIPPLE_STEEPNESS : 0, 0, 0),
    );
  }

  override dispose(): void {
    this.bed.dispose();
    this.mirror?.dispose();
    super.dispose();
  }

  private sample(x: number, z: number): SurfacePoint {
    if (this.waves?.of !== this.options) this.waves = { of: this.options, set: createWaves(this.options) };
    sampleWaves(this.waves.set, x, -z, this.seconds(), point);
    return point;
  }

  private drawBed(renderer: WebGLRenderer, scene: Scene, camera: Camera, level: number): void {
    const { bed, options } = this;
    bed.draw(renderer, scene, camera, level, options.waveHeight, options.bedResolution);
    const blank = hostOf(renderer).defaults.get(FLAT, 'black');
    this.set('_SeaBed', bed.target?.texture ?? blank).set('_CameraDepthTexture', bed.target?.depthTexture ?? blank);
    this.set('_BedY', bed.toY).set('_BedW', bed.toW).set('_LogFar', bed.logFar);
  }

  private reflectObjects(renderer: WebGLRenderer, scene: Scene, camera: Camera, level: number): void {
    const reflects = this.options.mirror && camera.matrixWorld.elements[13] > level;
    if (reflects) {
      this.mirror ??= new Mirror();
      this.mirror.draw(renderer, scene, camera, level, this.options.waveHeight / 2);
    }
    const picture = reflects ? this.mirror?.target?.texture : undefined;
    this.set('_MirrorTex', picture ?? null).set('_Mirror', Number(picture !== undefined));
  }
}

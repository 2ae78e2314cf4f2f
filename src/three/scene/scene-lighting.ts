import { type Camera, type Matrix4, type Scene, type Texture, Vector4 } from 'three';
import type { ColorSpace } from '../../format/shader.ts';
import type { NumericValue } from '../../material/numeric-value.ts';
import { linearToSrgb } from '../../material/srgb.ts';
import { type Environment, reflectedBy } from './environment.ts';
import { FogValues } from './fog-values.ts';
import { Lights } from './lights.ts';
import type { ShadowFormat } from './shadow-values.ts';

/** A scene's lights, fog and surroundings, for shaders of one colour space. */
export class SceneLighting {
  readonly colorSpace: ColorSpace;
  readonly lights: Lights;
  keywords = 0;

  readonly #environment: Environment;
  readonly #fog = new FogValues();
  readonly #reflectionDecode = new Vector4(1, 1, 0, 0);
  readonly #values: ReadonlyMap<string, NumericValue>;
  readonly #ambientValues: ReadonlyMap<string, NumericValue>;
  #scene: Scene | null = null;
  #hasAmbient = false;

  constructor(colorSpace: ColorSpace, environment: Environment) {
    this.colorSpace = colorSpace;
    this.lights = new Lights(colorSpace);
    this.#environment = environment;
    this.#values = new Map(
      Object.entries({ ...this.#fog.values, ...this.lights.values, unity_SpecCube0_HDR: this.#reflectionDecode }),
    );
    this.#ambientValues = new Map(Object.entries(this.lights.ambient.values));
  }

  /** The uniforms that the scene, or one of its lights, has values for. */
  get names(): string[] {
    return [...this.#values.keys(), ...this.#ambientValues.keys(), ...this.lights.main.names];
  }

  update(scene: Scene | null, eye: Camera, view: Matrix4, shadows: ShadowFormat | undefined): void {
    this.#scene = scene;
    this.#hasAmbient = false;
    this.#fog.update(scene?.fog, this.colorSpace);
    this.lights.update(scene, eye, view, shadows);
    const intensity = (scene?.environment ? scene.environmentIntensity : scene?.backgroundIntensity) ?? 1;
    this.#reflectionDecode.x = this.colorSpace === 'linear' ? intensity : linearToSrgb(intensity);
    this.keywords = this.#fog.keywords | this.lights.keywords;
  }

  /** Ambient light may take a capture of the environment, so it is worked out only when a shader reads it. */
  value(name: string): NumericValue | undefined {
    const ambient = this.#ambientValues.get(name);
    if (ambient && !this.#hasAmbient) this.#finishAmbient();
    return ambient ?? this.#values.get(name);
  }

  /** The reflection probe, if the scene has an environment or a sky. */
  reflections(): Texture | undefined {
    const scene = this.#scene;
    const sky = scene?.environment ? undefined : this.lights.sky;
    if (sky) return this.#environment.reflectionsOfSky(sky, this.colorSpace);
    const texture = reflectedBy(scene);
    return scene && texture ? this.#environment.reflections(scene, texture, this.colorSpace) : undefined;
  }

  /** Lets go of the scene. */
  clear(): void {
    this.#scene = null;
    this.lights.sun = this.lights.sky = undefined;
  }

  #finishAmbient(): void {
    const scene = this.#scene;
    const { ambient } = this.lights;
    const texture = reflectedBy(scene);
    if (texture && texture === scene?.environment) {
      ambient.addHarmonics(this.#environment.light(scene, texture), scene.environmentIntensity);
    }
    ambient.finish();
    this.#hasAmbient = true;
  }
}

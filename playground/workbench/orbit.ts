import type { Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Triple } from '../../src/stage/settings.ts';
import { fromUnity, type Stage } from '../../src/stage/stage.ts';
import type { Setup } from './setup.ts';

export type Camera = NonNullable<Setup['camera']>;

const SOLIDS = ['sphere', 'cube'];
const SETTLE_MS = 150;

const toUnity = ({ x, y, z }: Vector3): Triple => [x, y, -z];

/** Turns the stage's camera by the pointer and the keys. `onSettle` hears where it has come to rest. */
export class Orbit {
  readonly #stage: Stage;
  readonly #controls: OrbitControls;
  #timer: number | undefined;

  constructor(stage: Stage, onMove: () => void, onSettle: (camera: Camera) => void) {
    this.#stage = stage;
    this.#controls = new OrbitControls(stage.camera, stage.renderer.domElement);
    this.#controls.keyRotateSpeed = 10;
    this.#controls.listenToKeyEvents(stage.renderer.domElement);
    this.#controls.addEventListener('change', () => {
      onMove();
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => {
        this.#timer = undefined;
        onSettle({ position: toUnity(stage.camera.position), target: toUnity(this.#controls.target) });
      }, SETTLE_MS);
    });
  }

  /** A camera that is still moving stays where it is, unless the subject is another. */
  follow(setup: Setup, isNewSubject: boolean): void {
    if (this.#timer !== undefined && !isNewSubject) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { subject } = this.#stage;
    const { position, target } = setup.camera ?? { position: subject.camera, target: subject.target };
    this.#stage.setCamera(position, target);
    fromUnity(this.#controls.target, target);
    Object.assign(this.#controls, {
      enabled: subject.object !== undefined,
      // From inside a solid there is nothing to see.
      minDistance: subject.radius * (SOLIDS.includes(setup.stage) ? 1.05 : 0.2),
      maxDistance: subject.radius * 20,
    });
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#controls.dispose();
  }
}

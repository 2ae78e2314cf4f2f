import { type Camera, Matrix4, type Scene, type WebGLRenderer } from 'three';
import { clipAtLevel } from './oblique.ts';
import { SecondView } from './second-view.ts';

/** Waves blur the picture, so it can be small. */
const LONGEST_SIDE = 640;

/** Turning the picture over from left to right as well keeps triangles facing the way they did. */
const FLIP_X = /* @__PURE__ */ new Matrix4(-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
const reflection = /* @__PURE__ */ new Matrix4();

/** What stands above the water, as level water would reflect it. */
export class Mirror extends SecondView {
  constructor() {
    super(true);
  }

  draw(renderer: WebGLRenderer, scene: Scene, eye: Camera, level: number, trough: number): void {
    this.follow(eye);
    reflection.makeScale(1, -1, 1).setPosition(0, 2 * level, 0);
    reflection.premultiply(eye.matrixWorldInverse).multiply(this.camera.matrixWorld);
    this.camera.projectionMatrix.premultiply(FLIP_X).multiply(reflection);
    this.redraw.aim(this.camera);
    // Cut at the level itself, a reflection would part from its object over each trough.
    const height = eye.matrixWorld.elements[13] - level;
    clipAtLevel(this.camera, level - Math.min(trough, height / 2), 1);
    this.shoot(renderer, scene, eye, 1, LONGEST_SIDE);
  }
}

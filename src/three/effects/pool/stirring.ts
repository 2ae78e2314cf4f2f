import { Matrix4, type Mesh, Vector3 } from 'three';
import { forEachInstanceBox } from '../water/bounds.ts';
import { ShapeWatch } from '../water/shape-watch.ts';
import type { PoolShape } from './shape.ts';

/** The share of the water that a body displaces which shows as a wave. The rest flows round it. */
const PUSH = 0.16;
/** A mesh that is larger than this share of the pool is part of its surroundings. */
const LARGEST = 0.6;
/** As a share of a cell. Less movement than this adds up until it is enough. */
const LEAST_MOVE = 0.01;

const meshToFrame = /* @__PURE__ */ new Matrix4();
const centre = /* @__PURE__ */ new Vector3();
const radii = /* @__PURE__ */ new Vector3();

/** Makes ripples from whatever moves in a pool. Each mesh or instance counts as the ellipsoid in its box. */
export class Stirring {
  /** Where each of a mesh's instances was, in the pool's frame. */
  readonly #bodies = new WeakMap<Mesh, { watch: ShapeWatch; centres: Vector3[] }>();
  readonly #worldToFrame = new Matrix4();

  /** `strengthOf` scales a mesh's ripples. */
  stir(objects: Mesh[], shape: PoolShape, worldToFrame: Matrix4, strengthOf: (mesh: Mesh) => number): void {
    const hasPoolMoved = !this.#worldToFrame.equals(worldToFrame);
    this.#worldToFrame.copy(worldToFrame);
    for (const mesh of objects) {
      if (!mesh.isMesh) continue;
      const body = this.#bodies.get(mesh) ?? { watch: new ShapeWatch(), centres: [] };
      this.#bodies.set(mesh, body);
      if (!body.watch.hasMoved(mesh) && !hasPoolMoved) continue;
      const strength = PUSH * strengthOf(mesh);
      forEachInstanceBox(mesh, meshToFrame.multiplyMatrices(worldToFrame, mesh.matrixWorld), (box, id) => {
        box.getCenter(centre).y -= shape.height;
        box.getSize(radii).multiplyScalar(0.5);
        body.centres[id] ??= centre.clone();
        move(shape, body.centres[id], strength);
      });
    }
  }
}

/** Takes a body of `radii` from `before` to `centre`. */
function move(shape: PoolShape, before: Vector3, strength: number): void {
  if (before.distanceTo(centre) < LEAST_MOVE * shape.wet.cellX) return;
  // What a deep body does is lost on the way up.
  const isFelt = Math.min(before.y, centre.y) < radii.y && Math.max(before.y, centre.y) > -4 * radii.y;
  if (isFelt && radii.y > 0 && 2 * Math.max(radii.x, radii.z) <= LARGEST * shape.size) {
    displace(shape, before, -strength);
    displace(shape, centre, strength);
  }
  before.copy(centre);
}

function displace({ basin, wet }: PoolShape, { x, y, z }: Vector3, strength: number): void {
  const [radiusX, radiusZ] = [Math.max(radii.x * 1.15, 2.5 * wet.cellX), Math.max(radii.z * 1.15, 2.5 * wet.cellX)];
  const felt = strength * Math.exp((2 * Math.min(y + radii.y, 0)) / Math.min(radiusX, radiusZ));
  // Tall things make no taller waves than round ones.
  const scale = Math.min(1, Math.min(radiusX, radiusZ) / radii.y);
  basin.lift(x, z, radiusX, radiusZ, (squared) => {
    const sunk = Math.min(Math.max(radii.y - y, 0), 2 * radii.y);
    return felt * scale * sunk * (1 - squared) ** 2;
  });
}

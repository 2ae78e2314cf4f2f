import {
  Box3,
  DataTexture,
  DataUtils,
  HalfFloatType,
  LinearFilter,
  Matrix4,
  type Object3D,
  RedFormat,
  Vector3,
} from 'three';
import { Raster } from '../../../effects/water/raster.ts';
import { forEachMesh, measure } from './bounds.ts';
import { forEachTriangle, heightIn } from './triangles.ts';
import type { WaterView } from './view.ts';

/** As in Surface.cginc. */
const MOST_HULLS = 8;
const SIZE = 128;
/** The height that a cell with no hull under it is given, in the box's heights. */
const NO_BOTTOM = 1.25;

const matrix = /* @__PURE__ */ new Matrix4();
const placeToWorld = /* @__PURE__ */ new Matrix4();
const point = /* @__PURE__ */ new Vector3();

/** The space above an object's bottom, as the object stood when it was measured. */
class Hull {
  /** In a box that runs from 0 to 1. */
  readonly bottom = new Raster(SIZE).cover(0, 0, 1, 1);
  readonly object: Object3D;
  distance = 0;
  readonly #objectToBox = new Matrix4();
  #isMeasured = false;

  constructor(object: Object3D) {
    this.object = object;
  }

  /** An object whose meshes have not loaded yet is measured when they have. */
  measure(): boolean {
    if (this.#isMeasured) return true;
    const { object, bottom } = this;
    const box = measure(object, new Matrix4().makeTranslation(object.getWorldPosition(point).negate()), new Box3());
    if (box.isEmpty()) return false;
    const worldToBox = levelFrame(object);
    const size = measure(object, worldToBox, box).getSize(point);
    box.expandByVector(size.multiplyScalar(2 / SIZE).addScalar(1e-6)).getSize(size);
    worldToBox.premultiply(matrix.makeTranslation(box.min.negate()));
    worldToBox.premultiply(matrix.makeScale(1 / size.x, 1 / size.y, 1 / size.z));
    this.#objectToBox.multiplyMatrices(worldToBox, object.matrixWorld);

    // A sail or a boom beside the hull has no water above it to keep out, so it does no harm.
    const { values } = bottom;
    values.fill(NO_BOTTOM);
    forEachMesh(object, worldToBox, (mesh, toBox) =>
      forEachTriangle(mesh, toBox, (a, b, c) =>
        bottom.scan(a, b, c, (cell, second, third) => {
          values[cell] = Math.min(values[cell], heightIn(a, b, c, second, third));
        }),
      ),
    );
    this.#isMeasured = true;
    return true;
  }

  worldToBox(target: Matrix4): Matrix4 {
    return target.copy(this.object.matrixWorld).invert().premultiply(this.#objectToBox);
  }
}

/** The matrix from the world to an object's own axes, with the one that is most nearly up as y. */
function levelFrame({ matrixWorld }: Object3D): Matrix4 {
  const axes = [0, 1, 2].map((i) => new Vector3().setFromMatrixColumn(matrixWorld, i).normalize());
  const [up, along] = axes.sort((a, b) => Math.abs(b.y) - Math.abs(a.y));
  up.multiplyScalar(Math.sign(up.y));
  return new Matrix4().makeBasis(along, up, along.clone().cross(up)).copyPosition(matrixWorld).invert();
}

/** The hulls that water is kept out of. Those nearest to the camera are given to the shader. */
export class Hulls {
  readonly #hulls: Hull[] = [];
  readonly #shown: Hull[] = [];
  readonly #rows = new Float32Array(12 * MOST_HULLS);
  #texture: DataTexture | undefined;

  /** Returns the function that lets the water in again. */
  add(object: Object3D): () => void {
    const hull = new Hull(object);
    this.#hulls.push(hull);
    return () => {
      if (this.#hulls.includes(hull)) this.#hulls.splice(this.#hulls.indexOf(hull), 1);
    };
  }

  contains(place: Vector3): boolean {
    for (const hull of this.#hulls) {
      const { x, y, z } = point.copy(place).applyMatrix4(hull.worldToBox(matrix));
      if (Math.min(x, y, z) > 0 && Math.max(x, y, z) < 1 && y > hull.bottom.at(x, z)) return true;
    }
    return false;
  }

  apply({ values, eye, origin }: WaterView): void {
    const hulls = this.#hulls;
    for (const hull of hulls) {
      const isShown = isVisible(hull.object) && hull.measure();
      hull.distance = isShown ? point.setFromMatrixPosition(hull.object.matrixWorld).distanceTo(eye) : Number.MAX_VALUE;
    }
    hulls.sort(byDistance);
    let count = 0;
    for (; count < Math.min(hulls.length, MOST_HULLS) && hulls[count].distance < Number.MAX_VALUE; count++) {
      if (this.#shown[count] !== hulls[count]) this.#show(hulls[count], count);
      const { elements } = hulls[count]
        .worldToBox(matrix)
        .multiply(placeToWorld.makeScale(1, 1, -1).setPosition(origin));
      for (let i = 0; i < 12; i++) this.#rows[12 * count + i] = elements[4 * (i % 4) + (i >> 2)];
    }
    values._HullCount = count;
    values._Hulls = this.#rows;
    values._HullTex = this.#texture ?? null;
  }

  dispose(): void {
    this.#texture?.dispose();
  }

  #show(hull: Hull, tile: number): void {
    const texels =
      this.#texture?.image.data ?? new Uint16Array(SIZE * SIZE * MOST_HULLS).fill(DataUtils.toHalfFloat(NO_BOTTOM));
    this.#texture ??= new DataTexture(texels, SIZE, SIZE * MOST_HULLS, RedFormat, HalfFloatType);
    this.#texture.minFilter = this.#texture.magFilter = LinearFilter;
    texels.set(Uint16Array.from(hull.bottom.values, DataUtils.toHalfFloat), tile * SIZE * SIZE);
    this.#texture.needsUpdate = true;
    this.#shown[tile] = hull;
  }
}

function byDistance(a: Hull, b: Hull): number {
  return a.distance - b.distance;
}

function isVisible(object: Object3D): boolean {
  return object.visible && (object.parent ? isVisible(object.parent) : 'isScene' in object);
}

import {
  BackSide,
  Box3,
  DoubleSide,
  type Material,
  type Matrix4,
  type Mesh,
  type Object3D,
  Vector3,
  type Vector3Like,
} from 'three';
import { Raster } from '../../../effects/water/raster.ts';
import { isSkyMesh } from '../../scene/sky-mesh.ts';
import { localBox, positionsVersion } from './bounds.ts';
import { forEachTriangle, heightIn, upwardArea } from './triangles.ts';

/** What was last seen of a mesh, and for how many surveys in a row it has moved or, if negative, rested. */
interface Sample {
  matrix: Matrix4;
  version: number;
  geometry: object;
  moves: number;
}

const SIZE = 192;
const MARGIN = 4;
/** A mesh that moves is left out until it has rested for this many surveys. */
const REST = 30;

const box = /* @__PURE__ */ new Box3();
const size = /* @__PURE__ */ new Vector3();

/**
 * The height of the ground under and around water, from the scene's large meshes that stay still. It is rasterised on
 * the CPU, so that questions about the waves get the same answer as the GPU does, at once.
 */
export class Ground {
  /** Heights over `datum`, no lower than the reach. There are none if the water is deep everywhere. */
  heights: Raster | undefined;
  datum = 0;

  readonly #samples = new WeakMap<Mesh, Sample>();
  readonly #bounds = new Box3();
  readonly #window = new Box3();
  readonly #meshes: Mesh[] = [];
  #reach = 0;

  /** `reach` is the depth that matters, `span` how much is mapped around `centre`, and `least` the smallest mesh. */
  survey(
    objects: Mesh[],
    isAfloat: (object: Object3D) => boolean,
    centre: Vector3Like,
    reach: number,
    span: number,
    least: number,
  ): void {
    const meshes = this.#meshes;
    const bounds = this.#bounds.makeEmpty();
    let count = 0;
    let isStale = Math.abs(centre.y - this.datum) + Math.abs(reach - this.#reach) > reach / 4;
    for (const mesh of objects) {
      if (!mesh.isMesh || 'isBatchedMesh' in mesh || 'isSkinnedMesh' in mesh || isSkyMesh(mesh)) continue;
      if ((mesh.material as Material).depthWrite === false || (mesh.material as Material).visible === false) continue;
      box.copy(localBox(mesh)).applyMatrix4(mesh.matrixWorld).getSize(size);
      const isInReach = box.min.y < centre.y && box.max.y > centre.y - reach;
      if (!isInReach || Math.hypot(size.x, size.z) < least || isAfloat(mesh)) continue;
      const { moves } = this.#sample(mesh);
      if (moves > 1) continue;
      isStale ||= moves === 1 || meshes[count] !== mesh;
      meshes[count++] = mesh;
      bounds.union(box);
    }
    isStale ||= count !== meshes.length;
    meshes.length = count;

    // Ground that is too large to map whole is mapped around the centre, and again when that has gone far.
    size.set(span / 4, Number.POSITIVE_INFINITY, span / 4);
    const isCovered =
      box
        .setFromCenterAndSize(centre as Vector3, size)
        .intersect(bounds)
        .isEmpty() || this.#window.containsBox(box);
    if (!isStale && isCovered) return;
    this.datum = centre.y;
    this.#reach = reach;
    this.#window.setFromCenterAndSize(centre as Vector3, size.multiplyScalar(4));
    this.heights = bounds.intersect(this.#window).isEmpty() ? undefined : this.#rasterise(bounds, 1.5 * reach);
  }

  /** How far the ground is beneath a height. */
  depthAt(x: number, y: number, z: number): number {
    return this.heights ? y - this.datum - this.heights.at(x, z) : Number.POSITIVE_INFINITY;
  }

  #sample(mesh: Mesh): Sample {
    const { geometry, matrixWorld } = mesh;
    const version = positionsVersion(geometry);
    let sample = this.#samples.get(mesh);
    if (!sample) {
      sample = { matrix: matrixWorld.clone(), version, geometry, moves: 0 };
      this.#samples.set(mesh, sample);
    }
    const hasMoved = sample.version !== version || sample.geometry !== geometry || !sample.matrix.equals(matrixWorld);
    // After one move it counts up from below zero, so that what moves every few surveys is seen to be moving.
    if (hasMoved) sample.moves = sample.moves === 0 ? 1 : REST;
    else if (sample.moves === 1) sample.moves = -REST;
    else sample.moves = sample.moves > 2 ? sample.moves - 1 : Math.min(sample.moves + 1, 0);
    sample.matrix.copy(matrixWorld);
    sample.version = version;
    sample.geometry = geometry;
    return sample;
  }

  #rasterise({ min, max }: Box3, deepest: number): Raster | undefined {
    const { datum } = this;
    const window = this.#window;
    // Where the ground ends, a margin lets the water deepen. Where only the map does, its edge goes on.
    const [spareX, spareZ] = [max.x - min.x, max.z - min.z].map((side) => (side * MARGIN) / SIZE);
    const heights = new Raster(SIZE).cover(
      Math.max(min.x - spareX, window.min.x),
      Math.max(min.z - spareZ, window.min.z),
      Math.min(max.x + spareX, window.max.x),
      Math.min(max.z + spareZ, window.max.z),
    );
    const { values } = heights;
    values.fill(-deepest);
    const lowest = new Float32Array(values.length).fill(Number.POSITIVE_INFINITY);
    let isAny = false;
    for (const mesh of this.#meshes) {
      // Of one mesh the lowest floor counts, not a bridge over it. A ship has no floor under water, and is no ground.
      const touched: number[] = [];
      const { side } = [mesh.material].flat()[0];
      let isBed = false;
      forEachTriangle(mesh, mesh.matrixWorld, (a, b, c) => {
        if (side !== DoubleSide && upwardArea(a, b, c) * (side === BackSide ? -1 : 1) <= 0) return;
        heights.scan(a, b, c, (cell, second, third) => {
          if (lowest[cell] === Number.POSITIVE_INFINITY) touched.push(cell);
          lowest[cell] = Math.min(lowest[cell], heightIn(a, b, c, second, third) - datum);
          isBed ||= lowest[cell] < 0;
        });
      });
      for (const cell of touched) {
        if (isBed) values[cell] = Math.max(values[cell], Math.min(lowest[cell], deepest / 4));
        lowest[cell] = Number.POSITIVE_INFINITY;
      }
      isAny ||= isBed;
    }
    heights.blur();
    return isAny ? heights : undefined;
  }
}

import {
  BackSide,
  Box3,
  DoubleSide,
  type Material,
  MathUtils,
  type Mesh,
  type Object3D,
  Vector3,
  type Vector3Like,
} from 'three';
import { Raster } from '../../../effects/water/raster.ts';
import { isSkyMesh } from '../../scene/sky-mesh.ts';
import { localBox } from './bounds.ts';
import { Motion } from './motion.ts';
import { forEachTriangle, heightIn, upwardArea } from './triangles.ts';

const SIZE = 192;
const MARGIN = 4;
/** A floor is looked for at this many places along each side of the water. */
const PROBES = 8;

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

  readonly #motions = new WeakMap<Mesh, Motion>();
  readonly #bounds = new Box3();
  readonly #window = new Box3();
  readonly #meshes: Mesh[] = [];
  #reach = 0;
  /** The highest faces under water that look up, where `heights` has each mesh's lowest. */
  #tops: Raster | undefined;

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
      const motion = this.#motions.get(mesh) ?? new Motion(mesh);
      this.#motions.set(mesh, motion);
      const hasMoved = motion.look(mesh);
      if (motion.state === 'moving') continue;
      box.copy(localBox(mesh)).applyMatrix4(mesh.matrixWorld).getSize(size);
      const isInReach = box.min.y < centre.y && box.max.y > centre.y - reach;
      if (!isInReach || Math.hypot(size.x, size.z) < least || isAfloat(mesh)) continue;
      isStale ||= hasMoved || meshes[count] !== mesh;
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

  /**
   * Whether a place is below the floor of the water over `area`. A face that looks up lies above it, and is either the
   * lowest ground there or part of a ceiling that spans most of the water. So an arch or a wreck is no floor.
   */
  isBeneathFloor({ x, y, z }: Vector3, { min, max }: Box3): boolean {
    const { heights } = this;
    const tops = this.#tops;
    const height = y - this.datum;
    if (!heights || !tops || leastAround(tops, x, z) <= height) return false;
    if (leastAround(heights, x, z) > height) return true;
    let roofed = 0;
    for (let i = 0; i < PROBES * PROBES; i++) {
      const [across, along] = [((i % PROBES) + 0.5) / PROBES, (Math.floor(i / PROBES) + 0.5) / PROBES];
      if (tops.at(MathUtils.lerp(min.x, max.x, across), MathUtils.lerp(min.z, max.z, along)) > height) roofed++;
    }
    return roofed > (PROBES * PROBES) / 2;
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
    const tops = heights.twin();
    tops.values.fill(-deepest);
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
          const height = heightIn(a, b, c, second, third) - datum;
          lowest[cell] = Math.min(lowest[cell], height);
          if (height < 0) tops.values[cell] = Math.max(tops.values[cell], height);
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
    this.#tops = tops;
    return isAny ? heights : undefined;
  }
}

/** A cell's height is only its centre's, and ground may fall steeply beside it. */
function leastAround(raster: Raster, x: number, z: number): number {
  let least = Number.POSITIVE_INFINITY;
  for (let across = -2; across <= 2; across += 2) {
    for (let along = -2; along <= 2; along += 2) {
      least = Math.min(least, raster.at(x + across * raster.cellX, z + along * raster.cellZ));
    }
  }
  return least;
}

import {
  Box3,
  type BufferAttribute,
  DataTexture,
  LinearFilter,
  type Mesh,
  type Object3D,
  RGFormat,
  Vector2,
  Vector3,
} from 'three';
import { Raster } from '../../../effects/water/raster.ts';
import { geometryBox, localBox } from '../water/bounds.ts';
import { Ground } from '../water/ground.ts';
import { ShapeWatch } from '../water/shape-watch.ts';
import { forEachTriangle, heightIn, upwardArea } from '../water/triangles.ts';
import type { FlowMap } from './flow-map.ts';

const SIZE = 128;

const centre = /* @__PURE__ */ new Vector3();

/** A current in the world, from −1 to 1 along x and z, and as sea.shader reads it. */
export interface Current {
  x: Raster;
  z: Raster;
  texture: DataTexture;
}

/** Where a mesh of water lies in the world, how high, and which way it flows. Rasters are made when first needed. */
export class Chart {
  readonly box = new Box3();
  /** The typical side of its triangles. */
  cell = 0;

  readonly #mesh: Pick<Mesh, 'geometry' | 'matrixWorld'>;
  readonly #watch = new ShapeWatch();
  #ground: Ground | undefined;
  #surface: { heights: Raster; cover: Raster } | undefined;
  #current: (Current & { map: FlowMap }) | undefined;

  constructor(mesh: Pick<Mesh, 'geometry' | 'matrixWorld'>) {
    this.#mesh = mesh;
  }

  get level(): number {
    return (this.box.min.y + this.box.max.y) / 2;
  }

  /** Follows the mesh, if it has changed. */
  update(): this {
    if (!this.#watch.hasMoved(this.#mesh)) return this;
    const { geometry, matrixWorld } = this.#mesh;
    this.box.copy(localBox(this.#mesh as Mesh)).applyMatrix4(matrixWorld);
    const size = geometryBox(geometry).getSize(new Vector3());
    const [, width, length] = size
      .multiply(new Vector3().setFromMatrixScale(matrixWorld))
      .toArray()
      .sort((a, b) => a - b);
    this.cell = Math.sqrt((6 * width * length) / (geometry.index ?? geometry.attributes.position).count);
    this.#surface = undefined;
    this.dispose();
    return this;
  }

  /** How far a place is outside the mesh's box, seen from above. */
  distanceTo(x: number, z: number): number {
    const { min, max } = this.box;
    return Math.hypot(Math.max(min.x - x, 0, x - max.x), Math.max(min.z - z, 0, z - max.z));
  }

  /** Water ends at the mesh's outline and at its floor. With no floor among the objects, it is as deep as it is long. */
  holds(place: Vector3, objects: Mesh[], isAfloat: (object: Object3D) => boolean): boolean {
    const { x, y, z } = place;
    const { min, max } = this.box;
    const [width, length] = [max.x - min.x, max.z - min.z];
    const longer = Math.max(width, length);
    if (this.distanceTo(x, z) > 0 || this.#rasterise().cover.at(x, z) <= 0 || y < min.y - longer) return false;
    this.#ground ??= new Ground();
    this.box.getCenter(centre).setY(max.y);
    this.#ground.survey(objects, isAfloat, centre, longer, 1.5 * longer, Math.min(width, length) / 4);
    return !this.#ground.isBeneathFloor(place, this.box);
  }

  /** The y of the mesh at rest, which on a river falls as it goes. */
  heightAt(x: number, z: number): number {
    const { min, max } = this.box;
    if (max.y - min.y < 1e-4) return this.level;
    const { heights, cover } = this.#rasterise();
    return this.level + heights.at(x, z) / (cover.at(x, z) || 1);
  }

  /** A flow map laid over the mesh's uvs. Each triangle turns it from its own u and v to the world. */
  currentOf(map: FlowMap): Current {
    if (this.#current?.map === map) return this.#current;
    this.dispose();
    const { uv } = this.#mesh.geometry.attributes;
    if (!uv) throw new TypeError('ripplelab: Sea: a "flowMap" needs a geometry with a "uv" attribute');
    const [x, z] = [this.#blank(), this.#blank()];
    const bytes = new Uint8Array(2 * SIZE * SIZE).fill(128);
    const [origin, toB, toC, alongU, alongV, flow] = [0, 1, 2, 3, 4, 5].map(() => new Vector2());
    forEachTriangle(this.#mesh, this.#mesh.matrixWorld, (a, b, c, [first, second, third]) => {
      origin.fromBufferAttribute(uv as BufferAttribute, first);
      toB.fromBufferAttribute(uv as BufferAttribute, second).sub(origin);
      toC.fromBufferAttribute(uv as BufferAttribute, third).sub(origin);
      const sign = Math.sign(toB.cross(toC));
      alongU.set((b.x - a.x) * toC.y - (c.x - a.x) * toB.y, (b.z - a.z) * toC.y - (c.z - a.z) * toB.y).setLength(sign);
      alongV.set((c.x - a.x) * toB.x - (b.x - a.x) * toC.x, (c.z - a.z) * toB.x - (b.z - a.z) * toC.x).setLength(sign);
      x.scan(a, b, c, (cell, onB, onC) => {
        map.at(origin.x + toB.x * onB + toC.x * onC, origin.y + toB.y * onB + toC.y * onC, flow);
        // A byte has no exact half, and still water must not creep.
        if (flow.lengthSq() < 1e-4) return;
        x.values[cell] = alongU.x * flow.x + alongV.x * flow.y;
        z.values[cell] = alongU.y * flow.x + alongV.y * flow.y;
      });
    });
    for (let cell = 0; cell < SIZE * SIZE; cell++) {
      bytes[2 * cell] = Math.round(128 + (127 * x.values[cell]) / Math.SQRT2);
      bytes[2 * cell + 1] = Math.round(128 - (127 * z.values[cell]) / Math.SQRT2);
    }
    const texture = new DataTexture(bytes, SIZE, SIZE, RGFormat);
    texture.minFilter = texture.magFilter = LinearFilter;
    texture.needsUpdate = true;
    this.#current = { x, z, texture, map };
    return this.#current;
  }

  dispose(): void {
    this.#current?.texture.dispose();
    this.#current = undefined;
  }

  #blank(): Raster {
    const { min, max } = this.box;
    return new Raster(SIZE).cover(min.x, min.z, max.x, max.z);
  }

  #rasterise(): { heights: Raster; cover: Raster } {
    if (this.#surface) return this.#surface;
    const [heights, cover] = [this.#blank(), this.#blank()];
    forEachTriangle(this.#mesh, this.#mesh.matrixWorld, (a, b, c) => {
      if (upwardArea(a, b, c) <= 0) return;
      heights.scan(a, b, c, (cell, second, third) => {
        heights.values[cell] = heightIn(a, b, c, second, third) - this.level;
        cover.values[cell] = 1;
      });
    });
    this.#surface = { heights, cover };
    return this.#surface;
  }
}

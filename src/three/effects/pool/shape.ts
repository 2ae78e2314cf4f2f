import { Box3, type BufferGeometry, type Matrix4, Vector3 } from 'three';
import { Basin } from '../../../effects/water/basin.ts';
import { Raster } from '../../../effects/water/raster.ts';
import { forEachTriangle, upwardArea } from '../water/triangles.ts';
import { tessellate } from './tessellate.ts';

/** Dry cells around the outline. */
const MARGIN = 3;
/** The mesh has one vertex for this many of the simulation's cells along each side. */
const CELLS_PER_VERTEX = 2.5;

/** A pool's outline in its level frame: the simulation within it, and a mesh fine enough to show that. */
export class PoolShape {
  readonly basin: Basin;
  /** Above zero where there is water. */
  readonly wet: Raster;
  readonly geometry: BufferGeometry;
  /** In the frame: the surface's height, and its longer side. */
  readonly height: number;
  readonly size: number;
  readonly area: number;

  /** The surface is the geometry's highest faces that look up. */
  constructor(outline: BufferGeometry, meshToFrame: Matrix4, resolution: number) {
    const box = new Box3();
    const triangles: Vector3[][] = [];
    forEachTriangle({ geometry: outline }, meshToFrame, (a, b, c) => {
      // A wall has no area from above but for rounding.
      if (upwardArea(a, b, c) <= 1e-4 * a.distanceTo(b) * a.distanceTo(c)) return;
      triangles.push([a.clone(), b.clone(), c.clone()]);
      box.expandByPoint(a).expandByPoint(b).expandByPoint(c);
    });
    if (box.isEmpty()) box.setFromPoints([new Vector3()]);
    const { min, max } = box;
    this.height = max.y;
    this.size = Math.max(max.x - min.x, max.z - min.z);
    const cell = this.size / resolution || 1;
    const [columns, rows] = [max.x - min.x, max.z - min.z].map((side) => Math.max(Math.ceil(side / cell - 1e-6), 1));
    const wet = new Raster(columns + 2 * MARGIN, rows + 2 * MARGIN);
    wet.cover(min.x, min.z, min.x + columns * cell, min.z + rows * cell, MARGIN);
    for (const [a, b, c] of triangles) wet.scan(a, b, c, (index) => wet.values.fill(1, index, index + 1));
    this.wet = wet;
    this.area = wet.values.reduce((sum, value) => sum + value, 0) * cell * cell;
    this.basin = new Basin(wet);
    this.geometry = tessellate(triangles, max.y, cell * CELLS_PER_VERTEX, meshToFrame.clone().invert());
  }
}

import { DataTexture, DataUtils, HalfFloatType, LinearFilter, RedFormat, type Vector3, Vector4 } from 'three';
import type { Raster } from '../../../effects/water/raster.ts';
import type { Ground } from '../water/ground.ts';
import type { WaterView } from '../water/view.ts';

/** The scale and offset from a shader's place to a raster's uv. */
export function areaOf({ left, top, cellX, cellZ, columns, rows }: Raster, origin: Vector3, target: Vector4): Vector4 {
  const [width, depth] = [cellX * columns, cellZ * rows];
  return target.set(1 / width, -1 / depth, (origin.x - left) / width, (origin.z - top) / depth);
}

/** The ground as a texture, by which the shader calms the waves. */
export class GroundMap {
  readonly #area = new Vector4();
  #heights: Raster | undefined;
  #texture: DataTexture | undefined;

  describe({ values, origin }: WaterView, { heights, datum }: Ground): void {
    if (heights && heights !== this.#heights) {
      this.#texture ??= new DataTexture(null, heights.columns, heights.rows, RedFormat, HalfFloatType);
      this.#texture.image.data = Uint16Array.from(heights.values, DataUtils.toHalfFloat);
      this.#texture.minFilter = this.#texture.magFilter = LinearFilter;
      this.#texture.needsUpdate = true;
      this.#heights = heights;
    }
    values._GroundTex = this.#texture ?? null;
    values._GroundArea = heights ? areaOf(heights, origin, this.#area) : this.#area;
    values._Level = heights ? origin.y - datum : 1e9;
  }

  dispose(): void {
    this.#texture?.dispose();
  }
}

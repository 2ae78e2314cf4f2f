/** A level rectangle of cells, each with one number. Values stand at the cells' centres, as a texture's do. */
export class Raster {
  readonly columns: number;
  readonly rows: number;
  readonly values: Float32Array;
  /** The corner with the least x and z, and the size of a cell along each. */
  left = 0;
  top = 0;
  cellX = 1;
  cellZ = 1;

  constructor(columns: number, rows = columns) {
    this.columns = columns;
    this.rows = rows;
    this.values = new Float32Array(columns * rows);
  }

  /** Lays the raster over a rectangle, with this many cells to spare on each side. */
  cover(left: number, top: number, right: number, bottom: number, margin = 0): this {
    this.cellX = (right - left) / (this.columns - 2 * margin) || 1;
    this.cellZ = (bottom - top) / (this.rows - 2 * margin) || 1;
    this.left = left - margin * this.cellX;
    this.top = top - margin * this.cellZ;
    return this;
  }

  /** A raster of zeros in the same place. */
  twin(): Raster {
    const { left, top, cellX, cellZ } = this;
    return Object.assign(new Raster(this.columns, this.rows), { left, top, cellX, cellZ });
  }

  /** Blends the four nearest cells. Beyond the edge, the edge goes on. */
  at(x: number, z: number): number {
    const { columns, rows, values } = this;
    const u = Math.min(Math.max((x - this.left) / this.cellX - 0.5, 0), columns - 1);
    const v = Math.min(Math.max((z - this.top) / this.cellZ - 0.5, 0), rows - 1);
    const column = Math.min(u | 0, columns - 2);
    const row = Math.min(v | 0, rows - 2);
    const cell = row * columns + column;
    const upper = values[cell] + (values[cell + 1] - values[cell]) * (u - column);
    const lower = values[cell + columns] + (values[cell + columns + 1] - values[cell + columns]) * (u - column);
    return upper + (lower - upper) * (v - row);
  }

  /** Calls `visit` for each cell whose centre a triangle covers, with the weights of its second and third corners. */
  scan(a: Place, b: Place, c: Place, visit: (cell: number, second: number, third: number) => void): void {
    const { left, top, cellX, cellZ, columns, rows } = this;
    const area = (b.x - a.x) * (c.z - a.z) - (c.x - a.x) * (b.z - a.z);
    if (area === 0) return;
    const firstColumn = Math.max(Math.ceil((Math.min(a.x, b.x, c.x) - left) / cellX - 0.5), 0);
    const lastColumn = Math.min((Math.max(a.x, b.x, c.x) - left) / cellX - 0.5, columns - 1);
    const firstRow = Math.max(Math.ceil((Math.min(a.z, b.z, c.z) - top) / cellZ - 0.5), 0);
    const lastRow = Math.min((Math.max(a.z, b.z, c.z) - top) / cellZ - 0.5, rows - 1);
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const x = left + (column + 0.5) * cellX - a.x;
        const z = top + (row + 0.5) * cellZ - a.z;
        const second = (x * (c.z - a.z) - (c.x - a.x) * z) / area;
        const third = ((b.x - a.x) * z - x * (b.z - a.z)) / area;
        if (Math.min(second, third, 1 - second - third) > -ON_EDGE) visit(row * columns + column, second, third);
      }
    }
  }

  /** Replaces each cell by the mean of the three by three around it. */
  blur(): void {
    const { columns, rows, values } = this;
    for (const [stride, count] of [
      [1, columns],
      [columns, rows],
    ]) {
      const source = values.slice();
      for (let cell = 0; cell < values.length; cell++) {
        const along = Math.floor(cell / stride) % count;
        const before = source[along > 0 ? cell - stride : cell];
        values[cell] = (before + source[cell] + source[along < count - 1 ? cell + stride : cell]) / 3;
      }
    }
  }
}

export interface Place {
  x: number;
  z: number;
}

/** A centre on the edge between two triangles must not fall through it. */
const ON_EDGE = 1e-7;

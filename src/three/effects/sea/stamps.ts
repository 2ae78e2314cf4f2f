import { BufferAttribute, BufferGeometry, DynamicDrawUsage, Mesh } from 'three';
import shader from '../../../effects/water/wakes.shader?compiled&linear';
import { WaterPass } from '../water/pass.ts';

const ATTRIBUTES = { position: 3, uv: 4, uv1: 4 };

/** Quadrilaterals for one pass of wakes.shader, written anew for each view. */
export class Stamps extends Mesh<BufferGeometry, WaterPass> {
  #capacity = 0;
  #corners = 0;

  constructor(pass: number) {
    super(new BufferGeometry(), new WaterPass(shader, pass));
    this.frustumCulled = false;
  }

  /** Makes room for this many, and forgets the last. */
  begin(quads: number): void {
    this.#corners = 0;
    if (quads <= this.#capacity) return;
    this.#capacity = 2 ** Math.ceil(Math.log2(Math.max(quads, 64)));
    this.geometry.dispose();
    this.geometry = new BufferGeometry();
    for (const [name, size] of Object.entries(ATTRIBUTES)) {
      const attribute = new BufferAttribute(new Float32Array(4 * size * this.#capacity), size);
      this.geometry.setAttribute(name, attribute.setUsage(DynamicDrawUsage));
    }
    const pattern = [0, 1, 2, 2, 1, 3];
    this.geometry.setIndex(
      Array.from({ length: 6 * this.#capacity }, (_, i) => 4 * Math.floor(i / 6) + pattern[i % 6]),
    );
  }

  /** Corners come in fours: one pair, and then the pair across from it. The numbers are the shader's `first`. */
  corner(x: number, z: number, a: number, b: number, c: number, d: number): this {
    const { position, uv } = this.geometry.attributes;
    position.setXYZ(this.#corners, x, 0, z);
    uv.setXYZW(this.#corners++, a, b, c, d);
    return this;
  }

  /** The shader's `second`, for the latest corner. */
  second(a: number, b: number, c: number, d: number): void {
    this.geometry.attributes.uv1.setXYZW(this.#corners - 1, a, b, c, d);
  }

  /** Returns whether there is anything to draw. */
  end(): boolean {
    this.visible = this.#corners > 0;
    if (!this.visible) return false;
    this.geometry.setDrawRange(0, 1.5 * this.#corners);
    for (const name in ATTRIBUTES) {
      const attribute = this.geometry.attributes[name] as BufferAttribute;
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, this.#corners * attribute.itemSize);
      attribute.needsUpdate = true;
    }
    return true;
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}

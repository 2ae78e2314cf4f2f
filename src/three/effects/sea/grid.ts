import { BufferAttribute, BufferGeometry, type Camera, Vector3 } from 'three';

/** Within this radius the cells are all of one size, and are always drawn. One unit is the peak wavelength. */
export const MIDDLE = 0.22;
/** Beyond this few waves move a vertex, and the rings can spread faster. */
const FAR = 4;
const HORIZON = 3000;

const ahead = /* @__PURE__ */ new Vector3();
const corner = /* @__PURE__ */ new Vector3();

/**
 * A disc whose cells grow with distance, so that from its centre they look alike. Its triangles begin with its middle,
 * and go on by sectors to both sides of +X in turn, so that any wedge around that axis is one run of them.
 */
export class Grid extends BufferGeometry {
  sectors = 0;
  /** The way that +X has been turned to, from +X toward +Z. */
  turn = 0;
  #middleIndices = 0;
  #sectorIndices = 0;

  /** A cell's size over its distance from the centre. */
  get cellShare(): number {
    return (2 * Math.PI) / this.sectors;
  }

  divide(sectors: number): this {
    if (sectors === this.sectors) return this;
    this.dispose();
    this.sectors = sectors;
    const radii = [0];
    for (let radius = 0; radius < HORIZON; radii.push(radius)) {
      const growth = radius < 30 * FAR ? this.cellShare * Math.max(1, Math.sqrt(radius / FAR) * 1.5) : 1;
      radius += Math.max(MIDDLE, radius) * growth;
    }
    const positions = new Float32Array(3 * sectors * radii.length);
    const middle: number[] = [];
    const wedges: number[] = [];
    for (let order = 0; order < sectors; order++) {
      const sector = order % 2 ? sectors - (order + 1) / 2 : order / 2;
      for (let ring = 1; ring < radii.length; ring++) {
        const here = ring * sectors + sector;
        const next = ring * sectors + ((sector + 1) % sectors);
        positions[3 * here] = radii[ring] * Math.cos(sector * this.cellShare);
        positions[3 * here + 2] = radii[ring] * Math.sin(sector * this.cellShare);
        const indices = radii[ring - 1] < MIDDLE ? middle : wedges;
        indices.push(here - sectors, next, here);
        if (ring > 1) indices.push(here - sectors, next - sectors, next);
      }
    }
    this.#middleIndices = middle.length;
    this.#sectorIndices = wedges.length / sectors;
    return this.setAttribute('position', new BufferAttribute(positions, 3)).setIndex(middle.concat(wedges));
  }

  /** Draws only what a camera over the centre can see, when waves move the water sideways by up to `sway` units. */
  face(camera: Camera, sway: number): void {
    ahead.set(0, 0, -1).transformDirection(camera.matrixWorld).setY(0).normalize();
    let spread = 'isPerspectiveCamera' in camera && ahead.lengthSq() > 0 ? 0 : Math.PI;
    for (let i = 0; i < 4; i++) {
      const { elements } = camera.projectionMatrix;
      corner.set(((i & 1 ? 1 : -1) + elements[8]) / elements[0], ((i & 2 ? 1 : -1) + elements[9]) / elements[5], -1);
      const forward = corner.transformDirection(camera.matrixWorld).dot(ahead);
      spread = Math.max(spread, Math.abs(Math.atan2(ahead.x * corner.z - ahead.z * corner.x, forward)));
    }
    const isWedge = spread < Math.PI / 2 && sway < MIDDLE;
    const half = isWedge ? Math.ceil((spread + Math.asin(sway / MIDDLE)) / this.cellShare + 0.5) : this.sectors;
    // Whole sectors keep every vertex where another was, so turning the camera changes no wave.
    this.turn = Math.round(Math.atan2(ahead.z, ahead.x) / this.cellShare) * this.cellShare;
    this.setDrawRange(0, this.#middleIndices + Math.min(2 * half, this.sectors) * this.#sectorIndices);
  }
}

import { BufferAttribute, BufferGeometry, type Camera, Vector3 } from 'three';

const SECTORS = 96;
/** A cell's size over its distance from the centre. */
export const CELL_SHARE = (2 * Math.PI) / SECTORS;
const SMALLEST_CELL = 0.016;
/** Beyond this no wave moves a vertex, and the rings can spread fast. */
const LAST_WAVE = 5;
const HORIZON = 3000;

const ahead = /* @__PURE__ */ new Vector3();
const corner = /* @__PURE__ */ new Vector3();

/** A disc whose cells grow with distance, so that from its centre they look alike. One unit is the longest wave. */
export function createGrid(): BufferGeometry {
  const radii = [0];
  for (let radius = 0; radius < HORIZON; radii.push(radius)) {
    radius += radius < LAST_WAVE ? Math.max(SMALLEST_CELL, radius * CELL_SHARE) : radius * 1.5;
  }
  const positions = new Float32Array(3 * SECTORS * radii.length);
  const indices: number[] = [];
  // The triangles go round twice, so that any arc is one run of them.
  for (let turn = 0; turn < 2 * SECTORS; turn++) {
    const [cosine, sine] = [Math.cos(turn * CELL_SHARE), Math.sin(turn * CELL_SHARE)];
    for (let ring = 1; ring < radii.length; ring++) {
      const here = ring * SECTORS + (turn % SECTORS);
      const next = ring * SECTORS + ((turn + 1) % SECTORS);
      positions[3 * here] = radii[ring] * cosine;
      positions[3 * here + 2] = radii[ring] * sine;
      indices.push(here - SECTORS, next, here);
      if (ring > 1) indices.push(here - SECTORS, next - SECTORS, next);
    }
  }
  return new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3)).setIndex(indices);
}

/**
 * Draws only the sectors that a camera over the centre can see. It is `height` above the crests, and waves move the
 * water sideways by up to `sway`. With no height, all are drawn.
 */
export function showSectors(grid: BufferGeometry, camera: Camera, height: number, sway: number): void {
  ahead.set(0, 0, -1).transformDirection(camera.matrixWorld).setY(0).normalize();
  let spread = 0;
  let nearest = Number.POSITIVE_INFINITY;
  for (let i = 0; i < 4; i++) {
    const { elements } = camera.projectionMatrix;
    corner.set(((i & 1 ? 1 : -1) + elements[8]) / elements[0], ((i & 2 ? 1 : -1) + elements[9]) / elements[5], -1);
    const forward = corner.transformDirection(camera.matrixWorld).dot(ahead);
    spread = Math.max(spread, Math.abs(Math.atan2(ahead.x * corner.z - ahead.z * corner.x, forward)));
    if (corner.y < 0) nearest = Math.min(nearest, (height * forward) / -corner.y);
  }
  const isWedge = height > 0 && spread < Math.PI / 2 && sway < nearest;
  const half = isWedge ? Math.ceil((spread + Math.asin(sway / nearest)) / CELL_SHARE) + 1 : SECTORS / 2;
  const first = (Math.round(Math.atan2(ahead.z, ahead.x) / CELL_SHARE) - half + 2 * SECTORS) % SECTORS;
  const perSector = (grid.index as BufferAttribute).count / (2 * SECTORS);
  grid.setDrawRange(first * perSector, Math.min(2 * half, SECTORS) * perSector);
}

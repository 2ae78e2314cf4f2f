import { BufferAttribute, BufferGeometry } from 'three';

const SECTORS = 96;
/** A cell's size over its distance from the centre. */
export const CELL_SHARE = (2 * Math.PI) / SECTORS;
const SMALLEST_CELL = 0.016;
/** Beyond this no wave moves a vertex, and the rings can spread fast. */
const LAST_WAVE = 5;
const HORIZON = 3000;

/** A disc whose cells grow with distance, so that from its centre they look alike. One unit is the longest wave. */
export function createGrid(): BufferGeometry {
  const radii = [0];
  for (let radius = 0; radius < HORIZON; radii.push(radius)) {
    radius += radius < LAST_WAVE ? Math.max(SMALLEST_CELL, radius * CELL_SHARE) : radius * 1.5;
  }
  const positions = new Float32Array(3 * SECTORS * radii.length);
  const indices: number[] = [];
  for (const [ring, radius] of radii.entries()) {
    for (let sector = 0; sector < SECTORS; sector++) {
      const here = ring * SECTORS + sector;
      const next = ring * SECTORS + ((sector + 1) % SECTORS);
      positions.set([radius * Math.cos(sector * CELL_SHARE), 0, radius * Math.sin(sector * CELL_SHARE)], 3 * here);
      if (ring > 0) indices.push(here - SECTORS, next, here);
      if (ring > 1) indices.push(here - SECTORS, next - SECTORS, next);
    }
  }
  return new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3)).setIndex(indices);
}

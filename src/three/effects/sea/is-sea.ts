import type { SeaMaterial } from './material.ts';

/** Apart from the class, so that asking does not bring the sea into a bundle. */
export function isSeaMaterial(material: unknown): material is SeaMaterial {
  return (material as SeaMaterial | undefined)?.isSeaMaterial === true;
}

/** Apart from the class, which imports what asks this. */
export function isSeaMaterial(material: unknown): boolean {
  return (material as { isSeaMaterial?: boolean } | undefined)?.isSeaMaterial === true;
}

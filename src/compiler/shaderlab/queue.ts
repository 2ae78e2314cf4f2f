export const QUEUES = {
  Background: 1000,
  Geometry: 2000,
  AlphaTest: 2450,
  GeometryLast: 2500,
  Transparent: 3000,
  Overlay: 4000,
};

/** The number that a `Queue` tag such as `Transparent+1` stands for. */
export function parseQueue(tag: string): number | undefined {
  const [, name = '', offset = '0'] = /^([a-z]*)([+-]?\d{1,9})?$/.exec(tag.toLowerCase().replace(/\s/g, '')) ?? [];
  if (name === '') return offset === '0' ? undefined : Number(offset);
  const base = Object.entries(QUEUES).find(([known]) => known.toLowerCase() === name)?.[1];
  return base && base + Number(offset);
}

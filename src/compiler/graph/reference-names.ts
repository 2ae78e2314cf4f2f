// The names of properties and keywords in code. Until 2019 a default one was not saved, but made from a hash of the GUID.
import type { Saved } from './model.ts';

const GUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** .NET stores a GUID's first three groups with the low byte first. */
const BYTE_ORDER = [3, 2, 1, 0, 5, 4, 7, 6, 8, 9, 10, 11, 12, 13, 14, 15];

function base64Of(guid: string): number[] {
  const bytes = Array.from(guid.matchAll(/\w\w/g), ([pair]) => Number.parseInt(pair, 16));
  return Array.from(btoa(String.fromCharCode(...BYTE_ORDER.map((at) => bytes[at]))), (digit) => digit.charCodeAt(0));
}

/** `String.GetHashCode` under Unity's .NET 4 runtime. */
function net4Hash(codes: number[]): number {
  const lanes = [5381, 5381];
  for (const [at, code] of codes.entries()) lanes[at % 2] = Math.imul(lanes[at % 2], 33) ^ code;
  return lanes[0] + Math.imul(lanes[1], 1566083941);
}

/** The same under its .NET 3.5 runtime. */
function net35Hash(codes: number[]): number {
  return codes.reduce((hash, code) => Math.imul(hash, 31) + code, 0);
}

function defaultNamesOf({ type, id }: Saved): string[] {
  const kind = type.replace('ShaderProperty', '').replace(/^Texture$/, 'Texture2D');
  if (!GUID.test(id)) return [`${kind}_${id.replaceAll('-', '')}`];
  const codes = base64Of(id);
  const [net4, net35] = [net4Hash, net35Hash].map((hash) => (hash(codes) >>> 0).toString(16).toUpperCase());
  return [`${kind}_${net4}`, `${kind}_${net35}`, ...(kind === 'Vector1' ? [`Float_${net35}`] : [])];
}

/** Its name, then any others under which an older material may hold its value. */
export function namesOf(saved: Saved): string[] {
  const name = saved.fields.text('m_OverrideReferenceName') || saved.fields.text('m_DefaultReferenceName');
  return name ? [name] : defaultNamesOf(saved);
}

export const referenceOf = (saved: Saved): string => namesOf(saved)[0];

import { LIMITS } from '../../src/compiler/source/limits.ts';

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > 4 * LIMITS.sourceLength) throw new Error(`${file.name} is too large. Your work is unchanged.`);
  return new Uint8Array(await file.arrayBuffer());
}

/** The name of the whole shader that a text holds, be it broken. A text that only mentions one has none. */
export function shaderNameIn(text: string): string | undefined {
  const opening = /\bshader\s*"([^"\n]*)"(\s|\/\/.*\n|\/\*[^*]*\*\/)*\{/i.exec(text);
  return /\b(subshader|properties|fallback|category)\b/i.test(text) ? opening?.[1] : undefined;
}

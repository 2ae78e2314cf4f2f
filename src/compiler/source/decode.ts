import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** The WHATWG "decode": a byte-order mark picks the encoding, and anything else is UTF-8. */
export function decode(content: string | Uint8Array): string {
  return typeof content === 'string' ? content : legacyHookDecode(content, 'utf-8');
}

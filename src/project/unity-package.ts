// A `.unitypackage` is a gzipped tar with a folder for each GUID, which holds `asset`, `asset.meta` and `pathname`.
import { parseTar } from 'nanotar';
import { normalize } from 'pathe';
import { LFS_POINTER } from '../compiler/source/damage.ts';
import { decode } from '../compiler/source/decode.ts';

export const MOST_UNPACKED_BYTES = 2 ** 30;

export interface UnityPackage {
  /** By their paths from the project's root, such as `/Assets/Water.mat`. */
  files: Map<string, Uint8Array>;
  /** What was left out, and why. */
  problems: string[];
}

const TOO_LARGE = `it unpacks to more than the limit of ${MOST_UNPACKED_BYTES / 2 ** 30} GiB, or is cut short`;

/** A gzip file ends with its unpacked size, so a large one is refused unread, and one that lies as soon as it shows. */
async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  if (LFS_POINTER.test(decode(bytes.subarray(0, 100)))) throw new Error('it is a Git LFS pointer; run `git lfs pull`');
  if (bytes.length < 18 || bytes[0] !== 0x1f || bytes[1] !== 0x8b) throw new Error('it is not a Unity package');
  const size = new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true);
  if (size > MOST_UNPACKED_BYTES) throw new Error(TOO_LARGE);
  const unpacked = new Uint8Array(size);
  const reader = new Blob([bytes as Uint8Array<ArrayBuffer>])
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .getReader();
  const next = (): Promise<ReadableStreamReadResult<Uint8Array>> =>
    reader.read().catch((cause) => Promise.reject(new Error('it is damaged or cut short', { cause })));
  let filled = 0;
  for (let chunk = await next(); !chunk.done; chunk = await next()) {
    if (filled + chunk.value.length > size) throw await reader.cancel().then(() => new Error(TOO_LARGE));
    unpacked.set(chunk.value, filled);
    filled += chunk.value.length;
  }
  return unpacked;
}

function entriesOf(tar: Uint8Array): Map<string, Uint8Array> {
  const filter = ({ size, type }: { size: number; type?: string }): boolean => {
    if (!(size >= 0)) throw new RangeError('a size is not a number of bytes');
    return type === 'file';
  };
  try {
    return new Map(parseTar(tar, { filter }).map(({ name, data }) => [normalize(name), data ?? new Uint8Array()]));
  } catch (cause) {
    throw new Error('it is damaged or cut short', { cause });
  }
}

/** Unpacks to memory, never to disk. Rejects with what is wrong, worded to follow "cannot open the package:". */
export async function unpackPackage(bytes: Uint8Array): Promise<UnityPackage> {
  const entries = entriesOf(await gunzip(bytes));
  const unpacked: UnityPackage = { files: new Map(), problems: [] };
  for (const [name, content] of entries) {
    const folder = /^(.+)\/pathname$/.exec(name)?.[1];
    if (!folder) continue;
    const written = decode(content).split(/[\r\n\0]/)[0];
    const path = normalize(written);
    if (/^(\.\.?($|\/)|\/|\w:)/.test(path)) {
      unpacked.problems.push(`${JSON.stringify(written)} leads out of the package, and is left out`);
      continue;
    }
    const [asset, meta] = ['asset', 'asset.meta'].map((part) => entries.get(`${folder}/${part}`));
    if (asset) unpacked.files.set(`/${path}`, asset);
    // Packages from Unity 4 and before have no `.meta` text, but the folder is named for the GUID.
    if (asset) unpacked.files.set(`/${path}.meta`, meta ?? new TextEncoder().encode(`guid: ${folder}\n`));
  }
  if (unpacked.files.size === 0) throw new Error(['it holds no assets', ...unpacked.problems].join(': '));
  return unpacked;
}

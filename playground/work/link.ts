// A share link is `#v2.` and JSON, deflated with a checksum, in base64url. No server sees a fragment.
import { fromBase64, fromBase64url, toBase64, toBase64url } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { LIMITS } from '../../src/compiler/source/limits.ts';
import { EFFECTS } from '../../src/effects/catalog.ts';
import { resolveOptions } from '../../src/runtime/options.ts';
import { attach, attachment, nameOfAttachment } from './attachments.ts';
import { upgradeWork } from './format-1.ts';
import { type Layer, type Moment, momentSchema, WORK_VERSION, type Work, workSchema } from './schema.ts';
import { filesOf, mapFiles } from './work.ts';

const LINK = /^#v(\d+)\.(.*)$/s;
const MOST_BYTES = 4 * LIMITS.sourceLength;
/** For all of a link's files. Firefox takes an address of 1 MB, and most places where one is pasted take less. */
export const FILE_BUDGET = 300_000;

const linkSchema = v.object({
  work: workSchema,
  moment: v.optional(momentSchema),
  /** By the keys that `work` uses. `bytes` is base64. */
  files: v.record(v.string(), v.object({ name: v.string(), type: v.string(), bytes: v.string() })),
  /** The names of the files that were too large. */
  leftOut: v.array(v.string()),
});
type Link = v.InferOutput<typeof linkSchema>;

export interface Shared {
  work: Work;
  moment?: Moment;
  leftOut: string[];
}

/** Whatever is not a route, so that a link damaged at its very start gets a message too. */
export function isLink(hash: string): boolean {
  return /^#[^/]/.test(hash);
}

/** The smallest files go in first. */
export async function writeLink(whole: Work, moment: Moment): Promise<{ hash: string; leftOut: string[] }> {
  const work = whole.kind === 'shader' ? { ...whole, original: undefined, spareIncludes: undefined } : whole;
  if (work.kind === 'shader' && work.stage !== 'model') work.model = undefined;
  const found = await Promise.all(
    [...filesOf(work)].map(async (key) => ({ key, file: await attachment(key).catch(() => undefined) })),
  );
  const link: Link = { work, moment, files: {}, leftOut: [] };
  let room = FILE_BUDGET;
  for (const { key, file } of found.sort((a, b) => (a.file?.size ?? 0) - (b.file?.size ?? 0))) {
    room -= file?.size ?? 0;
    if (!file || room < 0) link.leftOut.push(nameOfAttachment(key));
    else
      link.files[key] = { name: file.name, type: file.type, bytes: toBase64(new Uint8Array(await file.arrayBuffer())) };
  }
  const packed = new Blob([JSON.stringify(link)]).stream().pipeThrough(new CompressionStream('deflate'));
  const text = toBase64url(new Uint8Array(await new Response(packed).arrayBuffer()));
  return { hash: `#v${WORK_VERSION}.${text}`, leftOut: link.leftOut };
}

export async function readLink(hash: string): Promise<Shared> {
  const [, version = WORK_VERSION, text = ''] = LINK.exec(hash) ?? [];
  if (Number(version) > WORK_VERSION) {
    throw new Error(`This link has format ${version}, and this playground reads up to ${WORK_VERSION}.`);
  }
  try {
    const stream = new Blob([fromBase64url(text)]).stream().pipeThrough(new DecompressionStream('deflate'));
    const json = await new Response(stream.pipeThrough(capped())).json();
    const { work, files, ...rest }: Link =
      Number(version) === 1 ? { work: upgradeWork(json), files: {}, leftOut: [] } : v.parse(linkSchema, json);
    if (work.kind === 'effect') work.layers = work.layers.map(checked);
    const keys = new Map<string, string>();
    for (const [key, { name, type, bytes }] of Object.entries(files)) {
      keys.set(key, await attach(new File([fromBase64(bytes)], name, { type })));
    }
    return { ...rest, work: mapFiles(work, (key) => keys.get(key)) };
  } catch (cause) {
    throw new Error('This link is damaged: it may have been cut short. Your work is unchanged.', { cause });
  }
}

/** Without any URL that opening the link would fetch. It throws if an option is wrong. */
function checked(layer: Layer): Layer {
  const specs = EFFECTS[layer.name].effect.options;
  const isPicture = (option: string): boolean => ['map', 'mask'].includes(specs[option]?.type?.name ?? '');
  const options = Object.fromEntries(Object.entries(layer.options).filter(([option]) => !isPicture(option)));
  resolveOptions(layer.name, specs, options);
  return { ...layer, options, maps: Object.fromEntries(Object.entries(layer.maps).filter(([map]) => isPicture(map))) };
}

/** A short link can inflate to gigabytes. */
function capped(): TransformStream<Uint8Array, Uint8Array> {
  let total = 0;
  return new TransformStream({
    transform(chunk, output) {
      total += chunk.length;
      if (total > MOST_BYTES) throw new RangeError('the link holds too much');
      output.enqueue(chunk);
    },
  });
}

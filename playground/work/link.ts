// A share link is `#v1.` and the work as JSON, deflated with a checksum, in base64url. No server sees a fragment.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { LIMITS } from '../../src/compiler/source/limits.ts';
import { EFFECTS } from '../../src/effects/catalog.ts';
import { resolveOptions } from '../../src/runtime/options.ts';
import { WORK_VERSION, type Work, workSchema } from './schema.ts';

const LINK = /^#v(\d+)\.(.*)$/s;
const MOST_BYTES = 4 * LIMITS.sourceLength;

/** Whatever is not a route, so that a link damaged at its very start gets a message too. */
export function isLink(hash: string): boolean {
  return /^#[^/]/.test(hash);
}

export async function writeLink(work: Work): Promise<string> {
  const packed = new Blob([JSON.stringify(portable(work))]).stream().pipeThrough(new CompressionStream('deflate'));
  return `#v${WORK_VERSION}.${toBase64url(new Uint8Array(await new Response(packed).arrayBuffer()))}`;
}

export async function readLink(hash: string): Promise<Work> {
  const [, version = WORK_VERSION, text = ''] = LINK.exec(hash) ?? [];
  if (Number(version) !== WORK_VERSION) {
    throw new Error(
      `This link has format ${version}, and this playground reads ${WORK_VERSION}. Your work is unchanged.`,
    );
  }
  try {
    const json = new Blob([fromBase64url(text)]).stream().pipeThrough(new DecompressionStream('deflate'));
    const work = portable(v.parse(workSchema, await new Response(json.pipeThrough(capped())).json()));
    if (work.kind === 'effect') resolveOptions(work.name, EFFECTS[work.name].effect.options, work.options);
    return work;
  } catch (cause) {
    throw new Error('This link is damaged: it may have been cut short. Your work is unchanged.', { cause });
  }
}

/** Without the user's own files, and without any URL that opening the link would fetch. */
function portable(work: Work): Work {
  if (work.kind === 'effect') {
    const specs = EFFECTS[work.name].effect.options;
    const options = Object.entries(work.options).filter(
      ([name]) => !/^(map|mask)$/.test(specs[name]?.type?.name ?? ''),
    );
    return { ...work, options: Object.fromEntries(options), maps: {} };
  }
  const textures = Object.entries(work.textures).filter(([, choice]) => !choice || 'sample' in choice);
  return { ...work, textures: Object.fromEntries(textures), stage: work.stage === 'model' ? undefined : work.stage };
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

import { type Remote, wrap } from 'comlink';
import { attachment } from '../work/attachments.ts';
import type { ShaderWork } from '../work/schema.ts';
import type { Outcome, Service } from './worker.ts';

export const compiler: Remote<Service> = wrap(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

export async function spareIncludesOf({ spareIncludes }: ShaderWork): Promise<Record<string, string>> {
  return spareIncludes ? JSON.parse(await (await attachment(spareIncludes)).text()) : {};
}

/** The spare includes can be megabytes, so they go to the worker only when one is missed. */
export async function compileWork(work: ShaderWork): Promise<Outcome> {
  const outcome = await compiler.compile(work);
  const isMissing = work.spareIncludes && outcome.diagnostics.some(({ code }) => code === 'missing-include');
  return isMissing ? compiler.compile(work, await spareIncludesOf(work).catch(() => ({}))) : outcome;
}

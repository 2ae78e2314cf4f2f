import { relative, resolve } from 'pathe';
import { type Diagnostic, formatDiagnostic } from '../compiler/index.ts';
import type { MaterialAsset } from '../format/material.ts';
import type { MaterialResult } from '../project/material.ts';
import { Failure } from './failure.ts';

/** Names the given file as the user did, and any other from the current folder. */
export function relocate(diagnostics: readonly Diagnostic[], given: string): Diagnostic[] {
  const main = resolve(given);
  const shorten = (file: string): string => {
    const near = relative(process.cwd(), file);
    return near.startsWith('..') ? file : near;
  };
  return diagnostics.map((found) => ({ ...found, file: found.file === main ? given : shorten(found.file) }));
}

export function print(diagnostics: readonly Diagnostic[]): void {
  for (const diagnostic of diagnostics) console.error(`${formatDiagnostic(diagnostic).trimEnd()}\n`);
}

/** Prints what the compiler had to say, and stops the command if that included an error. */
export function requireAsset({ asset, diagnostics }: MaterialResult, given: string): MaterialAsset {
  print(relocate(diagnostics, given));
  if (asset) return asset;
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  throw new Failure(`${given} has ${count(errors, 'error')}`);
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

import { getSystemErrorMap } from 'node:util';

/** A problem that the user can mend. It is printed as it stands. */
export class Failure extends Error {}

/** The cause of any error in a few words. */
export function causeOf(thrown: unknown): string {
  if (!(thrown instanceof Error)) return String(thrown);
  if (thrown instanceof Failure) return thrown.message;
  const system = getSystemErrorMap().get((thrown as NodeJS.ErrnoException).errno ?? 0);
  return system?.[1] ?? thrown.message;
}

import type { DiagnosticCode } from './codes.ts';
import { LIMITS } from './limits.ts';
import type { Span } from './source-file.ts';

/** A problem, at its place in the user's own files. */
export interface Diagnostic {
  /** An error fails the shader, and a warning does not. */
  severity: 'error' | 'warning';
  /** A stable name for the kind of problem, such as `unknown-name`. */
  code: string;
  /** What is wrong, without the place. */
  message: string;
  /** The shader, or the included file that holds the problem. */
  file: string;
  /** Counted from 1. */
  line: number;
  /** Counted from 1, in UTF-16 code units. */
  column: number;
  /** How many characters of that line are at fault. */
  length: number;
  /** The source line (a window of it, if it is long) above a line of carets. */
  excerpt: string;
}

/** A problem before it is located. Each stage builds its own with the named functions in its `messages.ts`. */
export interface Problem {
  severity: Diagnostic['severity'];
  code: DiagnosticCode;
  span: Span;
  message: string;
  /** The name that was not found, for a later stage that may know why. */
  unknown?: string;
}

export function error(span: Span, code: DiagnosticCode, message: string): Problem {
  return { severity: 'error', code, span, message };
}

export function warning(span: Span, code: DiagnosticCode, message: string): Problem {
  return { severity: 'warning', code, span, message };
}

/** An error that no line is known for. */
export function aboutFile(file: string, code: DiagnosticCode, message: string): Diagnostic {
  return { severity: 'error', code, message, file, line: 1, column: 1, length: 0, excerpt: '' };
}

/** Thrown for a problem that the current piece of work cannot go on from. */
export class Abort {
  readonly problem: Problem | undefined;

  /** With no problem, the cause has been reported already. */
  constructor(problem?: Problem) {
    this.problem = problem;
  }
}

export class Log {
  readonly problems: Problem[] = [];
  /** Counts repeats too, so that a caller can tell whether its own work failed. */
  errorCount = 0;
  readonly #seen = new Set<string>();

  add(problem: Problem): void {
    if (problem.severity === 'error') this.errorCount++;
    // Passes and variants share code, and so meet the same problem again.
    const key = `${problem.span.file.path}:${problem.span.start}:${problem.message}`;
    const room = problem.severity === 'error' ? 2 * LIMITS.errors : LIMITS.errors;
    if (this.#seen.has(key) || this.problems.length >= room) return;
    this.#seen.add(key);
    this.problems.push(problem);
  }

  /** Runs `work`. If it aborts, reports the problem and returns nothing. */
  attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (thrown) {
      if (!(thrown instanceof Abort)) throw thrown;
      if (thrown.problem) this.add(thrown.problem);
      return undefined;
    }
  }

  get diagnostics(): Diagnostic[] {
    return this.problems.map(locate);
  }
}

const EXCERPT_WIDTH = 160;
const WIDE_CHARACTER = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60]/g;

function locate({ severity, code, span, message }: Problem): Diagnostic {
  const { line, column } = span.file.locate(span.start);
  const text = span.file.lineAt(span.start);
  const length = Math.max(1, Math.min(span.end - span.start, text.length - column + 1));
  const from = text.length > EXCERPT_WIDTH ? Math.max(0, column - EXCERPT_WIDTH / 2) : 0;
  const shown = text.slice(from, from + EXCERPT_WIDTH);
  const indent = shown
    .slice(0, column - 1 - from)
    .replace(WIDE_CHARACTER, '  ')
    .replace(/[^\t]/g, ' ');
  const carets = '^'.repeat(Math.min(length, EXCERPT_WIDTH / 2));
  const excerpt = `${printable(shown)}\n${indent}${carets}`;
  return { severity, code, message: printable(message), file: span.file.path, line, column, length, excerpt };
}

/** Control characters from a file must not reach a terminal as commands. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t]/gu, '\ufffd');
}

/** `file:line:col: error: message`, then the line with its carets. */
export function formatDiagnostic({ file, line, column, severity, message, excerpt }: Diagnostic): string {
  return `${file}:${line}:${column}: ${severity}: ${message}\n${excerpt}`;
}

/** A filter for reports on many files, which meet the warnings of a file that they share again and again. */
export function firstTimeOnly(): (diagnostic: Diagnostic) => boolean {
  const seen = new Set<string>();
  return (diagnostic) => {
    const text = formatDiagnostic(diagnostic);
    const isRepeat = diagnostic.severity === 'warning' && seen.has(text);
    seen.add(text);
    return !isRepeat;
  };
}

import { HOST_NAMES } from '../src/format/host-names.ts';
import type { Program, Sampler, Uniform } from '../src/format/shader.ts';

const TYPE = /^(void|float|u?int|bool|[ibu]?vec\d|mat\d(x\d)?|struct)$/;
const KEPT = /^(main$|in_|out_|gl_|host_|unity_)/;
const SWIZZLE = /^([xyzw]{1,4}|[rgba]{1,4}|[stpq]{1,4})$/;
const TOKEN = /^[ \t]*#.*|[A-Za-z_]\w*|\d+\.?\d*(?:e[+-]?\d+)?u?|\+\+|--|\S/gm;
const SHORT_NAMES = [...'cdefhijklmnouvABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Roundabout ways that the compiler has of calling an entry point. */
const SHORTCUTS: [RegExp, string][] = [
  [/\b(vec\d (\w+));\2=/g, '$1='],
  [/\bvec4 (\w+)=([^;]+);(out_Target0|gl_Position)=\1;(?=(\w+=(?!\1;)\w+;)*}$)/g, '$3=$2;'],
  // One with no branches, whose parameter has the name of its argument, becomes part of `main`.
  [
    /\bvec4 (\w+)\((?:inout )?\w+ (\w+)\){((?:(?!return)[^{}])*)return ([^;]+);}(void main\(\){[^{}]*)(out_Target0|gl_Position)=\1\(\2\);/,
    '$5$3$6=$4;',
  ],
];

/** Shortens the compiler's own output: its spacing, its numbers, and the names that no host refers to. */
export function minifyPrograms(programs: Program[]): void {
  const tokenize = (source: string): string[] => source.replace(/\/\/.*/g, '').match(TOKEN) ?? [];
  const renames = chooseNames(
    programs.flatMap(({ vertex, fragment }) => tokenize(`${vertex}\n${fragment}`)),
    programs.flatMap(({ uniforms, samplers }) => [...uniforms, ...samplers]),
  );
  for (const program of programs) {
    for (const stage of ['vertex', 'fragment'] as const) {
      const text = join(tokenize(program[stage]).map((token) => renames.get(token) ?? shortenNumber(token)));
      program[stage] = SHORTCUTS.reduce((shorter, [long, short]) => shorter.replace(long, short), text);
    }
  }
}

/** One table serves every stage, so that varyings still match and shared functions compress to nothing. */
function chooseNames(tokens: string[], resources: (Uniform | Sampler)[]): Map<string, string> {
  const fromHost = resources.flatMap(({ name, glslName }) => (glslName ?? name).split(/\W+/));
  const structs = new Set(tokens.filter((_, i) => tokens[i - 1] === 'struct'));
  const isDeclared = (token: string, i: number): boolean =>
    /^[A-Za-z_]/.test(token) && (TYPE.test(tokens[i - 1]) || structs.has(tokens[i - 1]));
  const isFixed = (name: string): boolean =>
    KEPT.test(name) || SWIZZLE.test(name) || fromHost.includes(name) || HOST_NAMES.includes(name);
  const declared = new Set(tokens.filter(isDeclared).filter((name) => !isFixed(name)));
  const unused = [
    ...SHORT_NAMES,
    ...SHORT_NAMES.flatMap((first) => [...'0123456789'].map((digit) => first + digit)),
  ].filter((name) => declared.has(name) || !tokens.includes(name));
  if (declared.size > unused.length) throw new Error(`A program declares more than ${unused.length} names`);
  return new Map([...declared].map((name, i) => [name, unused[i]]));
}

function shortenNumber(token: string): string {
  return token.replace(/^(\d+\.)0$/, '$1').replace(/^0(\.\d)/, '$1');
}

function join(tokens: string[]): string {
  let text = '';
  for (const token of tokens) {
    const last = text.at(-1) ?? '\n';
    if (token.includes('#')) text += `${last === '\n' ? '' : '\n'}${token.trim()}\n`;
    else text += /^(\w\w|\+\+|--)/.test(last + token) || /^[a-z]\.\d/i.test(last + token) ? ` ${token}` : token;
  }
  return text;
}

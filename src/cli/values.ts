import { didYouMean } from '../compiler/source/suggest.ts';
import { choicesOf } from '../format/choices.ts';
import { isEngineName, texturesOf, uniformsOf } from '../format/inputs.ts';
import type { CompiledShader, Property } from '../format/shader.ts';
import { type Assignment, numbersIn } from './arguments.ts';
import { Failure } from './failure.ts';

const WORDS: Record<string, number> = { true: 1, on: 1, false: 0, off: 0 };
const PROPERTY_WIDTHS = { float: 1, integer: 1, color: 4, vector: 4, texture: 0 };

export function unknownName(flag: string, name: string, kind: string, known: readonly string[]): Failure {
  const listed = known.filter((each) => !isEngineName(each));
  const list = listed.length > 0 ? `Known names: ${listed.join(', ')}` : 'There are none.';
  return new Failure(`${flag}: there is no ${kind} named \`${name}\`${didYouMean(name, known)}\n${list}`);
}

/** What `--set` takes: the properties first, then the tiling of each texture, then whatever else is read. */
export function valueNames(shader: CompiledShader): string[] {
  const properties = shader.properties.map(({ name, type }) => (type === 'texture' ? `${name}_ST` : name));
  return [...new Set([...properties, ...uniformsOf(shader).keys()])];
}

/** The value of `--set NAME=…`, in the shape that the material takes. */
export function parseValue(shader: CompiledShader, { name, value }: Assignment): number | number[] {
  const refuse = (cause: string): never => {
    throw new Failure(`--set ${name}=${value}: ${cause}`);
  };
  if (texturesOf(shader).has(name)) refuse(`this is a texture; use --texture ${name}=FILE`);
  const property = shader.properties.find((property) => property.name === name);
  const uniform = uniformsOf(shader).get(name);
  const numbers = numbersIn(value) ?? namedValue(value, property) ?? refuse(expectation(property));

  const { columns = 1, rows = 1 } = uniform ?? {};
  const width = property ? PROPERTY_WIDTHS[property.type] : uniform ? columns * rows * (uniform.length ?? 1) : 4;
  if (numbers.length > width) refuse(`this takes ${width === 1 ? 'one number' : `at most ${width} numbers`}`);
  if (property?.type === 'color' && numbers.length < 3) refuse(expectation(property));
  if (width === 1) return numbers[0];

  // What is left out is 0, but for a colour's alpha.
  const whole = Array.from({ length: width }, (_, at) => numbers[at] ?? (property?.type === 'color' ? 1 : 0));
  // A matrix is written row by row, as in HLSL, and uploaded column by column.
  return whole.map((_, at) => {
    const cell = at % (columns * rows);
    return whole[at - cell + (cell % rows) * columns + Math.floor(cell / rows)];
  });
}

/** `on`, an enum's label, or a colour in hexadecimal. */
export function namedValue(text: string, property?: Property): number[] | undefined {
  const word = text.trim().toLowerCase();
  const choice = property && choicesOf(property)?.find(({ label }) => label.toLowerCase() === word);
  if (choice) return [choice.value];
  if (Object.hasOwn(WORDS, word)) return [WORDS[word]];
  const pairs = /^#([\da-f]{2}){3,4}$/.test(word) ? word.match(/\w\w/g) : undefined;
  return pairs?.map((pair) => Number.parseInt(pair, 16) / 255);
}

function expectation(property?: Property): string {
  if (property?.type === 'color') return 'expected r,g,b or r,g,b,a from 0 to 1, or #rrggbb';
  const labels = property && choicesOf(property)?.map(({ label }) => label);
  return labels ? `expected a number or one of ${labels.join(', ')}` : 'expected numbers between commas';
}

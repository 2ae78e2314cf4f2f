import { rootVariable } from '../../ir/builder.ts';
import { evaluate } from '../../ir/evaluate.ts';
import type { Expression } from '../../ir/module.ts';
import { gather, member, part, swizzle } from '../../ir/nodes.ts';
import { elementsOf, INT, isResource, type NumericType, UINT } from '../../ir/types.ts';
import type { Token } from '../../preprocess/token.ts';
import { Abort } from '../../source/log.ts';
import type { Span } from '../../source/source-file.ts';
import type { Context } from './context.ts';
import { convert } from './conversions.ts';
import * as messages from './messages.ts';
import { indexTexture } from './texture-methods.ts';

export function accessMember(context: Context, base: Expression, name: Token): Expression {
  const { type } = base;
  if (type.kind === 'struct') {
    const field = type.fields.find((candidate) => candidate.name === name.text);
    if (field) return member(base, field);
    throw new Abort(
      messages.unknownMember(
        name,
        type,
        type.fields.map((candidate) => candidate.name),
      ),
    );
  }
  if (type.kind === 'scalar' || type.kind === 'vector') {
    const lanes = vectorLanes(name.text, type);
    if (lanes) return swizzle(base, lanes);
  } else if (type.kind === 'matrix') {
    const cells = matrixCells(name.text, type);
    if (cells) {
      const matrix = context.build.share(base);
      return gather(cells.map(([row, column]) => part(part(matrix, row), column)));
    }
  }
  throw new Abort(messages.unknownMember(name, type, []));
}

function vectorLanes(name: string, { size }: NumericType): number[] | undefined {
  const letters = 'xyzw'.includes(name[0]) ? 'xyzw' : 'rgba';
  const lanes = Array.from(name, (letter) => letters.indexOf(letter));
  return lanes.length <= 4 && lanes.every((lane) => lane >= 0 && lane < size) ? lanes : undefined;
}

/** `_m01_m10` counts from zero, and `_12_21` from one. */
function matrixCells(name: string, { rows, columns }: NumericType): number[][] | undefined {
  if (!/^(_m[0-3]{2}){1,4}$|^(_[1-4]{2}){1,4}$/.test(name)) return undefined;
  const first = name[1] === 'm' ? 0 : 1;
  const cells = Array.from(name.matchAll(/(\d)(\d)/g), ([, row, column]) => [
    Number(row) - first,
    Number(column) - first,
  ]);
  return cells.every(([row, column]) => row < rows && column < columns) ? cells : undefined;
}

export function accessIndex(context: Context, base: Expression, subscript: Expression, at: Token): Expression {
  const { type } = base;
  if (type.kind === 'texture') return indexTexture(context, base, subscript, at);
  if (type.kind === 'unsupported') throw new Abort(messages.unsupported(at, `\`${type.name}\``));
  const elements = elementsOf(type);
  if (!elements) throw new Abort(messages.notIndexable(at, type));
  if (subscript.type.size !== 1) throw new Abort(messages.cannotConvert(at, subscript.type, INT));

  const index = subscript.type === UINT ? subscript : convert(context, subscript, INT, at);
  const known = evaluate(index)?.[0];
  if (known !== undefined && (known < 0 || known >= elements.length))
    throw new Abort(messages.indexOutOfRange(at, known, type));
  if (known !== undefined || (type.kind === 'vector' && type.size === 1)) return part(base, known ?? 0);
  return { kind: 'index', type: elements.element, base, index };
}

export function requireAssignable(place: Expression, at: Span): void {
  const refuse = (why: string): never => {
    throw new Abort(messages.notAssignable(at, why));
  };
  if (isResource(place.type) && rootVariable(place)?.storage === 'uniform')
    throw new Abort(messages.unsupported(at, 'assigning to a texture or sampler'));
  if (place.kind === 'swizzle' && new Set(place.lanes).size < place.lanes.length)
    refuse('a swizzle that repeats a component');
  if (place.kind === 'variable') {
    if (place.variable.isConst) refuse(`the constant \`${place.variable.name}\``);
    if (place.variable.isTemporary) refuse('the result of an expression');
  } else if (place.kind === 'construct' && place.assignable)
    for (const cell of place.parts) requireAssignable(cell, at);
  else if (place.kind === 'index' && place.base.kind === 'construct')
    refuse('a matrix swizzle through a varying index');
  else if ('base' in place) requireAssignable(place.base, at);
  else refuse('the result of an expression');
}

/** Converts `value` and assigns it. */
export function store(context: Context, place: Expression, value: Expression, at: Span): void {
  requireAssignable(place, at);
  context.build.assign(place, convert(context, value, place.type, at));
}

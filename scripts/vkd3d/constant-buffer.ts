// The tests set uniforms by their offset in Direct3D's constant buffer, and WebGL sets them by name. The compiler has no
// use for what decides those offsets, so it is read from the source here.
import type { Variable } from '../../src/compiler/ir/module.ts';
import { isFullMatrix, partTypes, type Type } from '../../src/compiler/ir/types.ts';

type Declared = Pick<Variable, 'name' | 'type' | 'span'>;

/** The word that `packoffset(c1.y)` or `register(c1)` asks for. */
function reservedWord({ span }: Declared, source: string): number | undefined {
  const declaration = /^[^;{]*(?=;)/.exec(source.slice(span.end))?.[0].replace(/\s/g, '') ?? '';
  const inBuffer = /cbuffer[^}]*$/.test(source.slice(0, span.start));
  const reservations = inBuffer ? /packoffset\(c(\d+)(?:\.(\w))?/gi : /register\((?:ps\w*,)?c(\d*)()(?:\[(-?\d+))?/gi;
  const [, register, lane, extra] = [...declaration.matchAll(reservations)].at(-1) ?? [];
  return register === undefined
    ? undefined
    : 4 * (Number(register) + Number(extra ?? 0)) + ('xyzwrgba'.indexOf(lane || 'x') % 4);
}

/** By its own modifier, or else its typedef's, or else the last `#pragma pack_matrix`. */
function isRowMajor(at: number, source: string): boolean | undefined {
  const before = source.slice(0, at);
  const declaration = /[^;{\n]*$/.exec(before)?.[0] ?? '';
  const own = /(row|column)_major/.exec(declaration)?.[1];
  if (own) return own === 'row';
  const typedef = new RegExp(`typedef[^;]*\\s(?=${/(\w+)\s*$/.exec(declaration)?.[1]}\\b[^;\\s]*;)`).exec(before);
  const pragma = [...before.matchAll(/pack_matrix\((row|column)/g)].at(-1)?.[1];
  return (
    (typedef ? isRowMajor(typedef.index + typedef[0].length, source) : undefined) ??
    ((pragma && pragma === 'row') as boolean | undefined)
  );
}

/** For each uniform name that a program may use, the words that hold its scalars, in WebGL's order. */
export function layOut(uniforms: Declared[], source: string, rowMajorByDefault: boolean): Record<string, number[]> {
  const layout: Record<string, number[]> = {};
  let next = 0;
  const startRegister = (): number => {
    next = Math.ceil(next / 4) * 4;
    return next;
  };

  function place({ name, type, span }: Declared): number[] {
    let words: number[] = [];
    if (type.kind === 'scalar' || type.kind === 'vector') {
      if ((next % 4) + type.size > 4) startRegister();
      words = Array.from({ length: type.size }, () => next++);
    } else if (type.kind === 'matrix') {
      const { rows, columns } = type;
      const [rowStride, columnStride] = (isRowMajor(span.start, source) ?? rowMajorByDefault) ? [4, 1] : [1, 4];
      const size = (rows - 1) * rowStride + (columns - 1) * columnStride + 1;
      const start = (next % 4) + size > 4 ? startRegister() : next;
      const at = (row: number, column: number): number => start + row * rowStride + column * columnStride;
      for (let row = 0; row < rows; row++)
        layout[`${name}[${row}]`] = Array.from({ length: columns }, (_, column) => at(row, column));
      if (isFullMatrix(type))
        words = Array.from({ length: type.size }, (_, cell) => at(cell % rows, Math.floor(cell / rows)));
      next = start + size;
    } else if (type.kind === 'struct' || type.kind === 'array') {
      words = partTypes(type).flatMap((element: Type, at) => {
        if (at === 0 || type.kind === 'array') startRegister();
        if (type.kind === 'array') return place({ name: `${name}[${at}]`, type: element, span });
        return place({ ...type.fields[at], name: `${name}.${type.fields[at].name}` });
      });
    }
    layout[name] = words;
    return words;
  }

  // Whatever has no reservation comes after all that have one.
  let end = 0;
  const unreserved = uniforms.filter((uniform) => {
    const word = reservedWord(uniform, source);
    if (word === undefined) return true;
    next = word;
    place(uniform);
    end = Math.max(end, next);
    return false;
  });
  next = end;
  for (const uniform of unreserved) place(uniform);
  return layout;
}

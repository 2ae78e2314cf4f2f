import type { Expression } from '../ir/module.ts';
import { gather, part } from '../ir/nodes.ts';
import { type Field, type Interpolation, isResource, partTypes } from '../ir/types.ts';
import type { Span } from '../source/source-file.ts';

/** A scalar or vector among an entry point's inputs or outputs. */
export interface Slot {
  place: Expression;
  /** The struct fields on the way to it. */
  path: Field[];
  /** In upper case and without its index. Absent if none was written. */
  semantic: string | undefined;
  index: number;
  interpolation: Interpolation | undefined;
  name: string;
  span: Span;
}

export interface Annotated {
  name: string;
  span: Span;
  semantic: string | undefined;
  interpolation?: Interpolation | undefined;
}

/** Splits a parameter or result into slots. Columns, elements and members take successive indexes of one semantic. */
export function slotsOf(place: Expression, declared: Annotated): Slot[] {
  const slots: Slot[] = [];

  function visit(value: Expression, owner: Annotated, firstSlot: number): void {
    const { type } = value;
    if (type.kind === 'scalar' || type.kind === 'vector') {
      const [, semantic, digits] = /^(.*?)(\d*)$/.exec(owner.semantic?.toUpperCase() ?? '') ?? [];
      const index = Number(digits) + slots.length - firstSlot;
      slots.push({
        place: value,
        path: pathOf(value),
        semantic: semantic || undefined,
        index,
        interpolation: owner.interpolation,
        name: owner.name,
        span: owner.span,
      });
    } else if (type.kind === 'matrix' && type.rows > 1) {
      const rows = partTypes(type).map((_, row) => part(value, row));
      for (let column = 0; column < type.columns; column++)
        visit(gather(rows.map((row) => part(row, column))), owner, firstSlot);
    } else if (!isResource(type)) {
      for (const at of partTypes(type).keys()) {
        const field = type.kind === 'struct' ? type.fields[at] : undefined;
        // A semantic on a whole struct overrides those of its members.
        if (!field || owner.semantic)
          visit(part(value, at), { ...owner, interpolation: owner.interpolation ?? field?.interpolation }, firstSlot);
        else
          visit(part(value, at), { ...field, interpolation: owner.interpolation ?? field.interpolation }, slots.length);
      }
    }
  }

  visit(place, declared, 0);
  return slots;
}

function pathOf(place: Expression): Field[] {
  if (place.kind === 'member') return [...pathOf(place.base), place.field];
  if (place.kind === 'construct') return pathOf(place.parts[0]);
  return 'base' in place ? pathOf(place.base) : [];
}

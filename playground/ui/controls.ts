import type { Choice } from '../../src/format/choices.ts';
import { toRgba } from '../../src/runtime/color.ts';
import { breakable, h } from './dom.ts';

type Change<T> = (value: T) => void;

export interface Range {
  min: number;
  max: number;
  isWhole?: boolean;
  /** Above 1, the low end of the slider gets more room. */
  power?: number;
}

export function row(label: string, ...controls: Node[]): HTMLElement {
  return h('div', 'row', h('span', 'label', ...breakable(label)), h('div', 'controls', ...controls));
}

const tidy = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(4)));

export function numberBox(label: string, value: number, change: Change<number>, isWhole = false): HTMLInputElement {
  const box = h('input', { type: 'number', ariaLabel: label, step: isWhole ? '1' : 'any', value: String(tidy(value)) });
  box.oninput = () => {
    if (Number.isFinite(box.valueAsNumber)) change(isWhole ? Math.round(box.valueAsNumber) : box.valueAsNumber);
  };
  return box;
}

export function slider(label: string, value: number, range: Range, change: Change<number>): HTMLElement {
  const { min, max, isWhole, power = 1 } = range;
  const bend = (number: number, exponent: number): number => Math.sign(number) * Math.abs(number) ** exponent;
  const [low, high] = [Math.min(min, max), Math.max(min, max)];
  const [from, to] = [bend(low, 1 / power), bend(high, 1 / power)];
  const step = isWhole && power === 1 ? '1' : 'any';
  const track = h('input', { type: 'range', ariaLabel: label, min: String(from), max: String(to), step });
  const within = (number: number): number => Math.min(high, Math.max(low, isWhole ? Math.round(number) : number));
  const box = numberBox(`${label} value`, value, (typed) => {
    track.valueAsNumber = bend(typed, 1 / power);
    change(within(typed));
  });
  box.onchange = () => {
    box.valueAsNumber = within(box.valueAsNumber || 0);
  };
  track.valueAsNumber = bend(value, 1 / power);
  track.oninput = () => {
    box.valueAsNumber = within(tidy(bend(track.valueAsNumber, power)));
    change(box.valueAsNumber);
  };
  return row(label, track, box);
}

/** One box for each letter of `parts`. */
export function vectorBoxes(label: string, parts: string, value: readonly number[], change: Change<number[]>): Node[] {
  const current = [...value];
  return [...parts].map((part, at) => {
    const box = numberBox(`${label} ${part}`, value[at] ?? 0, (number) => {
      current[at] = number;
      change([...current]);
    });
    return h('label', 'part', h('span', {}, part), box);
  });
}

export function toHex(color: readonly number[]): string {
  const bytes = color.slice(0, 3).map((channel) => Math.round(255 * Math.min(1, Math.max(0, channel))));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

export function swatch(label: string, color: readonly number[], change: Change<number[]>): HTMLInputElement {
  const input = h('input', { type: 'color', ariaLabel: label, value: toHex(color) });
  input.oninput = () => change(toRgba(input.value).slice(0, 3).map(tidy));
  return input;
}

export function toggle(label: string, isOn: boolean, change: Change<boolean>): HTMLElement {
  const box = h('input', { type: 'checkbox', ariaLabel: label, checked: isOn });
  box.onchange = () => change(box.checked);
  return row(label, box);
}

export function menu<T>(label: string, choices: readonly Choice<T>[], value: T, change: Change<T>): HTMLSelectElement {
  const select = h('select', { ariaLabel: label }, ...choices.map((choice) => h('option', {}, choice.label)));
  select.selectedIndex = choices.findIndex((choice) => choice.value === value);
  select.onchange = () => change(choices[select.selectedIndex].value);
  return select;
}

export function section(title: string, ...rows: (Node | false | undefined)[]): HTMLElement {
  return h('section', 'group', h('h3', {}, title), ...rows);
}

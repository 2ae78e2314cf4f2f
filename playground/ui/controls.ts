// A `Panel` moves handlers to elements that it made earlier, so a handler finds its control through the event.
import type { Choice } from '../../src/format/choices.ts';
import { toRgba } from '../../src/runtime/color.ts';
import { breakable, h, keyed } from './dom.ts';

type Change<T> = (value: T) => void;

export interface Range {
  min: number;
  max: number;
  isWhole?: boolean;
  /** Above 1, the low end of the slider gets more room. */
  power?: number;
}

const inputOf = ({ currentTarget }: Event): HTMLInputElement => currentTarget as HTMLInputElement;

export function row(label: string, ...controls: Node[]): HTMLElement {
  return keyed(label, h('div', 'row', h('span', 'label', ...breakable(label)), h('div', 'controls', ...controls)));
}

const tidy = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(4)));

/** The fewest digits that give the same 32-bit float, as a shader gets it. */
function shortest(value: number): number {
  const roundings = [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits)));
  return Number.isInteger(value)
    ? value
    : (roundings.find((near) => Math.fround(near) === Math.fround(value)) ?? value);
}

/** The power of ten at or below a size. */
const orderOf = (size: number): number => 10 ** Math.floor(Math.log10(size));

/** The arrow keys step by a hundredth of the range or a tenth of the number, to a power of ten, and ten times that with Shift. */
export function numberBox(
  label: string,
  value: number,
  change: Change<number>,
  range: Partial<Range> = {},
): HTMLInputElement {
  const { min = -Infinity, max = Infinity, isWhole } = range;
  const within = (number: number): number => Math.min(max, Math.max(min, isWhole ? Math.round(number) : number));
  const oninput = (event: Event): void => {
    const box = inputOf(event);
    if (!Number.isFinite(box.valueAsNumber)) return;
    box.defaultValue = String(within(box.valueAsNumber));
    change(within(box.valueAsNumber));
  };
  // What is left empty or out of range gives way to the value in use.
  const onchange = (event: Event): void => void Object.assign(inputOf(event), { value: inputOf(event).defaultValue });
  const onkeydown = (event: KeyboardEvent): void => {
    const sign = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!sign) return;
    event.preventDefault();
    const box = inputOf(event);
    const now = Number(box.defaultValue);
    const size = Number.isFinite(max - min) ? (max - min) / 100 : Math.abs(now) / 10;
    const step = (isWhole ? 1 : orderOf(size) || 0.1) * (event.shiftKey ? 10 : 1);
    box.valueAsNumber = within(Number((now + sign * step).toPrecision(12)));
    box.dispatchEvent(new Event('input', { bubbles: true }));
  };
  const text = String(shortest(value));
  return h('input', {
    type: 'number',
    ariaLabel: label,
    step: 'any',
    defaultValue: text,
    oninput,
    onchange,
    onkeydown,
  });
}

export function slider(label: string, value: number, range: Range, change: Change<number>): HTMLElement {
  const { isWhole, power = 1 } = range;
  const bend = (number: number, exponent: number): number => Math.sign(number) * Math.abs(number) ** exponent;
  const [min, max] = [Math.min(range.min, range.max), Math.max(range.min, range.max)];
  const step = isWhole && power === 1 ? '1' : 'any';
  const [from, to] = [min, max].map((end) => String(bend(end, 1 / power)));
  const track = h('input', { type: 'range', ariaLabel: label, min: from, max: to, step });
  track.valueAsNumber = bend(value, 1 / power);
  track.oninput = (event) => {
    const bent = bend(inputOf(event).valueAsNumber, power);
    const slid = Math.min(max, Math.max(min, isWhole ? Math.round(bent) : tidy(bent)));
    Object.assign(inputOf(event).nextElementSibling as Element, { value: slid, defaultValue: slid });
    change(slid);
  };
  const box = numberBox(`${label} value`, value, change, { min, max, isWhole });
  const type = box.oninput;
  box.oninput = (event) => {
    type?.call(box, event);
    const { previousElementSibling, defaultValue } = inputOf(event);
    (previousElementSibling as HTMLInputElement).valueAsNumber = bend(Number(defaultValue), 1 / power);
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
  input.oninput = (event) => change(toRgba(inputOf(event).value).slice(0, 3).map(tidy));
  return input;
}

export function toggle(label: string, isOn: boolean, change: Change<boolean>): HTMLElement {
  const box = h('input', { type: 'checkbox', ariaLabel: label, checked: isOn });
  box.onchange = (event) => change(inputOf(event).checked);
  return row(label, box);
}

export function menu<T>(label: string, choices: readonly Choice<T>[], value: T, change: Change<T>): HTMLSelectElement {
  const select = h('select', { ariaLabel: label }, ...choices.map((choice) => h('option', {}, choice.label)));
  select.selectedIndex = choices.findIndex((choice) => choice.value === value);
  select.onchange = ({ currentTarget }) => change(choices[(currentTarget as HTMLSelectElement).selectedIndex].value);
  return select;
}

export function section(title: string, ...rows: (Node | false | undefined)[]): HTMLElement {
  return keyed(title, h('section', 'group', h('h3', {}, title), ...rows));
}

/** The controls whose help is open. */
const helped = new Set<string>();

/** Help opens in place, since a tooltip reaches neither the keyboard nor a finger. */
export function withHelp(label: string, control: HTMLElement, help: string | undefined): HTMLElement {
  if (!help) return control;
  const onclick = ({ currentTarget }: Event): void => {
    if (!helped.delete(label)) helped.add(label);
    (currentTarget as Element).ariaExpanded = String(helped.has(label));
  };
  const properties = { className: 'help', ariaLabel: `About ${label}`, ariaExpanded: String(helped.has(label)) };
  const opener = h('button', { type: 'button', ...properties, onclick }, '?');
  return keyed(label, h('div', { className: 'helped', title: help }, control, opener, h('p', 'muted', help)));
}

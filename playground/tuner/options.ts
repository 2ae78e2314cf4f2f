// A control for each of an effect's options, chosen by the option's type.
import type { Emitter } from '../../src/index.ts';
import { type Color, toRgba } from '../../src/runtime/color.ts';
import type { OptionSpec } from '../../src/runtime/options.ts';
import { menu, row, slider, swatch, toggle, toHex, vectorBoxes } from '../ui/controls.ts';
import { button, h, iconButton } from '../ui/dom.ts';

type Control = (
  label: string,
  value: never,
  spec: OptionSpec<unknown>,
  change: (value: unknown) => void,
) => HTMLElement;

/** A default near the bottom of a long range needs most of the slider for itself. */
const numberControl: Control = (label, value: number, { default: usual, min = 0, max = 1, type }, change) => {
  const power = min >= 0 && ((usual as number) - min) / (max - min) < 0.15 ? 2.5 : 1;
  return slider(label, value, { min, max, power, isWhole: type !== undefined }, change);
};

/** `null` lets the effect choose. */
const optionalControl: Control = (label, value: number | null, { min = 0, max = 1 }, change) =>
  h(
    'div',
    'slot',
    toggle(`Set ${label.toLowerCase()}`, value !== null, (isOn) => change(isOn ? (min + max) / 2 : null)),
    value !== null && slider(label, value, { min, max }, change),
  );

const emittersControl: Control = (label, emitters: Emitter[], { type }, change) => {
  const emitterRow = ({ x, y, frequency = 16 }: Emitter, at: number): HTMLElement => {
    const boxes = vectorBoxes(`Emitter ${at + 1}`, 'XYF', [x, y, frequency], ([x, y, frequency]) =>
      change(emitters.with(at, { ...emitters[at], x, y, frequency })),
    );
    const remove = iconButton('close', `Remove emitter ${at + 1}`, () => change(emitters.toSpliced(at, 1)));
    return h('div', 'controls', ...boxes, remove);
  };
  const longer = [...emitters, { x: 0.5, y: 0.5 }];
  const add = Object.assign(
    button('Add', () => change(longer)),
    { disabled: !type?.accepts(longer) },
  );
  return h('div', 'emitters', row(label, add), ...emitters.map(emitterRow));
};

const CONTROLS: Record<string, Control> = {
  number: numberControl,
  integer: numberControl,
  boolean: (label, value: boolean, _, change) => toggle(label, value, change),
  color: (label, value: Color, _, change) =>
    row(
      label,
      swatch(label, toRgba(value), (rgb) => change(toHex(rgb))),
    ),
  point: (label, value: number[], _, change) => row(label, ...vectorBoxes(label, 'XY', value, change)),
  choice: (label, value: string, { type }, change) =>
    row(label, menu(label, type?.choices?.map((value) => ({ label: value, value })) ?? [], value, change)),
  optional: optionalControl,
  emitters: emittersControl,
};

export function optionControl(
  label: string,
  value: unknown,
  spec: OptionSpec<unknown>,
  change: (value: unknown) => void,
): HTMLElement {
  const checked = (next: unknown): unknown => (spec.type?.accepts(next) ?? true) && change(next);
  return CONTROLS[spec.type?.name ?? typeof spec.default](label, value as never, spec, checked);
}

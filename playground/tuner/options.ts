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

const emittersControl: Control = (label, value: Emitter[], { type }, change) => {
  const list = h('div', 'emitters');
  let emitters = value;
  const replace = (next: Emitter[]): void => {
    emitters = next;
    change(next);
  };
  const rebuild = (next: Emitter[]): void => {
    replace(next);
    show();
  };
  const emitterRow = ({ x, y, frequency = 16 }: Emitter, at: number): HTMLElement => {
    const boxes = vectorBoxes(`Emitter ${at + 1}`, 'XYF', [x, y, frequency], ([x, y, frequency]) =>
      replace(emitters.with(at, { ...emitters[at], x, y, frequency })),
    );
    return h(
      'div',
      'controls',
      ...boxes,
      iconButton('close', `Remove emitter ${at + 1}`, () => rebuild(emitters.toSpliced(at, 1))),
    );
  };
  const longer = (): Emitter[] => [...emitters, { x: 0.5, y: 0.5 }];
  const show = (): void => {
    const add = Object.assign(
      button('Add', () => rebuild(longer())),
      { disabled: !type?.accepts(longer()) },
    );
    list.replaceChildren(row(label, add), ...emitters.map(emitterRow));
  };
  show();
  return list;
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
  emitters: emittersControl,
  optional: (label, value: number | null, { min = 0, max = 1 }, change) =>
    slider(label, value ?? min, { min, max, power: 1, isWhole: false }, change),
};

export function optionControl(
  label: string,
  value: unknown,
  spec: OptionSpec<unknown>,
  change: (value: unknown) => void,
): HTMLElement {
  return CONTROLS[spec.type?.name ?? typeof spec.default](label, value as never, spec, change);
}

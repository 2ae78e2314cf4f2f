// The material's properties, laid out as Unity's inspector does.
import { attributeOf, choicesOf } from '../../src/format/choices.ts';
import { drawPasses, keywordSetsOf, switchesOf } from '../../src/format/inputs.ts';
import { SCENE_KEYWORDS } from '../../src/format/keywords.ts';
import type { CompiledShader, NumberProperty, Property, VectorProperty } from '../../src/format/shader.ts';
import { menu, numberBox, row, slider, swatch, toggle, vectorBoxes } from '../ui/controls.ts';
import { h } from '../ui/dom.ts';
import type { ShaderWork } from '../work/schema.ts';

export type SetValue = (name: string, value: number | number[]) => void;

const DEFAULT_SPACE = 6;
const TOGGLES = ['Toggle', 'ToggleOff', 'ToggleUI'];

export function isShown(property: Property): boolean {
  return !attributeOf(property, 'HideInInspector') && !attributeOf(property, 'PerRendererData');
}

/** `[Header]` and `[Space]`, in the order written. */
export function decorations({ attributes }: Property): HTMLElement[] {
  return attributes.flatMap(({ name, args }) => {
    if (/^header$/i.test(name)) return h('h4', {}, args.join(', '));
    if (!/^space$/i.test(name)) return [];
    const space = h('div', 'space');
    space.style.height = `${Math.min(Number(args[0] ?? DEFAULT_SPACE), 100)}px`;
    return space;
  });
}

export function numberRow(property: NumberProperty, values: ShaderWork['values'], set: SetValue): HTMLElement {
  const { name, range, type } = property;
  const label = property.label || name;
  const value = Object.hasOwn(values, name) ? (values[name] as number) : property.default;
  const change = (number: number): void => set(name, number);
  const choices = choicesOf(property);
  if (choices) return row(label, menu(label, choices, value, change));
  if (TOGGLES.some((kind) => attributeOf(property, kind)))
    return toggle(label, value !== 0, (isOn) => change(Number(isOn)));
  const isWhole = type === 'integer' || attributeOf(property, 'IntRange') !== undefined;
  if (!range) return row(label, numberBox(label, value, change, { isWhole }));
  const power = Number(attributeOf(property, 'PowerSlider')?.args[0]);
  return slider(label, value, { min: range[0], max: range[1], isWhole, power: power > 0 ? power : 1 }, change);
}

export function vectorRow(property: VectorProperty, values: ShaderWork['values'], set: SetValue): HTMLElement {
  const { name } = property;
  const label = property.label || name;
  const value = Object.hasOwn(values, name) ? (values[name] as number[]) : property.default;
  if (property.type === 'vector') {
    const boxes = row(label, ...vectorBoxes(label, 'XYZW', value, (vector) => set(name, vector)));
    boxes.classList.add('wide');
    return boxes;
  }
  // A colour picker stops at 1, so what is brighter is a colour times an intensity.
  let intensity = Math.max(1, ...value.slice(0, 3));
  let color = value.slice(0, 3).map((channel) => channel / intensity);
  let alpha = value[3] ?? 1;
  const send = (): void => set(name, [...color.map((channel) => channel * intensity), alpha]);
  const isHdr = intensity > 1 || attributeOf(property, 'HDR') !== undefined;
  const picker = swatch(label, color, (picked) => {
    color = picked;
    send();
  });
  const boxes = vectorBoxes(label, isHdr ? 'A×' : 'A', [alpha, intensity], (typed) => {
    [alpha, intensity] = typed;
    send();
  });
  return row(label, picker, ...boxes);
}

/** A menu for each set of keywords that a script would switch in Unity. */
export function keywordRows(
  shader: CompiledShader,
  work: ShaderWork,
  change: (keywords: string[]) => void,
): HTMLElement[] {
  const taken = new Set([...SCENE_KEYWORDS, ...switchesOf(shader).flatMap(({ keywords = [] }) => keywords)]);
  taken.delete('');
  const passes = drawPasses(shader);
  const tested = new Set(passes.flatMap(({ variants }) => variants.flatMap(({ on, off }) => [...on, ...off])));
  const sets = new Map(keywordSetsOf(shader).map((set) => [set.join(), set]));
  const isUsers = (set: string[]): boolean =>
    set.length > 1 &&
    !set.some((keyword) => taken.has(keyword)) &&
    set.some((keyword) => tested.has(keyword) && work.source.includes(keyword));
  return [...sets.values()].filter(isUsers).map((set) => {
    const chosen = set.find((keyword) => work.keywords.includes(keyword)) ?? set[0];
    const choose = (keyword: string): void =>
      change([...work.keywords.filter((other) => !set.includes(other)), keyword].filter(Boolean));
    const label = set.find(Boolean) as string;
    if (set.length === 2 && set[0] === '') return toggle(label, chosen !== '', (isOn) => choose(isOn ? label : ''));
    return row(
      'One of',
      menu(
        label,
        set.map((value) => ({ label: value || 'None', value })),
        chosen,
        choose,
      ),
    );
  });
}

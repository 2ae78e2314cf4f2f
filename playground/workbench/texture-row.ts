import { attributeOf, type Choice } from '../../src/format/choices.ts';
import type { TextureProperty } from '../../src/format/shader.ts';
import { SAMPLE_NAMES, SAMPLES, type SampleName } from '../../src/stage/pictures/samples.ts';
import { menu, row, vectorBoxes } from '../ui/controls.ts';
import { h } from '../ui/dom.ts';
import { well } from '../ui/slot.ts';
import { attachMedia } from '../work/attachments.ts';
import type { Media } from '../work/media.ts';
import type { ShaderWork, TextureChoice } from '../work/schema.ts';
import type { SetValue } from './inspector.ts';

type Pick = SampleName | 'suggested' | 'none' | 'file';

export interface SlotEvents {
  set: SetValue;
  /** The slot now holds something else. */
  changed(): void;
}

export function textureRow(
  slot: TextureProperty,
  work: ShaderWork,
  media: Media | undefined,
  events: SlotEvents,
): HTMLElement {
  const { name } = slot;
  const label = slot.label || name;
  const current = Object.hasOwn(work.textures, name) ? work.textures[name] : undefined;
  const fill = (choice: TextureChoice | undefined): void => {
    if (choice === undefined) delete work.textures[name];
    else work.textures[name] = choice;
    events.changed();
  };

  const picked: Pick =
    current === undefined ? 'suggested' : current === null ? 'none' : 'file' in current ? 'file' : current.sample;
  const choices: Choice<Pick>[] = [
    { label: 'Suggested', value: 'suggested' },
    { label: `None (${slot.default})`, value: 'none' },
    ...SAMPLE_NAMES.map((value) => ({ label: SAMPLES[value].label, value })),
    ...(picked === 'file' ? [{ label: 'Your file', value: picked }] : []),
  ];
  const source = menu(label, choices, picked, (value) => {
    if (value !== 'file') fill(value === 'suggested' ? undefined : value === 'none' ? null : { sample: value });
  });
  const thumbnail = well(label, media, async (file) => fill({ file: await attachMedia(file) }));
  const head = h('div', 'slot-head', h('div', {}, h('span', 'label', label), source), thumbnail);
  const isTiled = slot.dimension === '2d' && !attributeOf(slot, 'NoScaleOffset');
  return h('div', 'slot', head, ...(isTiled ? tilingRows(slot, label, work, events.set) : []));
}

function tilingRows({ name }: TextureProperty, label: string, { values }: ShaderWork, set: SetValue): HTMLElement[] {
  const saved = values[`${name}_ST`];
  const tiling = Array.isArray(saved) ? [...saved] : [1, 1, 0, 0];
  return ['Tiling', 'Offset'].map((part, index) => {
    const boxes = vectorBoxes(`${label} ${part}`, 'XY', tiling.slice(2 * index, 2 * index + 2), (pair) => {
      tiling.splice(2 * index, 2, ...pair);
      set(`${name}_ST`, [...tiling]);
    });
    return row(part, ...boxes);
  });
}

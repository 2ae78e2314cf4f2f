import { attributeOf, type Choice } from '../../src/format/choices.ts';
import type { TextureProperty } from '../../src/format/shader.ts';
import { SAMPLE_NAMES, SAMPLES, type SampleName } from '../../src/stage/pictures/samples.ts';
import { attachTexture } from '../files/pictures.ts';
import { menu, row, vectorBoxes } from '../ui/controls.ts';
import { h } from '../ui/dom.ts';
import { slotRow } from '../ui/slot.ts';
import { nameOfAttachment } from '../work/attachments.ts';
import type { Media } from '../work/media.ts';
import type { Piece } from '../work/piece.ts';
import type { ShaderWork, TextureChoice } from '../work/schema.ts';
import type { SetValue } from './property-rows.ts';

type Pick = SampleName | 'suggested' | 'none' | 'file';

export function textureRow(
  slot: TextureProperty,
  piece: Piece<ShaderWork>,
  media: Media | undefined,
  set: SetValue,
): HTMLElement {
  const { name } = slot;
  const { work } = piece;
  const label = slot.label || name;
  const current = Object.hasOwn(work.textures, name) ? work.textures[name] : undefined;
  const fill = (choice: TextureChoice | undefined): void => {
    const { [name]: _, ...others } = piece.work.textures;
    piece.edit({ textures: choice === undefined ? others : { ...others, [name]: choice } });
  };

  const picked: Pick =
    current === undefined ? 'suggested' : current === null ? 'none' : 'file' in current ? 'file' : current.sample;
  const choices: Choice<Pick>[] = [
    { label: 'Suggested', value: 'suggested' },
    { label: `None (${slot.default})`, value: 'none' },
    ...SAMPLE_NAMES.map((value) => ({ label: SAMPLES[value].label, value })),
    ...(current && 'file' in current ? [{ label: nameOfAttachment(current.file), value: picked }] : []),
  ];
  const source = menu(label, choices, picked, (value) => {
    if (value !== 'file') fill(value === 'suggested' ? undefined : value === 'none' ? null : { sample: value });
  });
  const take = async (file: File): Promise<void> => fill({ file: await attachTexture(file) });
  const head = slotRow(label, [h('span', 'label', label), source], media, take);
  const isTiled = slot.dimension === '2d' && !attributeOf(slot, 'NoScaleOffset');
  return h('div', 'slot', head, ...(isTiled ? tilingRows(slot, label, work, set) : []));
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

import { attributeOf } from '../../src/format/choices.ts';
import type { CompiledShader, Property } from '../../src/format/shader.ts';
import { WAVE_TEXTURE } from '../../src/stage/settings.ts';
import { section, slider } from '../ui/controls.ts';
import { breakable, button, h } from '../ui/dom.ts';
import { pictureRow } from '../ui/picture.ts';
import { desk } from '../work/desk.ts';
import type { ShaderWork } from '../work/schema.ts';
import { decorations, isShown, keywordRows, numberRow, vectorRow } from './inspector.ts';
import { type Preview, slotsOf, valuesFor } from './preview.ts';
import { suggestValues } from './suggest.ts';
import { type SlotEvents, textureRow } from './texture-row.ts';

/** The same light as the CLI's default. */
export const DEFAULT_ANGLES: [around: number, height: number] = [30, 50];

export interface PanelEvents extends SlotEvents {
  light(angles: [number, number]): void;
}

/** All of the inspector's content for one shader. */
export function panel(shader: CompiledShader, work: ShaderWork, preview: Preview, events: PanelEvents): Node[] {
  const values = valuesFor(shader, work);
  const rowOf = (property: Property): HTMLElement => {
    switch (property.type) {
      case 'texture':
        return textureRow(property, work, preview.slots.get(property.name)?.media, events);
      case 'color':
      case 'vector':
        return vectorRow(property, values, events.set);
      default:
        return numberRow(property, values, events.set);
    }
  };
  const properties = [...new Set([...shader.properties, ...slotsOf(shader)])].filter(isShown);
  const rows = properties.flatMap((property) => [
    ...decorations(property),
    Object.assign(rowOf(property), { title: attributeOf(property, 'Tooltip')?.args.join(', ') ?? property.name }),
  ]);
  const replace = (changes: Partial<ShaderWork>) => (): void => {
    Object.assign(work, changes);
    events.changed();
  };
  const suggested = suggestValues(shader, values);
  const useSuggested = (): void => replace({ values: { ...work.values, ...suggested } })();
  const keywords = keywordRows(shader, work, events.changed);

  return [
    h(
      'header',
      {},
      h('h2', {}, ...breakable(shader.name)),
      button('Reset', replace({ values: {}, textures: {}, keywords: [] }), 'quiet'),
    ),
    Object.keys(suggested).length > 0 &&
      h(
        'div',
        'tip',
        h('p', {}, 'Some defaults are zero, faint, black or plain white.'),
        button('Try sample values', useSuggested),
      ),
    preview.hasWater && h('div', 'tip', h('p', {}, `Click the picture: ripples are simulated for ${WAVE_TEXTURE}.`)),
    section('Properties', ...rows, rows.length === 0 && h('p', 'muted', 'This shader has none.')),
    keywords.length > 0 && section('Keywords', ...keywords),
    desk.picture !== undefined && section('Picture', pictureRow(preview.photo)),
    lightSection(work.light ?? DEFAULT_ANGLES, events),
  ].filter((node) => node !== false);
}

function lightSection([around, height]: [number, number], events: PanelEvents): HTMLElement {
  const angles: [number, number] = [around, height];
  const turn = (axis: number) => (degrees: number) => {
    angles[axis] = degrees;
    events.light(angles);
  };
  return section(
    'Light',
    slider('Direction', around, { min: -180, max: 180, isWhole: true }, turn(0)),
    slider('Height', height, { min: -90, max: 90, isWhole: true }, turn(1)),
  );
}

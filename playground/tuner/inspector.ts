import { EFFECTS, type EffectName } from '../../src/effects/catalog.ts';
import { attachTexture } from '../files/pictures.ts';
import { section, slider, toggle, withHelp } from '../ui/controls.ts';
import { button, h, iconButton, keyed, segments, titleCase } from '../ui/dom.ts';
import { pictureRow, slotRow } from '../ui/slot.ts';
import { nameOfAttachment } from '../work/attachments.ts';
import type { Piece } from '../work/piece.ts';
import type { EffectWork, Layer } from '../work/schema.ts';
import { newLayer, titleOf } from '../work/work.ts';
import type { AreaTools } from './area-tools.ts';
import { canLower, lowered, stackable, withLayer } from './layers.ts';
import { optionControl } from './options.ts';
import { optionsOf, type PageSetup, takesArea } from './page-setup.ts';

export interface Surroundings {
  piece: Piece<EffectWork>;
  setup: PageSetup | undefined;
  tools: AreaTools;
  urlOf(file: unknown): string | undefined;
  /** The brush has changed. */
  redraw(): void;
  takePicture(file: File): Promise<void>;
  openSource(layer: Layer): void;
}

const FIRST_HORIZON = 0.5;
const TOOLS = { touch: 'Touch', paint: 'Paint', erase: 'Erase' };

export function inspectorContent(surroundings: Surroundings): (Node | false)[] {
  const { piece, setup, urlOf, takePicture } = surroundings;
  const { layers, picture } = piece.work;
  const reset = (): void => piece.edit({ layers: piece.work.layers.map(({ name }) => newLayer(name)) });
  const useSample = (): void => piece.edit({ picture: undefined, mask: undefined, horizon: undefined });
  const add = (name: EffectName): HTMLElement =>
    keyed(
      name,
      Object.assign(
        button(titleCase(name), () => piece.edit({ layers: withLayer(piece.work.layers, name) })),
        { ariaLabel: `Add ${name}` },
      ),
    );
  return [
    h('header', {}, h('h2', {}, titleOf(piece.work)), button('Reset', reset, 'quiet')),
    h('p', 'muted', EFFECTS[layers[0].name].summary),
    section('Picture', pictureRow(urlOf(setup?.picture), takePicture, picture ? useSample : undefined)),
    layers.some(takesArea) && areaSection(surroundings),
    ...layers.map((_, at) => layerSection(surroundings, at)),
    stackable(layers).length > 0 && section('Add an effect on top', h('div', 'chips', ...stackable(layers).map(add))),
  ];
}

function areaSection({ piece, setup, tools, urlOf, redraw }: Surroundings): HTMLElement {
  const { mask, horizon } = piece.work;
  const adjust = (changes: Partial<AreaTools>): void => {
    Object.assign(tools, changes);
    redraw();
  };
  const takeMask = async (file: File): Promise<void> =>
    piece.edit({ mask: { file: await attachTexture(file), strokes: [] } });
  const state = mask
    ? button('Clear the mask', () => piece.edit({ mask: undefined }))
    : h('span', 'muted', 'All of it moves.');
  const shown = setup?.calls.find(({ options }) => options.mask)?.options.mask;
  return section(
    'Where the water is',
    slotRow(
      'the mask',
      [segments('Tool', TOOLS, tools.tool, (tool) => adjust({ tool })), state],
      urlOf(shown),
      takeMask,
    ),
    tools.tool !== 'touch' &&
      slider('Brush', 200 * tools.radius, { min: 1, max: 40, isWhole: true }, (size) => adjust({ radius: size / 200 })),
    withHelp(
      'Horizon',
      toggle('Horizon', horizon !== undefined, (isOn) => piece.edit({ horizon: isOn ? FIRST_HORIZON : undefined })),
      'Drag the line onto the far edge of the water. Below it the water lies flat, and above it nothing moves.',
    ),
    horizon !== undefined &&
      slider('Horizon height', horizon, { min: 0, max: 2 }, (horizon) => piece.edit({ horizon }, 'horizon')),
  );
}

function layerSection({ piece, setup, urlOf, openSource }: Surroundings, at: number): HTMLElement {
  const { layers } = piece.work;
  const { name, maps } = layers[at];
  const { effect, help } = EFFECTS[name];
  const values = optionsOf(layers[at]);
  const change = (make: (layer: Layer) => Partial<Layer>, gesture?: string): void => {
    const layer = piece.work.layers[at];
    piece.edit({ layers: piece.work.layers.with(at, { ...layer, ...make(layer) }) }, gesture);
  };
  const mapRow = (label: string, option: string): HTMLElement => {
    const setMaps = (maps: Layer['maps']): void => change(() => ({ maps }));
    const { [option]: key, ...others } = maps;
    const state = key
      ? button(`Remove ${nameOfAttachment(key)}`, () => setMaps(others))
      : h('span', 'muted', 'Built in');
    const take = async (file: File): Promise<void> => setMaps({ ...others, [option]: await attachTexture(file) });
    return slotRow(label, [h('span', 'label', label), state], urlOf(setup?.calls[at]?.options[option]), take);
  };
  const own = Object.entries(effect.options).filter(([option]) => option !== 'mask' && option !== 'horizon');
  const rows = own.map(([option, spec]) => {
    const label = titleCase(option);
    const set = (value: unknown): void =>
      change(({ options }) => ({ options: { ...options, [option]: value } }), name + option);
    const control = spec.type?.name === 'map' ? mapRow(label, option) : optionControl(label, values[option], spec, set);
    return withHelp(label, control, help[option]);
  });
  const buttons = [
    canLower(layers, at) &&
      iconButton('earlier', `Apply ${name} earlier`, () => piece.edit({ layers: lowered(layers, at) })),
    layers.length > 1 && iconButton('close', `Remove ${name}`, () => piece.edit({ layers: layers.toSpliced(at, 1) })),
  ];
  const group = section(
    name,
    h('div', 'corner', ...buttons),
    ...rows,
    button('Open the shader in the editor', () => openSource(piece.work.layers[at])),
  );
  return Object.assign(group, { role: 'group', ariaLabel: titleCase(name) });
}

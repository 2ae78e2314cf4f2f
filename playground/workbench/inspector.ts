import { attributeOf } from '../../src/format/choices.ts';
import type { Property } from '../../src/format/shader.ts';
import { WAVE_TEXTURE } from '../../src/stage/settings.ts';
import { row, section, slider, withHelp } from '../ui/controls.ts';
import { breakable, button, h, keyed, segments } from '../ui/dom.ts';
import { pictureRow } from '../ui/slot.ts';
import type { Piece } from '../work/piece.ts';
import type { ShaderWork } from '../work/schema.ts';
import { titleOf } from '../work/work.ts';
import { slotsOf } from './picture-use.ts';
import type { Preview } from './preview.ts';
import { decorations, isShown, keywordRows, numberRow, type SetValue, vectorRow } from './property-rows.ts';
import { DEFAULT_ANGLES, type Setup } from './setup.ts';
import { suggestValues } from './suggest.ts';
import { textureRow } from './texture-row.ts';

/** All of the inspector for one setup. `preview` has only the thumbnails to add. */
export function inspectorContent(
  setup: Setup,
  piece: Piece<ShaderWork>,
  preview: Preview | undefined,
  takePicture: (file: File) => Promise<void>,
): (Node | false)[] {
  const { shader, values } = setup;
  const set: SetValue = (name, value) => piece.edit({ values: { ...piece.work.values, [name]: value } }, name);
  const controlOf = (property: Property): HTMLElement => {
    switch (property.type) {
      case 'texture':
        return textureRow(property, piece, preview?.slots.get(property.name)?.media, set);
      case 'color':
      case 'vector':
        return vectorRow(property, values, set);
      default:
        return numberRow(property, values, set);
    }
  };
  const rows = [...new Set([...shader.properties, ...slotsOf(shader)])].filter(isShown).flatMap((property) => {
    const control = Object.assign(controlOf(property), { title: property.name });
    const tooltip = attributeOf(property, 'Tooltip')?.args.join(', ');
    return [...decorations(property), keyed(property.name, withHelp(property.label, control, tooltip))];
  });
  const suggested = suggestValues(shader, values);
  const keywords = keywordRows(shader, piece.work, (keywords) => piece.edit({ keywords }));
  const reset = (): void => {
    // A hidden slot could not be filled again.
    const hidden = Object.entries(piece.work.textures).filter(([name]) =>
      shader.properties.some((slot) => slot.name === name && !isShown(slot)),
    );
    piece.edit({ values: {}, textures: Object.fromEntries(hidden), keywords: [] });
  };
  const useSample = (): void => piece.edit({ picture: undefined });
  const colorSpaces = { gamma: 'Gamma', linear: 'Linear' };

  return [
    h('header', {}, h('h2', {}, ...breakable(shader.name)), revertButton(piece), button('Reset', reset, 'quiet')),
    Object.keys(suggested).length > 0 &&
      h(
        'div',
        'tip',
        h('p', {}, 'Some defaults are zero, faint, black or plain white.'),
        button('Try sample values', () => piece.edit({ values: { ...piece.work.values, ...suggested } })),
      ),
    setup.hasWater &&
      keyed('water', h('div', 'tip', h('p', {}, `Click the picture: ripples are simulated for ${WAVE_TEXTURE}.`))),
    section('Properties', ...rows, rows.length === 0 && h('p', 'muted', 'This shader has none.')),
    keywords.length > 0 && section('Keywords', ...keywords),
    piece.work.picture !== undefined && section('Picture', pictureRow(preview?.picture, takePicture, useSample)),
    section(
      'Light',
      ...lightRows(piece),
      row(
        'Colour space',
        segments('Colour space', colorSpaces, piece.work.colorSpace ?? 'gamma', (colorSpace) =>
          piece.edit({ colorSpace }),
        ),
      ),
    ),
  ];
}

/** Reset gives the shader's defaults, and this gives what the followed material holds. */
function revertButton(piece: Piece<ShaderWork>): HTMLElement | false {
  const valuesOf = ({ values, textures, keywords }: ShaderWork): Partial<ShaderWork> => ({
    values,
    textures,
    keywords,
  });
  const saved = piece.followed?.base;
  if (!saved || Object.keys({ ...saved.values, ...saved.textures }).length === 0) return false;
  const revert = button('Revert', () => piece.edit(valuesOf(piece.followed?.base ?? saved)), 'quiet');
  const title = `Go back to the values of ${titleOf(saved)} on disk`;
  return keyed('revert', Object.assign(revert, { title }));
}

function lightRows(piece: Piece<ShaderWork>): HTMLElement[] {
  const angles = (): [number, number] => piece.work.light ?? DEFAULT_ANGLES;
  const turn = (light: [number, number]): void => piece.edit({ light }, 'light');
  return [
    slider('Direction', angles()[0], { min: -180, max: 180, isWhole: true }, (around) => turn([around, angles()[1]])),
    slider('Height', angles()[1], { min: -90, max: 90, isWhole: true }, (height) => turn([angles()[0], height])),
  ];
}

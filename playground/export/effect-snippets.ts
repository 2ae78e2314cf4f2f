import type { AnyOptions, EffectName } from '../../src/effects/catalog.ts';
import type { Size } from '../../src/stage/job.ts';
import { literal, ON_FIRST_IMAGE, objectCode, threeProgram, valueEntries } from './code.ts';
import type { Snippets } from './dialog.ts';

export interface Tuning {
  name: EffectName;
  /** Those that differ from the defaults. */
  options: AnyOptions;
  /** Data URLs, by option. */
  maps: Record<string, string>;
  /** A data URL. */
  picture?: string;
  size: Size;
}

/** How an effect joins a three.js scene. */
interface Use {
  className: string;
  as: 'pass' | 'material' | 'object';
  /** Options that the three.js class lacks, or has in other units. */
  without?: string[];
  more?: string;
}

const DROP_ON_CLICK = `
addEventListener('pointerdown', ({ clientX, clientY }) => {
  effect.drop({ x: clientX / innerWidth, y: 1 - clientY / innerHeight });
});`;

const AREA = ['mask', 'horizon'];

const USES: Partial<Record<EffectName, Use>> = {
  ripples: { className: 'RipplesPass', as: 'pass', without: ['interactive', 'hover', ...AREA], more: DROP_ON_CLICK },
  waves: { className: 'WavesPass', as: 'pass', without: AREA },
  emitters: { className: 'EmittersPass', as: 'pass', without: AREA },
  distort: { className: 'DistortPass', as: 'pass', without: AREA },
  lit: { className: 'LitMaterial', as: 'material', without: ['light', 'follow', 'height', 'color', 'ambient'] },
  sprite: { className: 'SpriteSheetMaterial', as: 'material' },
  sea: { className: 'Sea', as: 'object', without: ['scale', 'choppiness', 'clarity'] },
};

export function effectSnippets(tuning: Tuning): Snippets {
  const { name, options, maps } = tuning;
  const entries = valueEntries({ ...options, ...maps });
  const page = `import { ${name} } from 'ripplelab';

const effect = ${name}(document.querySelector('img')${entries.length > 0 ? `, ${objectCode(entries)}` : ''});
`;
  const use = USES[name];
  if (!use) {
    const three = { code: '', notes: [`Only a page has ${name}.`] };
    return { page: { code: page, notes: [ON_FIRST_IMAGE] }, three, best: 'page' };
  }
  const lacking = use.without?.filter((option) => Object.hasOwn(options, option)) ?? [];
  const notes = lacking.length > 0 ? [`It leaves out what only a page has: ${lacking.join(', ')}.`] : [];
  return { page: { code: page, notes: [ON_FIRST_IMAGE] }, three: { code: forThree(tuning, use), notes }, best: 'page' };
}

function forThree({ options, maps, picture, size }: Tuning, use: Use): string {
  const { className, as, without = [], more = '' } = use;
  const load = (image: string): string => `new THREE.TextureLoader().load(images().${image})`;
  const textures = Object.keys(maps).map((option): [string, string] => [
    option,
    `Object.assign(${load(option)}, { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping })`,
  ]);
  const entries = [...valueEntries(options).filter(([option]) => !without.includes(option)), ...textures];
  if (as === 'material') entries.unshift(['map', load('picture')]);
  const placements = {
    pass: `scene.background = ${load('picture')};\nscene.background.colorSpace = THREE.SRGBColorSpace;`,
    material: `scene.add(new THREE.Mesh(new THREE.PlaneGeometry(${literal(Number((size[0] / size[1]).toFixed(3)))}, 1), effect));`,
    object: "scene.background = new THREE.Color('#9cc8ea');\nscene.add(effect);",
  };
  return threeProgram({
    imports: [className],
    subject: `const effect = new ${className}(${objectCode(entries)});${more}`,
    placement: placements[as],
    camera: as === 'object' ? [0, 4, 14] : [0, 0, 1],
    target: [0, 0, 0],
    light: [-0.4, 0.6, 0.7],
    pass: as === 'pass' ? 'effect' : undefined,
    images: Object.entries({ ...maps, ...(picture && as !== 'object' && { picture }) }),
  });
}

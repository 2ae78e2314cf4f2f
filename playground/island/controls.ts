import { oceanEffect } from '../../src/effects/ocean/ocean.ts';
import { toRgba } from '../../src/runtime/color.ts';
import type { RippleSurface, Sea, UnityPass } from '../../src/three/index.ts';
import { menu, type Range, row, section, slider, swatch, toggle, toHex } from '../ui/controls.ts';
import { h, titleCase } from '../ui/dom.ts';

/** Ranges that suit this island, which are narrower than the sea allows. */
const GROUPS = {
  Waves: {
    waveHeight: { min: 0, max: 2.5 },
    waveLength: { min: 5, max: 50 },
    heading: { min: -3.14, max: 3.14 },
    choppiness: { min: 0, max: 3 },
    detail: { min: 0, max: 3 },
    speed: { min: 0, max: 3 },
  },
  Water: { clarity: { min: 0.5, max: 20 }, refraction: { min: 0, max: 4 }, caustics: { min: 0, max: 3 } },
  Surface: {
    reflection: { min: 0, max: 4 },
    highlights: { min: 0, max: 4 },
    foam: { min: 0, max: 1 },
    shoreFoam: { min: 0, max: 2 },
  },
} satisfies Record<string, Partial<Record<keyof Sea['options'], Range>>>;

export function islandControls(sea: Sea, ripples: RippleSurface, passes: Record<string, UnityPass>): Node[] {
  const sliders = (ranges: Record<string, Range>): HTMLElement[] =>
    Object.entries(ranges).map(([name, range]) =>
      slider(titleCase(name), sea.options[name as 'speed'], range, (value) => sea.set({ [name]: value })),
    );
  const colors = (['shallowColor', 'deepColor'] as const).map((name) => {
    const start = toRgba(oceanEffect.options[name].default);
    return row(
      titleCase(name),
      swatch(titleCase(name), start, (rgb) => sea.set({ [name]: toHex(rgb) })),
    );
  });
  const choices = ['none', ...Object.keys(passes)].map((value) => ({ label: titleCase(value), value }));
  const choose = (chosen: string): void => {
    for (const [name, pass] of Object.entries(passes)) pass.enabled = name === chosen;
  };
  choose('lens');
  return [
    h('header', {}, h('h2', {}, 'Island')),
    h(
      'p',
      'muted',
      'An ordinary three.js scene with a Sea in it. Drag to look around. Click the water for ripples, or the sky to wet the lens with a post effect. The sail is a Unity surface shader.',
    ),
    section(
      'Waves',
      ...sliders(GROUPS.Waves),
      slider('Rain', 0, { min: 0, max: 200 }, (rain) => ripples.set({ rain })),
    ),
    section('Water', ...colors, ...sliders(GROUPS.Water)),
    section(
      'Surface',
      ...sliders(GROUPS.Surface),
      toggle('Mirror', sea.options.mirror, (mirror) => sea.set({ mirror })),
    ),
    section('Picture', row('Post effect', menu('Post effect', choices, 'lens', choose))),
  ];
}

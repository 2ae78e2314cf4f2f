import { toRgba } from '../../src/runtime/color.ts';
import type { SeaOptions, UnityPass } from '../../src/three/index.ts';
import { menu, type Range, row, section, slider, swatch, toggle, toHex } from '../ui/controls.ts';
import { h, titleCase } from '../ui/dom.ts';
import { type Island, VIEWS } from './scene.ts';
import { WEATHERS } from './weather.ts';

/** Ranges that suit this island, which are narrower than the sea allows. */
const GROUPS = {
  Waves: {
    waveHeight: { min: 0, max: 4 },
    waveLength: { min: 5, max: 70 },
    heading: { min: -3.14, max: 3.14 },
    choppiness: { min: 0, max: 3 },
    detail: { min: 0, max: 3 },
    foam: { min: 0, max: 1 },
    rain: { min: 0, max: 1 },
  },
  Water: { clarity: { min: 0.5, max: 30 }, refraction: { min: 0, max: 4 }, caustics: { min: 0, max: 3 } },
  Surface: { reflection: { min: 0, max: 4 }, highlights: { min: 0, max: 4 }, shoreFoam: { min: 0, max: 2 } },
} satisfies Record<string, Partial<Record<keyof SeaOptions, Range>>>;

function choice<Value extends string>(
  label: string,
  values: Value[],
  value: Value,
  change: (value: Value) => void,
): Node {
  const choices = values.map((each) => ({ label: titleCase(each), value: each }));
  return row(label, menu(label, choices, value, change));
}

export function islandControls(
  island: Island,
  passes: Record<string, UnityPass>,
  look: (view: keyof typeof VIEWS) => void,
): Node[] {
  const { sea, boat, terrace } = island;
  const sliders = (ranges: Record<string, Range>): HTMLElement[] =>
    Object.entries(ranges).map(([name, range]) =>
      slider(titleCase(name), sea.options[name as 'speed'], range, (value) => sea.set({ [name]: value })),
    );
  const colors = (['shallowColor', 'deepColor'] as const).map((name) =>
    row(
      titleCase(name),
      swatch(titleCase(name), toRgba(sea.options[name] as string), (rgb) => sea.set({ [name]: toHex(rgb) })),
    ),
  );
  const choosePass = (chosen: string): void => {
    for (const [name, pass] of Object.entries(passes)) pass.enabled = name === chosen;
  };
  choosePass('lens');

  let waves = section('Waves', ...sliders(GROUPS.Waves));
  const chooseWeather = (weather: keyof typeof WEATHERS): void => {
    island.setWeather(weather);
    const outdated = waves;
    waves = section('Waves', ...sliders(GROUPS.Waves));
    outdated.replaceWith(waves);
  };
  const setBoth = (options: Partial<Pick<SeaOptions, 'speed' | 'quality'>>): void => {
    sea.set(options);
    terrace.pool.set(options);
  };
  return [
    h('header', {}, h('h2', {}, 'Island')),
    h(
      'p',
      'muted',
      'An ordinary three.js scene with a Sea and a Pool in it. Drag to look around, and on down to dive. Click the water for ripples, and steer the boat with the arrow keys or W, A, S and D.',
    ),
    section(
      'Scene',
      choice('View', Object.keys(VIEWS) as (keyof typeof VIEWS)[], 'island', look),
      choice('Weather', Object.keys(WEATHERS) as (keyof typeof WEATHERS)[], island.weather, chooseWeather),
      slider('Time of day', island.hour, { min: 5.9, max: 18.1 }, (hour) => Object.assign(island, { hour })),
      slider('Speed', sea.options.speed, { min: 0, max: 3 }, (speed) => setBoth({ speed })),
    ),
    section(
      'Boat',
      slider('Throttle', 0, { min: -1, max: 1 }, (throttle) => Object.assign(boat, { throttle })),
      slider('Rudder', 0, { min: -1, max: 1 }, (rudder) => Object.assign(boat, { rudder })),
    ),
    waves,
    section('Water', ...colors, ...sliders(GROUPS.Water)),
    section(
      'Surface',
      ...sliders(GROUPS.Surface),
      toggle('Mirror', sea.options.mirror, (mirror) => sea.set({ mirror })),
    ),
    section(
      'Picture',
      choice('Quality', ['low', 'medium', 'high'], sea.options.quality, (quality) => setBoth({ quality })),
      choice('Post effect', ['none', ...Object.keys(passes)], 'lens', choosePass),
    ),
  ];
}

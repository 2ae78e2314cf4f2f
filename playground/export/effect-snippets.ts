import { type AnyOptions, EFFECTS, type EffectName } from '../../src/effects/catalog.ts';
import { extent, type MapSource } from '../../src/effects/effect.ts';
import type { LitOptions } from '../../src/effects/lit/lit.ts';
import { MATERIAL_VERSION } from '../../src/format/material.ts';
import { toRgba } from '../../src/runtime/color.ts';
import { TILED } from '../../src/stage/settings.ts';
import { upsideDown } from '../../src/three/asset/pixels.ts';
import { type Call, optionsOf, type PageSetup } from '../tuner/page-setup.ts';
import { toHex } from '../ui/controls.ts';
import { titleCase } from '../ui/dom.ts';
import { isVideo } from '../work/media.ts';
import { lines, numbers, Printer, Raw, type Snippet } from './code.ts';
import type { Snippets } from './snippet-view.ts';
import { dropOnClick, threeProgram } from './three-code.ts';
import { pngOf, webImage } from './web-image.ts';

/** The effects that three.js has as materials. The others are passes. */
const MATERIALS: Partial<Record<EffectName, string>> = { sprite: 'SpriteSheetMaterial', lit: 'LitMaterial' };
const PAGE_ONLY = ['stack', 'interactive', 'hover', 'light', 'follow', 'height', 'ambient'];
/** From the picture, whose shorter side is one unit, as on a page. */
const EYE_DISTANCE = 2;

export function effectSnippets(page: PageSetup<EffectName>): Snippets {
  return { page: { setup: async () => page, notes: [] }, three: () => threeSnippet(page), best: 'page' };
}

async function threeSnippet(setup: PageSetup<EffectName>): Promise<Snippet> {
  const { calls, size } = setup;
  if (calls.some(({ name, options }) => name === 'reflection' || 'mask' in options || 'horizon' in options)) {
    throw new Error('three.js has no mask, horizon or reflection. Take one of the other kinds.');
  }
  if (calls.slice(1).some(({ name }) => name === 'lit')) {
    throw new Error('In three.js, lit is a material, so it must be the first effect. Take one of the other kinds.');
  }
  const printer = new Printer();
  const picture = setup.picture && (await webImage(setup.picture));
  const material = MATERIALS[calls[0].name];
  const passes = material ? calls.slice(1) : calls;
  const ripples = passes.find(({ name }) => name === 'ripples');
  const { speed } = resolved(calls[0]);
  const [across, down] = extent(...size);
  const options = material && inThree({ map: picture, ...calls[0].options, color: undefined }, printer);
  const fieldOfView = (2 * Math.atan(down / 2 / EYE_DISTANCE) * 180) / Math.PI;
  const body = lines(
    `const camera = new THREE.PerspectiveCamera(${numbers(fieldOfView, across / down)}).translateZ(${EYE_DISTANCE});`,
    'renderer.setClearAlpha(0);',
    material && `const material = new ${material}(${printer.value(options)});`,
    material && `scene.add(new THREE.Mesh(new THREE.PlaneGeometry(${numbers(across, down)}), material));`,
    calls[0].name === 'lit' && lampCode(printer, resolved(calls[0]) as unknown as LitOptions, size),
    ...passes.map((call) => `const ${call.name} = ${passCode(printer, call, size)};`),
    ripples && ripples.options.interactive !== false && dropOnClick('ripples'),
  );
  const classes = passes.flatMap(({ name }) =>
    name === 'sea' ? ['loadMaterial', 'UnityPass'] : `${titleCase(name)}Pass`,
  );
  const code = await threeProgram(printer, {
    names: [material ?? false, ...classes],
    shape: size,
    backdrop: material ? undefined : picture,
    isLikeImage: true,
    body,
    before:
      calls[0].name === 'sea' && speed !== 1
        ? [`sea.material.time = ${numbers(Number(speed) / 1000)} * performance.now();`]
        : [],
    after: passes.map(({ name }) => `${name}.apply(renderer);`),
  });
  const notes = [
    setup.picture && isVideo(setup.picture) && 'A video is kept as one frame.',
    calls[0].name === 'lit' && resolved(calls[0]).follow && 'The lamp stays where it is.',
    calls[0].name === 'sea' && 'This is the flat sea. For one in a scene, there is the class Sea.',
  ];
  return { code, notes: notes.filter((note) => typeof note === 'string') };
}

/** With the defaults filled in, and a file for each map that has one. */
function resolved({ name, options }: Call<EffectName>): AnyOptions {
  return { ...optionsOf({ name, options: {} }), ...options };
}

/** The page's lamp, as lights of the scene. */
function lampCode(printer: Printer, options: LitOptions, size: PageSetup['size']): string {
  const { light, height, color, ambient } = options;
  const [across, down] = extent(...size);
  return lines(
    `const lamp = new THREE.PointLight(${printer.value(toHex(toRgba(color)))}, 1, 0, 0);`,
    `lamp.position.set(${numbers((light[0] - 0.5) * across, (light[1] - 0.5) * down, height)});`,
    `const ambient = new THREE.Color().setRGB(${numbers(ambient, ambient, ambient)}, THREE.SRGBColorSpace);`,
    'scene.add(lamp, new THREE.AmbientLight(ambient));',
  );
}

function inThree(options: AnyOptions, printer: Printer): AnyOptions {
  const textureOf = (file: File): Raw => new Raw(`await new THREE.TextureLoader().loadAsync(${printer.value(file)})`);
  const entries = Object.entries(options).filter(([option]) => !PAGE_ONLY.includes(option));
  return Object.fromEntries(
    entries.map(([option, value]) => [option, value instanceof File ? textureOf(value) : value]),
  );
}

/** The flat sea has no pass of its own, and goes as its shader, with the values and maps that a page gives it. */
function passCode(printer: Printer, call: Call<EffectName>, size: PageSetup['size']): string {
  if (call.name !== 'sea') return `new ${titleCase(call.name)}Pass(${printer.value(inThree(call.options, printer))})`;
  const { effect } = EFFECTS.sea;
  const fileOf = (map: MapSource, slot: string): unknown =>
    typeof map === 'object' && 'pixels' in map
      ? pngOf(upsideDown({ ...map, data: new Uint8ClampedArray(map.pixels) }), `${slot}.png`)
      : map;
  const maps = Object.entries(effect.maps?.(resolved(call)) ?? {});
  const material = {
    version: MATERIAL_VERSION,
    shader: printer.data('compiled', effect.shader),
    values: effect.uniforms(resolved(call), ...size),
    textures: Object.fromEntries(maps.map(([slot, map]) => [slot, { url: fileOf(map, slot), ...TILED }])),
  };
  return `new UnityPass(await loadMaterial(${printer.value(material)}))`;
}

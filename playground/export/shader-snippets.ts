import { texturesOf } from '../../src/format/inputs.ts';
import { MATERIAL_VERSION } from '../../src/format/material.ts';
import type { CompiledShader } from '../../src/format/shader.ts';
import { PICTURE_TEXTURES, WAVE_TEXTURE } from '../../src/stage/settings.ts';
import type { Stage } from '../../src/stage/stage.ts';
import { toDataUrl } from '../work/media.ts';
import type { ShaderWork, StageName } from '../work/schema.ts';
import type { Preview } from '../workbench/preview.ts';
import { LIVELY_WATER } from '../workbench/suggest.ts';
import { imagesCode, literal, ON_FIRST_IMAGE, objectCode, threeProgram, valueEntries } from './code.ts';
import type { Snippets } from './dialog.ts';

export interface Look {
  shader: CompiledShader;
  keywords: string[];
  values: ShaderWork['values'];
  preview: Preview;
  stage: Stage;
}

/** A model stays behind, and a sphere takes its place. */
const SPHERE_VIEW = { camera: [0, 0, 1.25], target: [0, 0, 0] };

const RAIN = `const ripples = new RippleSurface(null, ${objectCode(valueEntries(LIVELY_WATER))});
material.set('${WAVE_TEXTURE}', ripples.texture);`;

const DROP_ON_SCREEN = `addEventListener('pointerdown', ({ clientX, clientY }) => {
  ripples.drop({ x: clientX / innerWidth, y: 1 - clientY / innerHeight });
});`;

const DROP_ON_MESH = `addEventListener('pointerdown', ({ clientX, clientY }) => {
  const ray = new THREE.Raycaster();
  ray.setFromCamera(new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight), camera);
  const [hit] = ray.intersectObject(mesh);
  if (hit) ripples.drop(hit);
});`;

/** In place of the pool, so that grabs and depth have something to show. */
const PROPS = `// Something to be seen beneath and through the shader. Put your own scene here.
const paint = (color) => new THREE.MeshLambertMaterial({ color, emissive: color, emissiveIntensity: 0.5 });
scene.add(new THREE.Mesh(new THREE.BoxGeometry(6, 0.1, 6).rotateX(0.2).translate(0, -0.72, 0), paint('#efe4cf')));
scene.add(new THREE.Mesh(new THREE.SphereGeometry(0.6).translate(-1.2, 0.1, 0.4), paint('#f2664b')));`;

/** three.js's nearest shapes. A screen is a pass, not a mesh. */
const GEOMETRIES: Record<Exclude<StageName, 'screen'>, string> = {
  quad: 'PlaneGeometry(1, 1)',
  sphere: 'SphereGeometry(0.5, 96, 48)',
  cube: 'BoxGeometry(1, 1, 1)',
  plane: 'PlaneGeometry(10, 10, 10, 10).rotateX(-Math.PI / 2)',
  grid: 'PlaneGeometry(10, 10, 200, 200).rotateX(-Math.PI / 2)',
  scene: 'PlaneGeometry(6, 6, 64, 64).rotateX(-Math.PI / 2)',
  model: 'SphereGeometry(0.5, 96, 48)',
};

/** Each snippet holds the compiled shader and its textures, so it needs no other file and no build step. */
export async function shaderSnippets(look: Look): Promise<Snippets> {
  const { slots, picture } = look.preview;
  const images = new Map<string, string>();
  for (const [name, { media }] of slots) images.set(name, await toDataUrl(media));
  // A pass takes what is behind it as its main texture.
  const main = look.preview.stage === 'screen' ? PICTURE_TEXTURES.find((name) => images.has(name)) : undefined;
  const backdrop = main ? images.get(main) : picture && (await toDataUrl(picture));
  return {
    page: { code: forPage(look, images), notes: pageNotes(look) },
    three: { code: forThree(look, images, backdrop), notes: threeNotes(look) },
    best: look.preview.stage === 'screen' && !look.preview.hasWater ? 'page' : 'three',
  };
}

function pageNotes({ shader, preview }: Look): string[] {
  const isBeyondPage = ([name, dimension]: [string, string]): boolean =>
    preview.slots.has(name) ? dimension !== '2d' : name.startsWith('_CameraDepth');
  const lacking = [...texturesOf(shader)].filter(isBeyondPage).map(([name]) => name);
  return [
    ON_FIRST_IMAGE,
    preview.stage !== 'screen' && 'A page is flat: for a mesh, a camera or your light, take three.js.',
    preview.hasWater && `${WAVE_TEXTURE} stays still on a page: for ripples, take three.js.`,
    lacking.length > 0 && `A page has no ${lacking.join(' or ')}.`,
    videoNote(preview),
  ].filter((note) => note !== false);
}

function threeNotes({ preview }: Look): string[] {
  return [
    preview.stage === 'scene' && 'A floor and a ball take the place of the pool.',
    preview.stage === 'model' && 'A sphere takes the place of your model.',
    videoNote(preview),
  ].filter((note) => note !== false);
}

function videoNote({ slots }: Preview): string | false {
  return [...slots.values()].some(({ media }) => media instanceof HTMLVideoElement) && 'A video is kept as one frame.';
}

function compiledCode(shader: CompiledShader): string {
  return `function compiled() {\n  return ${literal(shader)};\n}\n`;
}

const imageCode = (name: string): string => `images()[${literal(name)}]`;

function forPage({ shader, keywords, values }: Look, images: Map<string, string>): string {
  // On a page, the picture is the element's own.
  const others = [...images].filter(([name]) => !PICTURE_TEXTURES.includes(name));
  const textures = others.map(([name]): [string, string] => [name, imageCode(name)]);
  return `import { shader } from 'ripplelab';

const effect = shader(document.querySelector('img'), compiled(), {
  keywords: ${literal(keywords)},
  properties: ${objectCode([...valueEntries(values), ...textures], '  ')},
});

${others.length > 0 ? `${imagesCode(others)}\n` : ''}${compiledCode(shader)}`;
}

function forThree(look: Look, images: Map<string, string>, backdrop?: string): string {
  const { shader, keywords, values, preview, stage } = look;
  const textures = [...preview.slots].map(([name, { sampling }]): [string, string] => [
    name,
    objectCode([['url', imageCode(name)], ...valueEntries(sampling)], '    '),
  ]);
  const subject = `const material = await loadMaterial({
  version: ${MATERIAL_VERSION},
  shader: compiled(),
  queue: ${preview.material.renderQueue},
  keywords: ${literal(keywords)},
  values: ${objectCode(valueEntries(values), '  ')},
  textures: ${objectCode(textures, '  ')},
});`;
  const background = backdrop
    ? 'scene.background = new THREE.TextureLoader().load(images().backdrop);\nscene.background.colorSpace = THREE.SRGBColorSpace;'
    : "scene.background = new THREE.Color('#26363f');";
  const isPass = preview.subject.surfaces.length === 0;
  const placement = [
    background,
    preview.stage === 'scene' && PROPS,
    preview.stage === 'screen' || isPass
      ? 'const pass = new UnityPass(material, { scene, camera });'
      : `const mesh = new THREE.Mesh(new THREE.${GEOMETRIES[preview.stage]}, material);\nscene.add(mesh);`,
    preview.hasWater && (isPass ? DROP_ON_SCREEN : DROP_ON_MESH),
  ];
  const [x, y, z] = stage.subject.target;
  const view =
    preview.stage === 'model' ? SPHERE_VIEW : { camera: stage.camera.position.toArray(), target: [x, y, -z] };
  const program = threeProgram({
    ...view,
    imports: ['loadMaterial', ...(preview.hasWater ? ['RippleSurface'] : []), ...(isPass ? ['UnityPass'] : [])],
    subject: preview.hasWater ? `${subject}\n${RAIN}` : subject,
    update: preview.hasWater ? 'ripples.update(renderer);' : undefined,
    placement: placement.filter(Boolean).join('\n'),
    far: stage.camera.far,
    light: stage.light.position.toArray(),
    pass: isPass ? 'pass' : undefined,
    images: backdrop ? [...images, ['backdrop', backdrop]] : [...images],
  });
  return `${program}\n${compiledCode(shader)}`;
}

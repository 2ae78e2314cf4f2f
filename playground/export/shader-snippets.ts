import { MATERIAL_VERSION } from '../../src/format/material.ts';
import type { CompiledShader } from '../../src/format/shader.ts';
import { PICTURE_TEXTURES, WAVE_TEXTURE } from '../../src/stage/settings.ts';
import type { Stage } from '../../src/stage/stage.ts';
import { toDataUrl } from '../work/media.ts';
import type { ShaderWork, StageName } from '../work/schema.ts';
import { LIVELY_WATER } from '../workbench/suggest.ts';
import type { Dressed } from '../workbench/wardrobe.ts';
import { imagesCode, literal, objectCode, threeProgram, valueEntries } from './code.ts';
import type { Snippets } from './dialog.ts';

export interface Look {
  shader: CompiledShader;
  keywords: string[];
  values: ShaderWork['values'];
  dressed: Dressed;
  stage: Stage;
}

/** A model stays behind, and a sphere takes its place. */
const SPHERE_VIEW = { camera: [0, 0, 1.25], target: [0, 0, 0] };

const RAIN = `const ripples = new RippleSurface(null, ${objectCode(valueEntries(LIVELY_WATER))});
material.set('${WAVE_TEXTURE}', ripples.texture);`;

/** three.js's nearest shapes. A screen is a pass, not a mesh. */
const GEOMETRIES: Record<Exclude<StageName, 'screen'>, string> = {
  quad: 'PlaneGeometry(1, 1)',
  sphere: 'SphereGeometry(0.5, 96, 48)',
  cube: 'BoxGeometry(1, 1, 1)',
  plane: 'PlaneGeometry(10, 10, 10, 10).rotateX(-Math.PI / 2)',
  scene: 'PlaneGeometry(6, 6, 64, 64).rotateX(-Math.PI / 2)',
  model: 'SphereGeometry(0.5, 96, 48)',
};

/** Each snippet holds the compiled shader and its textures, so it needs no other file and no build step. */
export async function shaderSnippets(look: Look): Promise<Snippets> {
  const { slots, picture } = look.dressed;
  const images = new Map<string, string>();
  for (const [name, { media }] of slots) images.set(name, await toDataUrl(media));
  return { page: forPage(look, images), three: forThree(look, images, picture && (await toDataUrl(picture))) };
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
  const { shader, keywords, values, dressed, stage } = look;
  const textures = [...dressed.slots].map(([name, { sampling }]): [string, string] => [
    name,
    objectCode([['url', imageCode(name)], ...valueEntries(sampling)], '    '),
  ]);
  const subject = `const material = await loadMaterial({
  version: ${MATERIAL_VERSION},
  shader: compiled(),
  queue: ${dressed.material.renderQueue},
  keywords: ${literal(keywords)},
  values: ${objectCode(valueEntries(values), '  ')},
  textures: ${objectCode(textures, '  ')},
});`;
  const background = backdrop
    ? 'scene.background = new THREE.TextureLoader().load(images().backdrop);\nscene.background.colorSpace = THREE.SRGBColorSpace;'
    : "scene.background = new THREE.Color('#26363f');";
  const placement =
    dressed.stage === 'screen'
      ? 'const pass = new UnityPass(material, { scene, camera });'
      : `scene.add(new THREE.Mesh(new THREE.${GEOMETRIES[dressed.stage]}, material));`;
  const [x, y, z] = stage.subject.target;
  const isScreen = dressed.stage === 'screen';
  const view =
    dressed.stage === 'model' ? SPHERE_VIEW : { camera: stage.camera.position.toArray(), target: [x, y, -z] };
  const program = threeProgram({
    ...view,
    imports: ['loadMaterial', ...(dressed.hasWater ? ['RippleSurface'] : []), ...(isScreen ? ['UnityPass'] : [])],
    subject: dressed.hasWater ? `${subject}\n${RAIN}` : subject,
    update: dressed.hasWater ? 'ripples.update(renderer);' : undefined,
    placement: `${background}\n${placement}`,
    light: stage.light.position.toArray(),
    pass: isScreen ? 'pass' : undefined,
    images: backdrop ? [...images, ['backdrop', backdrop]] : [...images],
  });
  return `${program}\n${compiledCode(shader)}`;
}

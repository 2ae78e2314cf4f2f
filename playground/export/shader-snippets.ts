import type { PerspectiveCamera } from 'three';
import { texturesOf, uniformsOf } from '../../src/format/inputs.ts';
import { MATERIAL_VERSION } from '../../src/format/material.ts';
import type { CompiledShader } from '../../src/format/shader.ts';
import { DEFAULT_TEXELS, defaultTextureOf } from '../../src/material/default-textures.ts';
import { DEFAULT_AMBIENT, FIELD_OF_VIEW, type Triple, WAVE_TEXTURE } from '../../src/stage/settings.ts';
import { MAIN_TEXTURES } from '../../src/webgl/shader-painter.ts';
import type { Call, PageSetup } from '../tuner/page-setup.ts';
import { attachment } from '../work/attachments.ts';
import { encode, isVideo, sizeOf } from '../work/media.ts';
import { fadesOrCuts } from '../workbench/picture-use.ts';
import type { Preview } from '../workbench/preview.ts';
import type { Setup, Source } from '../workbench/setup.ts';
import { painted } from '../workbench/shelf.ts';
import { LIVELY_WATER } from '../workbench/suggest.ts';
import { NARROWEST_VIEW, waterSizeOf } from '../workbench/viewport.ts';
import { lines, literal, numbers, Printer, type Snippet } from './code.ts';
import { sceneryCode } from './scenery-code.ts';
import type { Snippets } from './snippet-view.ts';
import { dropOnClick, threeProgram } from './three-code.ts';
import { hidesColor, pngOf, webImage } from './web-image.ts';

type FileOf = (source: Source) => Promise<File>;

const DROP_ON_MESH = `renderer.domElement.addEventListener('pointerdown', ({ offsetX, offsetY }) => {
  const ray = new THREE.Raycaster();
  ray.setFromCamera(new THREE.Vector2((2 * offsetX) / width - 1, 1 - (2 * offsetY) / height), camera);
  const hit = ray.intersectObject(scene).find(({ object }) => object.material === material);
  if (hit) ripples.drop(hit);
});`;

/** Each snippet holds the compiled shader and the textures' own bytes, so it needs no other file and no build step. */
export function shaderSnippets(preview: Preview, camera: PerspectiveCamera): Snippets {
  const files = new Map<string, Promise<File>>();
  const load = async (source: Source): Promise<File> =>
    'file' in source
      ? attachment(source.file).then((file) => (isVideo(file) ? webImage(file) : file))
      : encode(painted(source), `${Object.values(source)[0]}.png`, 'image/png');
  const fileOf: FileOf = (source) => {
    const key = JSON.stringify(source);
    return files.get(key) ?? (files.set(key, load(source)).get(key) as Promise<File>);
  };
  const { stage, hasWater } = preview.setup;
  let page: Promise<PageSetup> | undefined;
  return {
    page: { setup: () => (page ??= pageSetup(preview, fileOf)), notes: pageNotes(preview) },
    three: () => threeSnippet(preview, camera, fileOf),
    best: stage === 'screen' && !hasWater ? 'page' : 'three',
  };
}

async function pageSetup({ setup, picture: media, shape }: Preview, fileOf: FileOf): Promise<PageSetup> {
  const { shader, keywords, values, textures, picture, backdrop } = setup;
  const own = 'file' in picture ? await attachment(picture.file) : undefined;
  const file = own && isVideo(own) ? own : await webImage(await fileOf(picture));
  const isClear = 'pattern' in backdrop && backdrop.pattern === 'clear';
  const fromElement = isVideo(file) || (await suitsElement(setup, file, isClear)) ? MAIN_TEXTURES : [];
  const properties: Record<string, unknown> = { ...values };
  const sampling: Record<string, unknown> = {};
  const dimensions = texturesOf(shader);
  for (const [name, slot] of Object.entries(textures)) {
    if (dimensions.get(name) !== '2d') continue;
    const { wrap, wrapV, filter, mipmaps, srgb } = slot.sampling;
    sampling[name] = { wrap, wrapV, filter, mipmaps, srgb };
    if (slot.source !== picture || !fromElement.includes(name))
      properties[name] = await webImage(await fileOf(slot.source), slot.sampling.import);
  }
  const emptied = MAIN_TEXTURES.filter((name) => dimensions.has(name) && !(name in textures));
  for (const name of emptied) properties[name] = defaultTexture(shader, name);
  const call: Call = { name: 'shader', compiled: shader, options: { keywords, properties, sampling } };
  const shown = media ?? shape;
  // A page draws over an element's picture unless the shader reads it, so here the element must have none.
  const isBare = isClear && !setup.pictureSlots.some((name) => fromElement.includes(name));
  return {
    picture: isBare ? undefined : file,
    size: shown ? sizeOf(shown) : [1600, 1000],
    isReshaped: false,
    extension: 0,
    behind: isClear ? await fileOf(backdrop) : undefined,
    calls: [call],
  };
}

/** Whether a page gives the stage's pixels if the main texture is the element's own picture, and not a file. */
async function suitsElement({ shader, values, stage }: Setup, picture: File, isClear: boolean): Promise<boolean> {
  const losesBackdrop = stage === 'screen' && !isClear && fadesOrCuts(shader, values);
  return !losesBackdrop && !(await hidesColor(picture));
}

function defaultTexture({ properties }: CompiledShader, name: string): File {
  const texel = DEFAULT_TEXELS[defaultTextureOf(properties.find((property) => property.name === name))];
  return pngOf({ width: 1, height: 1, data: new Uint8ClampedArray(texel) }, 'default.png');
}

function pageNotes(preview: Preview): string[] {
  const { shader, textures, stage, hasWater } = preview.setup;
  const isBeyondPage = ([name, dimension]: [string, string]): boolean =>
    name in textures ? dimension !== '2d' : name.startsWith('_CameraDepth');
  const lacking = [...texturesOf(shader)].filter(isBeyondPage).map(([name]) => name);
  const isLit = [...uniformsOf(shader).keys()].some((name) => /^_(WorldSpace|LightColor|MainLight)/.test(name));
  return [
    (stage !== 'screen' || isLit) &&
      'A page is flat, and has a light of its own: for the stage as it is, take three.js.',
    hasWater && `${WAVE_TEXTURE} stays still on a page: for ripples, take three.js.`,
    lacking.length > 0 && `A page has no ${lacking.join(' or ')}.`,
  ].filter((note) => note !== false);
}

const inThree = ([x, y, z]: Triple): string => numbers(x, y, -z);

async function threeSnippet(preview: Preview, camera: PerspectiveCamera, fileOf: FileOf): Promise<Snippet> {
  const { setup, subject, shape } = preview;
  const { shader, queue, keywords, values, hasWater, isOverlay } = setup;
  const printer = new Printer();
  const textures: Record<string, unknown> = {};
  for (const [name, { source, sampling }] of Object.entries(setup.textures))
    textures[name] = { ...sampling, url: await fileOf(source) };
  const asset = {
    version: MATERIAL_VERSION,
    shader: printer.data('compiled', shader),
    queue,
    keywords,
    values,
    textures,
  };
  const scenery = subject.object && (await sceneryCode(printer, preview));
  const { position, target } = setup.camera ?? { position: subject.camera, target: subject.target };
  const body = lines(
    `const material = await loadMaterial(${printer.value(asset)});`,
    scenery?.code,
    '',
    `const camera = new THREE.PerspectiveCamera(${FIELD_OF_VIEW}, width / height, ${numbers(camera.near, camera.far)});`,
    `camera.zoom = Math.min(1, camera.aspect / ${NARROWEST_VIEW});`,
    'camera.updateProjectionMatrix();',
    `camera.position.set(${inThree(position)});`,
    `camera.lookAt(${inThree(target)});`,
    "const sun = new THREE.DirectionalLight('white', 1);",
    `sun.position.set(${inThree(setup.light)}).setLength(20);`,
    `const ambient = new THREE.Color().setRGB(${numbers(...DEFAULT_AMBIENT)}, THREE.SRGBColorSpace);`,
    'scene.add(sun, new THREE.AmbientLight(ambient));',
    isOverlay && 'const pass = new UnityPass(material, { scene, camera });',
    hasWater &&
      lines(
        '',
        `const ripples = new RippleSurface(null, ${printer.value(LIVELY_WATER)});`,
        `ripples.setSize(${numbers(...waterSizeOf(preview))});`,
        'ripples.drop({ x: 0.5, y: 0.5 });',
        `material.set(${literal(WAVE_TEXTURE)}, ripples.texture);`,
        subject.surfaces.length > 0 ? DROP_ON_MESH : dropOnClick('ripples'),
      ),
  );
  const source = texturesOf(shader).has('_MainTex') ? 'null' : 'scene.background';
  const code = await threeProgram(printer, {
    names: [!scenery && 'blit', 'loadMaterial', hasWater && 'RippleSurface', isOverlay && 'UnityPass'],
    imports: scenery?.imports,
    shape: shape && sizeOf(shape),
    backdrop: subject.sky ? undefined : await webImage(await fileOf(setup.backdrop)),
    body,
    before: hasWater ? ['ripples.update(renderer);'] : [],
    after: isOverlay
      ? ['pass.apply(renderer);']
      : scenery
        ? []
        : [`blit(renderer, ${source}, null, material, { scene, camera });`],
  });
  const hasVideo = preview.loaded.some(({ media }) => media instanceof HTMLVideoElement);
  return { code, notes: hasVideo ? ['A video is kept as one frame.'] : [] };
}

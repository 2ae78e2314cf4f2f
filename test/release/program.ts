// A program in the types of release 0.1.0, which `npm run typecheck` holds every later release to. It is never run.
import { Mesh, type Texture, type WebGLRenderer } from 'three';
import { type CompileOptions, type CompileResult, compile } from '../../src/compiler/index.ts';
import * as page from '../../src/index.ts';
import ripplelab, { type PluginOptions } from '../../src/plugin/index.ts';
import * as scene from '../../src/three/index.ts';
import { UnityShaderLoader } from '../../src/three/loader/index.ts';

declare const element: Element | null;
declare const renderer: WebGLRenderer;
declare const texture: Texture;
declare const name: string;

// Options may be spelled out in whole, so a later member has to be optional.
const seaOptions: scene.SeaOptions = {
  ...{ waveHeight: 1, waveLength: 9, heading: 0, choppiness: 1, speed: 1, detail: 1, foam: 0, shoreFoam: 0 },
  ...{ shallowColor: '#fff', deepColor: 0, clarity: 8, refraction: 1, caustics: 1, reflection: 1, highlights: 1 },
  ...{ mirror: true, bedResolution: 1, rippleArea: 9, normalMap: null, foamMap: texture },
};
const distortOptions: page.DistortOptions = {
  turbulence: 1,
  amplitude: 1,
  flow: [0, 1],
  map: null,
  scale: 1,
  speed: 1,
};
const shaderOptions: page.ShaderOptions = { keywords: [], properties: { [name]: 1 }, speed: 1, transparent: false };
const pluginOptions: Required<Pick<PluginOptions, 'variants'>> = { variants: 'scene' };
const compileOptions: CompileOptions = { file: name, keywords: [], readFile: () => undefined };

const result: CompileResult = compile('', compileOptions);
const compiled = result.shader as page.CompiledShader;
const stored: page.CompiledShader = { version: 1, name, passes: [], properties: [], queue: 0, tags: {} };
const asset: scene.MaterialAsset = { version: 1, shader: stored, textures: {}, values: {} };
ripplelab.vite(pluginOptions);
ripplelab.rolldown();

type Start<Options> = (element: Element | null, options?: Partial<Options>) => page.EffectHandle<Options>;
function start<Options>(effect: Start<Options>, options: Partial<Options>): page.EffectHandle<Options> {
  const handle = effect(element, options);
  handle.set(options);
  return handle;
}
start<page.DistortOptions>(page.distort, distortOptions);
start<page.RipplesOptions>(page.ripples, { rain: 1 });
start<page.WavesOptions>(page.waves, { speed: 1 });
start(page.lit, { relief: 1 });
export const handles: [page.EffectHandle<page.ShaderOptions>, page.RipplesHandle, page.EffectHandle<page.SeaOptions>] =
  [page.shader(element, compiled, shaderOptions), page.ripples(element), page.sea(element)];

class Logged extends scene.UnityMaterial {
  override set(name: string, value: scene.UniformValue | null): this {
    return super.set(name, value);
  }
}
const properties: Record<string, scene.UniformValue | null> = { [name]: texture };
const materialOptions: scene.UnityMaterialOptions = { properties };
export const read: Record<string, scene.UniformValue | null> | undefined = materialOptions.properties;
const sea = new scene.Sea(seaOptions).set(seaOptions);
export const options: Readonly<scene.SeaOptions> = sea.options;
export const mesh: Mesh = sea;

const materials: scene.UnityMaterial[] = [
  new Logged(compiled, materialOptions).clone(),
  new scene.UnityMaterial(compiled, { properties: { _Color: [1, 0, 0, 1], _MainTex: null } }),
  new scene.SeaMaterial(seaOptions).set({ foam: 1 }).set('_Foam', 1),
  new scene.WavesMaterial({ map: texture }),
  new UnityShaderLoader().parse(''),
  await scene.loadMaterial(asset, materialOptions),
  sea.material,
];
for (const material of materials) {
  for (const name of material.names) material.set(name, material.get(name) ?? null).setTextureScale(name, 1, 1);
  scene.blit(renderer, texture, null, material);
  new scene.UnityPass(material).material.copy(material);
  new scene.RippleSurface(new Mesh(sea.geometry, material)).drop({ x: 0, y: 0 }, { radius: 1 });
}

import { GLSL_VERSION, withMainRenamed } from '../format/glsl.ts';
import { programsOf, texturesOf } from '../format/inputs.ts';
import type { CompiledShader, DrawPass, Program, ShaderInputs } from '../format/shader.ts';
import { upgradeShader } from '../format/upgrade.ts';
import { expectsSrgb } from '../material/default-textures.ts';
import { resolveState } from '../material/resolved-state.ts';
import { demand, type OptionSpecs, type OptionType } from '../runtime/options.ts';
import { createTimeUniforms, writeTimeUniforms } from '../runtime/time.ts';
import * as GL from './constants.ts';
import { toDrawable } from './declared-inputs.ts';
import type { Gpu } from './gpu.ts';
import { createLinearStage, linearAmbient } from './linear-stage.ts';
import { bindTexture, createMaps } from './maps.ts';
import { createMaterial, mapSources, type PageMaterial, type Properties, packValues } from './material.ts';
import type { Painter } from './painter.ts';
import { pictureCopy } from './picture-copy.ts';
import type { Texture, Values } from './program.ts';
import { type FlatState, flattenState, resetState } from './render-state.ts';
import { SAMPLING, type Sampling, samplersFor } from './sampling.ts';
import { sceneValues } from './scene.ts';

/** The options of `shader`. */
export interface ShaderOptions<Inputs extends ShaderInputs = ShaderInputs> {
  /** How fast `_Time` runs. 0 holds the picture still. */
  speed: number;
  /** Properties, uniforms and textures by their names in the shader. Each `set` adds to those already given. */
  properties: Properties<Inputs>;
  /** Keywords to turn on, besides those of `[Toggle]` and `[KeywordEnum]` properties. */
  keywords: readonly string[];
  /** Lets the page show through where a pass without `Blend` writes less than full alpha. */
  transparent: boolean;
  /** Textures to lay out as the element's own photo is, by its `object-fit` or background rules. */
  fit?: readonly string[];
  /** The wrap and filter of textures by name, as in their import settings. */
  sampling?: Record<string, Sampling>;
}

const NAMES: OptionType = {
  name: 'names',
  expected: 'a list of names',
  accepts: (value) => Array.isArray(value) && value.every((name) => typeof name === 'string'),
};

export const SHADER_OPTIONS: OptionSpecs<ShaderOptions> = {
  speed: { default: 1, min: 0, max: 100 },
  properties: {
    default: {},
    type: { name: 'properties', expected: 'an object', accepts: (value) => !!value && typeof value === 'object' },
  },
  keywords: { default: [], type: NAMES },
  transparent: { default: false },
  fit: { default: [], type: NAMES },
  sampling: { default: {}, type: SAMPLING },
};

/** What the picture is called as a material's texture, in the built-in pipeline and in URP. */
export const MAIN_TEXTURES = ['_MainTex', '_BaseMap', '_BlitTexture'];

const COPY = /* @__PURE__ */ pictureCopy('color.rgb *= color.a;');

/** An opaque pass's alpha means nothing in Unity, but on a page it would let what is behind show through. */
const ALPHA_FIXES = ['out_Target0.a=1.;', 'out_Target0=clamp(out_Target0,0.,1.);out_Target0.rgb*=out_Target0.a;'];

const fixedPrograms = /* @__PURE__ */ new WeakMap<Program, Program[]>();

type Step = () => void;

function withAlphaFixed(program: Program, transparent: boolean): Program {
  const fixed =
    fixedPrograms.get(program) ??
    ALPHA_FIXES.map((fix) => ({
      ...program,
      fragment: [GLSL_VERSION, withMainRenamed(program.fragment), `void main(){host_shaderMain();${fix}}`].join('\n'),
    }));
  fixedPrograms.set(program, fixed);
  return fixed[Number(transparent)];
}

function programOf(material: PageMaterial, pass: DrawPass): Program {
  return material.variantOf(pass, ['DIRECTIONAL']).program;
}

/** Draws any compiled shader over the whole picture, pass by pass. */
export function shaderPainter(stored: CompiledShader): Painter<ShaderOptions> {
  const shader = upgradeShader(stored);
  const maps = createMaps();
  const clock = createTimeUniforms();
  const readsTime = programsOf(shader).some(({ uniforms }) => uniforms.some(({ name }) => name in clock));
  const grabs = shader.passes.flatMap((pass) => (pass.kind === 'grab' ? (pass.texture ?? '_GrabTexture') : []));
  const supplied = [...MAIN_TEXTURES, ...grabs, '_CameraOpaqueTexture'];
  const passes = shader.passes.filter((pass) => pass.kind === 'grab' || pass.role === 'base');
  const materialFor = ({ properties, keywords }: ShaderOptions): PageMaterial =>
    createMaterial(shader, properties, keywords);

  return {
    name: 'shader',
    options: SHADER_OPTIONS,
    refine(options, previous) {
      options.properties = { ...previous?.properties, ...options.properties };
      const material = materialFor(options);
      for (const pass of passes) if (pass.kind === 'draw') programOf(material, pass);
      const textures = [...texturesOf(shader).keys()];
      for (const name of options.fit ?? []) {
        demand(textures.includes(name), 'shader', 'fit', `a list of its textures (${textures.join(', ')})`, name);
      }
      for (const name in options.sampling) {
        demand(textures.includes(name), 'shader', 'sampling', `keyed by its textures (${textures.join(', ')})`, name);
      }
    },
    load: (options) => maps.load(mapSources(materialFor(options), supplied)),
    prepare(gpu, original, options, { fit }) {
      const material = materialFor(options);
      const linear = shader.colorSpace === 'linear' ? createLinearStage(gpu, original) : undefined;
      const { picture = original, target } = linear ?? {};
      const scene = sceneValues(gpu);
      const values: Values = { ...scene, ...(linear && linearAmbient(scene)), ...clock, host_picture: picture };
      for (const name of supplied) bindTexture(values, name, picture);
      maps.bind(gpu, values, (name) => ({
        fit: options.fit?.includes(name) ? fit : undefined,
        isSrgb: linear && (options.sampling?.[name]?.srgb ?? expectsSrgb(material.properties.get(name))),
      }));

      const steps: Step[] = [];
      for (const pass of passes) {
        if (pass.kind === 'grab') {
          // Until something is drawn, the screen is the picture.
          if (steps.length > 0) steps.push(grabStep(gpu, values, pass.texture ?? '_GrabTexture', target));
          continue;
        }
        const state = flattenState(resolveState(pass.state, material));
        if (!state.isVisible) continue;
        const program = programOf(material, pass);
        if (steps.length === 0) steps.push(backdropStep(gpu, values, program, state, target));
        const drawn = state.isOpaque ? withAlphaFixed(program, options.transparent) : program;
        const samplers = samplersFor(gpu.gl, program, options.sampling ?? {}, (name) => values[name] === picture);
        steps.push(drawStep(gpu, { ...values, ...packValues(material, program) }, drawn, state, samplers, target));
      }
      if (steps.length === 0) steps.push(() => gpu.draw(COPY, values, target));

      return (time, delta) => {
        writeTimeUniforms(clock, time, delta);
        linear?.begin();
        for (let i = 0; i < steps.length; i++) steps[i]();
        linear?.end();
      };
    },
    isMoving: ({ speed }) => readsTime && speed > 0,
    still: { speed: 0 },
    uncovers: () => true,
    plainPicture: true,
  };
}

/** A shader that draws the picture itself starts from nothing. Any other is drawn over the picture. */
function backdropStep(gpu: Gpu, values: Values, first: Program, state: FlatState, target?: Texture): Step {
  const readsPicture = first.samplers.some(
    ({ name }) => MAIN_TEXTURES.includes(name) && values[name] === values.host_picture,
  );
  const coversAll = state.isOpaque && !first.discards;
  if (coversAll || (readsPicture && (state.isOpaque || state.isLayer))) return () => gpu.clear(target);
  return () => gpu.draw(COPY, values, target);
}

/** Copies from where the pass before it drew. */
function grabStep(gpu: Gpu, values: Values, name: string, target?: Texture): Step {
  const { gl, width, height } = gpu;
  const texture = gpu.target(`grab ${name}`, width, height, target ? GL.SRGB8_ALPHA8 : GL.RGBA8, GL.LINEAR);
  bindTexture(values, name, texture);
  return () => {
    gl.bindTexture(GL.TEXTURE_2D, texture.handle);
    gl.copyTexSubImage2D(GL.TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
  };
}

function drawStep(
  gpu: Gpu,
  values: Values,
  program: Program,
  state: FlatState,
  samplers: (WebGLSampler | null)[],
  target?: Texture,
): Step {
  const drawable = toDrawable(program);
  return () => {
    state.apply(gpu.gl);
    for (let unit = 0; unit < samplers.length; unit++) gpu.gl.bindSampler(unit, samplers[unit]);
    try {
      gpu.draw(drawable, values, target);
    } finally {
      resetState(gpu.gl);
      for (let unit = 0; unit < samplers.length; unit++) gpu.gl.bindSampler(unit, null);
    }
  };
}

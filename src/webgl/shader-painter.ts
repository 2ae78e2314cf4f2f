import type { LeanProgram } from '../effects/effect.ts';
import { programsOf } from '../format/inputs.ts';
import { findVariant } from '../format/keywords.ts';
import type { CompiledShader, DrawPass, Program } from '../format/shader.ts';
import { upgradeShader } from '../format/upgrade.ts';
import { type OptionSpecs, resolveOptions } from '../runtime/options.ts';
import { createTimeUniforms, writeTimeUniforms } from '../runtime/time.ts';
import * as GL from './constants.ts';
import { toDrawable } from './declared-inputs.ts';
import type { Gpu } from './gpu.ts';
import { bindTexture, createMaps } from './maps.ts';
import { checkProperties, mapSources, numericValues, type Properties, propertyKeywords } from './material.ts';
import type { Painter } from './painter.ts';
import type { Texture, Values } from './program.ts';
import { type FlatState, flattenState, resetState } from './render-state.ts';
import { sceneValues } from './scene.ts';

export interface ShaderOptions {
  /** How fast `_Time` runs. 0 holds the picture still. */
  speed: number;
  /** Properties, uniforms and textures by their names in the shader. Each `set` adds to those already given. */
  properties: Properties;
  /** Keywords to turn on, besides those of `[Toggle]` and `[KeywordEnum]` properties. */
  keywords: readonly string[];
  /** Lets the page show through where a pass without `Blend` writes less than full alpha. */
  transparent: boolean;
}

const OPTIONS: OptionSpecs<ShaderOptions> = {
  speed: { default: 1, min: 0, max: 100 },
  properties: {
    default: {},
    type: { name: 'properties', expected: 'an object', accepts: (value) => !!value && typeof value === 'object' },
  },
  keywords: {
    default: [],
    type: {
      name: 'keywords',
      expected: 'a list of names',
      accepts: (value) => Array.isArray(value) && value.every((keyword) => typeof keyword === 'string'),
    },
  },
  transparent: { default: false },
};

/** What the picture is called as a material's texture, in the built-in pipeline and in URP. */
const MAIN_TEXTURES = ['_MainTex', '_BaseMap', '_BlitTexture'];

const COPY: LeanProgram = {
  vertex: '#version 300 es\nin vec4 in_POSITION;void main(){gl_Position=vec4(in_POSITION.xy*2.-1.,0,1);}',
  fragment:
    '#version 300 es\nprecision highp float;uniform sampler2D host_picture;out vec4 color;void main(){color=texelFetch(host_picture,ivec2(gl_FragCoord),0);color.rgb*=color.a;}',
};

/** An opaque pass's alpha means nothing in Unity, but on a page it would let what is behind show through. */
const ALPHA_FIXES = ['out_Target0.a=1.;', 'out_Target0=clamp(out_Target0,0.,1.);out_Target0.rgb*=out_Target0.a;'];

const fixedPrograms = /* @__PURE__ */ new WeakMap<Program, Program[]>();

function withAlphaFixed(program: Program, transparent: boolean): Program {
  if (!program.fragment.includes('out_Target0')) return program;
  const fixed =
    fixedPrograms.get(program) ??
    ALPHA_FIXES.map((fix) => ({
      ...program,
      fragment: `${program.fragment.replace(/\bvoid main\(/, 'void host_main(')}\nvoid main(){host_main();${fix}}`,
    }));
  fixedPrograms.set(program, fixed);
  return fixed[Number(transparent)];
}

function chooseProgram(pass: DrawPass, keywords: string[]): Program {
  const variant = findVariant(pass, new Set(['DIRECTIONAL', ...keywords]));
  if (!variant) throw new Error(`ripplelab: shader: it was not compiled for the keywords [${keywords.join(', ')}]`);
  return variant.program;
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
  const keywordsOf = ({ properties, keywords }: ShaderOptions): string[] => [
    ...propertyKeywords(shader, numericValues(shader, properties)),
    ...keywords,
  ];

  return {
    name: 'shader',
    resolve(changes, current) {
      const options = resolveOptions('shader', OPTIONS, changes, current);
      options.properties = { ...current?.properties, ...options.properties };
      checkProperties(shader, options.properties);
      for (const pass of passes) if (pass.kind === 'draw') chooseProgram(pass, keywordsOf(options));
      return options;
    },
    load: ({ properties }) => maps.load(mapSources(shader, properties, supplied)),
    prepare(gpu, picture, options) {
      let values: Values = {
        ...sceneValues(gpu),
        ...clock,
        ...numericValues(shader, options.properties),
        host_picture: picture,
      };
      for (const name of supplied) bindTexture(values, name, picture);
      maps.bind(gpu, values);

      const steps: (() => void)[] = [];
      for (const pass of passes) {
        if (pass.kind === 'grab') {
          // Until something is drawn, the screen is the picture.
          if (steps.length === 0) continue;
          values = { ...values };
          steps.push(grabStep(gpu, values, pass.texture ?? '_GrabTexture'));
          continue;
        }
        const state = flattenState(pass.state, values);
        if (!state.isVisible) continue;
        const program = chooseProgram(pass, keywordsOf(options));
        if (steps.length === 0) steps.push(backdropStep(gpu, values, picture, program, state));
        steps.push(
          drawStep(gpu, values, state.isOpaque ? withAlphaFixed(program, options.transparent) : program, state),
        );
      }
      if (steps.length === 0) steps.push(() => gpu.draw(COPY, values));

      return (time, delta) => {
        writeTimeUniforms(clock, time, delta);
        for (let i = 0; i < steps.length; i++) steps[i]();
      };
    },
    isMoving: ({ speed }) => readsTime && speed > 0,
    still: { speed: 0 },
    plainPicture: true,
  };
}

/** A shader that draws the picture itself starts from nothing. Any other is drawn over the picture. */
function backdropStep(gpu: Gpu, values: Values, picture: Texture, first: Program, state: FlatState): () => void {
  const readsPicture = first.samplers.some(({ name }) => MAIN_TEXTURES.includes(name) && values[name] === picture);
  const coversAll = state.isOpaque && !first.fragment.includes('discard');
  if (coversAll || (readsPicture && (state.isOpaque || state.isLayer))) return () => gpu.clear();
  return () => gpu.draw(COPY, values);
}

function grabStep(gpu: Gpu, values: Values, name: string): () => void {
  const { gl, width, height } = gpu;
  const texture = gpu.target(`grab ${name}`, width, height, GL.RGBA8, GL.LINEAR);
  bindTexture(values, name, texture);
  return () => {
    gl.bindTexture(GL.TEXTURE_2D, texture.handle);
    gl.copyTexSubImage2D(GL.TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
  };
}

function drawStep(gpu: Gpu, values: Values, program: Program, state: FlatState): () => void {
  const drawable = toDrawable(program);
  return () => {
    state.apply(gpu.gl);
    try {
      gpu.draw(drawable, values);
    } finally {
      resetState(gpu.gl);
    }
  };
}

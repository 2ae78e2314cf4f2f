import {
  gridSize,
  type RippleBackend,
  type RippleField,
  SLOPES,
  SPLASH,
  STEP,
  simulationProgram,
} from '../effects/ripples/field.ts';
import { programs } from '../effects/ripples/ripples.shader?compiled';
import { RIPPLES_OPTIONS, type RipplesOptions, ripplesUniforms } from '../effects/ripples/ripples.ts';
import { resolveOptions } from '../runtime/options.ts';
import * as GL from './constants.ts';
import type { Gpu } from './gpu.ts';
import { type Painter, texelSize } from './painter.ts';
import type { Texture } from './program.ts';

/** The simulation's textures, 16 bytes for each cell. All are formats that every WebGL2 device can draw into. */
export interface Water {
  _State: Texture;
  spare: Texture;
  _Splash: Texture;
  _WaveTex: Texture;
}

export function createWater(gpu: Gpu, columns: number, rows: number): Water {
  return {
    _State: gpu.target('state', columns, rows, GL.RGBA8, GL.NEAREST),
    spare: gpu.target('spare', columns, rows, GL.RGBA8, GL.NEAREST),
    _Splash: gpu.target('splash', columns, rows, GL.RGB10_A2, GL.NEAREST),
    _WaveTex: gpu.target('waves', columns, rows, GL.RGB10_A2, GL.LINEAR),
  };
}

export function createBackend(gpu: Gpu, water: Water, damping: number): RippleBackend {
  const { gl } = gpu;
  const values = { ...water, _Cell: texelSize(water._State), _Damping: damping, _Blend: new Float32Array(2) };
  const held = {};
  return {
    step(drops, vertexCount) {
      if (vertexCount) {
        gl.enable(GL.BLEND);
        gl.blendFunc(GL.ONE, GL.ONE);
        gpu.draw(simulationProgram(SPLASH), values, water._Splash, drops, vertexCount);
        gl.disable(GL.BLEND);
      }
      gpu.draw(simulationProgram(STEP), values, water.spare);
      if (vertexCount) gpu.clear(water._Splash);

      // The textures trade places under their names, so that the state outlives this backend.
      Object.assign(held, water.spare);
      Object.assign(water.spare, water._State);
      Object.assign(water._State, held);
    },
    clear: () => gpu.clear(water._State),
    finish(blend, fade) {
      values._Blend[0] = blend;
      values._Blend[1] = fade;
      gpu.draw(simulationProgram(SLOPES), values, water._WaveTex);
    },
  };
}

export function ripplesPainter(field: RippleField): Painter<RipplesOptions> {
  const name = 'ripples';
  return {
    name,
    resolve: (changes, current) => resolveOptions(name, RIPPLES_OPTIONS, changes, current),
    prepare(gpu, picture, options, width, height) {
      const [columns, rows] = gridSize(options, width, height);
      const water = createWater(gpu, columns, rows);
      const backend = createBackend(gpu, water, options.damping);
      const values = {
        ...ripplesUniforms(options),
        _MainTex: picture,
        _WaveTex: water._WaveTex,
        _WaveTex_TexelSize: texelSize(water._WaveTex),
      };
      return (time) => {
        field.advance(time, options, backend);
        gpu.draw(programs[0], values);
      };
    },
    isMoving: field.isMoving,
    still: { rain: 0 },
    settles: true,
  };
}

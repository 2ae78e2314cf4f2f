// The ripple simulation's textures and draws.
import { type RippleBackend, SLOPES, SPLASH, STEP, simulationProgram } from '../effects/ripples/field.ts';
import * as GL from './constants.ts';
import type { Gpu } from './gpu.ts';
import { texelSize } from './painter.ts';
import type { Texture } from './program.ts';

/** 16 bytes for each cell. All are formats that every WebGL2 device can draw into. */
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

export function createBackend(gpu: Gpu, water: Water, damping: number, hasShore = false): RippleBackend {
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
      if (vertexCount) {
        // Blue holds the shore, but clearing only part of a texel is slower.
        gl.colorMask(true, true, !hasShore, !hasShore);
        gpu.clear(water._Splash);
        gl.colorMask(true, true, true, true);
      }

      // The textures trade places under their names, so that the state outlives this backend.
      Object.assign(held, water.spare);
      Object.assign(water.spare, water._State);
      Object.assign(water._State, held);
    },
    clear() {
      gpu.clear(water._State);
      gpu.clear(water.spare);
    },
    finish(blend, fade) {
      values._Blend[0] = blend;
      values._Blend[1] = fade;
      gpu.draw(simulationProgram(SLOPES), values, water._WaveTex);
    },
  };
}

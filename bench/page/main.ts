// Runs every section, or those named by `?only=a,b`, and prints as it goes. The last line is DONE.

import { floats, sea, seaFootprint } from '../sea/sections.ts';
import { effects } from './effects.ts';
import { firstFrame, memory, mounting } from './footprint.ts';
import { area, crowd, oneDrop, peer, scaling, stack } from './ripples.ts';
import { meshes } from './scenes.ts';
import { step } from './step.ts';
import { print } from './timing.ts';

const SECTIONS = {
  firstFrame,
  mounting,
  peer,
  oneDrop,
  area,
  stack,
  crowd,
  scaling,
  step,
  effects,
  memory,
  seaFootprint,
  sea,
  floats,
  meshes,
};

async function run(): Promise<void> {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2') as WebGL2RenderingContext;
  print(gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  const only = new URLSearchParams(location.search).get('only')?.split(',');
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (only && !only.includes(name)) continue;
    print(`== ${name}`);
    try {
      await section();
    } catch (error) {
      print(`FAILED: ${error}`);
    }
  }
}

run().finally(() => print('DONE'));

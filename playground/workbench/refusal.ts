import { Vector4 } from 'three';
import type { Size } from '../../src/stage/job.ts';
import type { Stage } from '../../src/stage/stage.ts';
import type { UnityMaterial } from '../../src/three/index.ts';
import { LOOP_PROBE, MOST_ROUNDS } from '../editor/loop-guard.ts';

/** Few enough pixels that they can all use up their rounds in a moment, even with no GPU. */
const PROBE_SIDE = 16;

export const ENDLESS_LOOP = `a loop runs more than ${MOST_ROUNDS.toLocaleString('en')} times for one pixel, and may have no end`;

/** Why the browser would not link each material. It says so only the first time that it is asked. */
const linkLogs = new WeakMap<UnityMaterial, string>();

/** Runs `draw`, which shows the stage's material, unless that must not be drawn. Gives the reason if it was not. */
export function drawOrRefuse(
  stage: Stage,
  material: UnityMaterial,
  time: number,
  draw: () => void,
): string | undefined {
  stage.renderer.debug.onShaderError = (gl, program, ...stages) => {
    const logs = [...stages.map((stage) => gl.getShaderInfoLog(stage)), gl.getProgramInfoLog(program)];
    linkLogs.set(material, logs.join(' ').replaceAll('\0', '').trim());
  };
  if (loopsTooLong(stage, material, time)) return ENDLESS_LOOP;
  draw();
  return linkLogs.has(material) ? `this browser cannot run the shader: ${linkLogs.get(material)}` : undefined;
}

/** It tries a few pixels, and then, if `isThorough`, all. The canvas must be drawn again afterwards. */
export function loopsTooLong(stage: Stage, material: UnityMaterial, time: number, isThorough = false): boolean {
  if (!material.has(LOOP_PROBE)) return false;
  const { width, height } = stage.renderer.domElement;
  if (probe(stage, material, time, [PROBE_SIDE, PROBE_SIDE])) return true;
  return isThorough && probe(stage, material, time, [width, height]);
}

function probe(stage: Stage, material: UnityMaterial, time: number, [width, height]: Size): boolean {
  const { renderer } = stage;
  const gl = renderer.getContext();
  const viewport = renderer.getViewport(new Vector4());
  renderer.setViewport(0, 0, width, height);
  const [marked, bare] = [1, 2].map((mode) => {
    const pixels = new Uint32Array(width * height);
    material.set(LOOP_PROBE, mode);
    stage.draw(time);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
    return pixels;
  });
  material.set(LOOP_PROBE, 0);
  renderer.setViewport(viewport);
  return marked.some((pixel, at) => pixel !== bare[at]);
}

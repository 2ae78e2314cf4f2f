// Each compiled effect against the same maths written in GLSL. Both get the very same uniforms and textures.

import { WHOLE } from '../../src/effects/area.ts';
import { type AnyOptions, EFFECTS, type EffectName } from '../../src/effects/catalog.ts';
import { createRippleField } from '../../src/effects/ripples/field.ts';
import { resolveOptions } from '../../src/runtime/options.ts';
import * as GL from '../../src/webgl/constants.ts';
import { destroyDevice } from '../../src/webgl/device.ts';
import type { Gpu } from '../../src/webgl/gpu.ts';
import { painterFor } from '../../src/webgl/offline.ts';
import { handwritten } from './handwritten.ts';
import { paintPicture, UHD } from './stage.ts';
import { openGpu } from './step.ts';
import { drain, print, race } from './timing.ts';

const OPTIONS: Partial<Record<EffectName, AnyOptions>> = { ripples: { rain: 60 }, sprite: { columns: 4, rows: 2 } };

function middleRows({ gl, width, height }: Gpu): Uint8Array {
  const pixels = new Uint8Array(width * 64 * 4);
  gl.readPixels(0, height / 2, width, 64, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

export async function effects(): Promise<void> {
  const { device, gpu } = openGpu(UHD);
  const picture = gpu.upload('picture', paintPicture(UHD[0], UHD[1]), GL.MIRRORED_REPEAT);
  for (const name of (Object.keys(EFFECTS) as EffectName[]).filter((each) => each in handwritten)) {
    const painter = painterFor(name, createRippleField());
    const options: AnyOptions = resolveOptions(name, painter.options, OPTIONS[name]);
    await painter.load?.(options);

    const calls: Parameters<Gpu['draw']>[] = [];
    const recording: Gpu = {
      ...gpu,
      draw(...call) {
        calls.push(call);
        gpu.draw(...call);
      },
    };
    painter.prepare(recording, picture, options, { width: UHD[0], height: UHD[1], photo: WHOLE })(0.7, 0, 0.7);
    const [compiled, values] = calls[calls.length - 1];
    const expected = middleRows(gpu);
    gpu.draw(handwritten[name], values);
    const gap = middleRows(gpu).reduce((sum, byte, i) => sum + Math.abs(byte - expected[i]), 0) / expected.length;
    if (gap > 0.1) throw new Error(`the GLSL for ${name} is not the same maths: it is off by ${gap} levels on average`);
    print(`${name}, 4K | mean difference | ${gap.toFixed(4)} levels`);

    const wait = (): void => drain(gpu.gl);
    await race(`${name}, 4K`, {
      GLSL: { draw: () => gpu.draw(handwritten[name], values), wait },
      compiled: { draw: () => gpu.draw(compiled, values), wait },
    });
  }
  destroyDevice(device);
}

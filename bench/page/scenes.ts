// The three.js host.
import { CONTENDERS, stage, VIEWS } from '../sea/contenders.ts';
import { measure } from '../three/meshes.ts';
import { print, race } from './timing.ts';

export async function sea(): Promise<void> {
  const names = Object.keys(CONTENDERS) as (keyof typeof CONTENDERS)[];
  for (const view of Object.keys(VIEWS) as (keyof typeof VIEWS)[]) {
    await race(`${view}, 1080p`, Object.fromEntries(names.map((name) => [name, stage(name, view)])));
  }
}

export function meshes(): void {
  for (const [materials, geometries] of [
    [1, 1],
    [1, 1000],
    [1000, 1],
  ]) {
    const { unity, three } = measure(materials, geometries);
    const times = `ShaderMaterial ${three.toFixed(2)} ms | ours ${unity.toFixed(2)} ms`;
    print(
      `1,000 meshes, ${materials} materials, ${geometries} geometries, CPU | ${times} | ${(unity / three).toFixed(2)}×`,
    );
  }
}

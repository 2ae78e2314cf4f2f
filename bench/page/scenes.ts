// The three.js host.
import { measure } from '../three/meshes.ts';
import { print } from './timing.ts';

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

import { expect, test } from 'vitest';
import { foamMap } from '../../src/effects/maps/foam.ts';
import { noiseMap } from '../../src/effects/maps/noise.ts';
import { plasterNormals } from '../../src/effects/maps/plaster-normals.ts';
import { waterNormals } from '../../src/effects/maps/water-normals.ts';

test.each([foamMap, noiseMap, plasterNormals, waterNormals])('%o tiles without a seam', (make) => {
  const { width: size, pixels } = make();
  for (const channel of [0, 1, 2]) {
    const across = (line, i) => pixels[(i * size + (line % size)) * 4 + channel];
    const down = (line, i) => pixels[((line % size) * size + i) * 4 + channel];
    for (const texel of [across, down]) {
      const lines = Array.from({ length: size }, (_, i) => i);
      const jumps = lines.map((line) =>
        lines.reduce((sum, i) => sum + Math.abs(texel(line, i) - texel(line + 1, i)), 0),
      );
      const seam = jumps.pop();
      expect(seam).toBeGreaterThan(0);
      expect(seam).toBeLessThanOrEqual(Math.max(...jumps) * 1.1);
    }
  }
});

test.each([plasterNormals, waterNormals])('%o holds unit normals that face outward', (make) => {
  const { pixels } = make();
  for (let i = 0; i < pixels.length; i += 4 * 97) {
    const normal = [...pixels.subarray(i, i + 3)].map((byte) => byte / 127.5 - 1);
    expect(Math.hypot(...normal)).toBeCloseTo(1, 1);
    expect(normal[2]).toBeGreaterThan(0.5);
  }
});

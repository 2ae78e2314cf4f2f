import { AREA_OPTIONS, type AreaOptions, perspectiveOf } from '../effects/area.ts';
import { gridSize, type RippleBackend, type RippleField, SHORE, simulationProgram } from '../effects/ripples/field.ts';
import { programs } from '../effects/ripples/ripples.shader?compiled';
import { RIPPLES_OPTIONS, type RipplesOptions, ripplesUniforms } from '../effects/ripples/ripples.ts';
import { programs as simulation } from '../effects/ripples/simulation.shader?compiled';
import { EVERYWHERE } from './gpu.ts';
import { confinedVariant, createMask } from './mask.ts';
import { type Painter, texelSize } from './painter.ts';
import type { Texture } from './program.ts';
import { createBackend, createWater } from './simulation.ts';

/** Below a horizon, the grid ends where things are this share of their nearest size. Rings there are about a pixel apart. */
const FARTHEST = 1 / 5;
const MAX_CELLS = 2048;
/** Cells in a step. */
const WAVE_SPEED = 0.87;
const NOWHERE = [1, 1, 0, 0];

const clamp = (value: number): number => Math.max(0, Math.min(1, value));

export function ripplesPainter(field: RippleField): Painter<RipplesOptions & AreaOptions> {
  const mask = createMask();
  /** The part of the grid that waves can have reached. Nothing else is stepped, or drawn over the page's own picture. */
  const disturbed = Float32Array.from(NOWHERE);
  const shown = new Float32Array(4);
  let lastWater: Texture | undefined;

  function disturb(left: number, bottom: number, right: number, top: number): void {
    disturbed[0] = clamp(Math.min(disturbed[0], left));
    disturbed[1] = clamp(Math.min(disturbed[1], bottom));
    disturbed[2] = clamp(Math.max(disturbed[2], right));
    disturbed[3] = clamp(Math.max(disturbed[3], top));
  }

  return {
    name: 'ripples',
    options: { ...RIPPLES_OPTIONS, ...AREA_OPTIONS },
    load: mask.load,
    prepare(gpu, picture, options, layout) {
      // The grid lies on the water's plane. It is `across` pictures wide, which its far edge needs, and `deep` high.
      const { tilt, flattening } = perspectiveOf(options.horizon, layout);
      const across = 1 / Math.max(1 - tilt, FARTHEST);
      const deep = tilt ? (across - 1) / tilt : 1;
      // Cells are up to twice as large at the near edge, which gives them their usual size half-way to the horizon.
      const [flatColumns, flatRows] = gridSize(options, layout.width, layout.height);
      const wanted = [flatColumns * across, flatRows * deep * flattening];
      const cellSize = Math.max(across ** 0.4, Math.max(...wanted) / MAX_CELLS);
      const [columns, rows] = wanted.map((cells) => Math.max(3, Math.round(cells / cellSize)));

      const water = createWater(gpu, columns, rows);
      if (water._WaveTex !== lastWater) disturbed.set(NOWHERE);
      lastWater = water._WaveTex;
      const whole = createBackend(gpu, water, options.damping, !!confinedVariant(options));
      const values = {
        ...ripplesUniforms(options),
        ...mask.values(gpu, layout),
        _Plane: [tilt, 1 / across, 1 / deep, 0],
        // Faint optics leave more of the picture beneath as it is.
        _Opacity: layout.isOverlay ? [400 * (options.refraction + options.highlights + options.caustics), 0] : [0, 1],
        _MainTex: picture,
        _WaveTex: water._WaveTex,
        _WaveTex_TexelSize: texelSize(water._WaveTex),
      };
      const program = programs[confinedVariant(options)];
      [...simulation, program].forEach(gpu.link);

      const backend: RippleBackend = {
        ...whole,
        step(drops, vertexCount) {
          for (let at = 0; at < vertexCount * 4; at += 4) {
            const nearness = Math.max(1 - drops[at + 1] * tilt, 1e-3);
            const x = (drops[at] - 0.5) / nearness / across + 0.5;
            const y = drops[at + 1] / nearness / deep;
            const radius = Math.abs(drops[at + 2]) + 2;
            drops[at] = x;
            drops[at + 1] = y;
            disturb(x - radius / columns, y - radius / rows, x + radius / columns, y + radius / rows);
          }
          for (let side = 0; side < 4; side++) {
            disturbed[side] = clamp(
              disturbed[side] + (side < 2 ? -WAVE_SPEED : WAVE_SPEED) / (side % 2 ? rows : columns),
            );
          }
          whole.step(drops, vertexCount);
        },
        clear() {
          whole.clear();
          whole.finish(0, 0);
          disturbed.set(NOWHERE);
        },
      };

      let isFirst = true;
      return (time) => {
        if (isFirst) {
          gpu.draw(simulationProgram(SHORE), values, water._Splash);
          whole.finish(0, 0);
          isFirst = false;
        }
        gpu.region = disturbed;
        field.advance(time, options, backend);

        // The disturbed part, as the picture shows it: its near edge looks wider than its far edge.
        const near = 1 / (1 + disturbed[1] * deep * tilt);
        const far = 1 / (1 + disturbed[3] * deep * tilt);
        shown[0] = 0.5 + (disturbed[0] - 0.5) * across * (disturbed[0] < 0.5 ? near : far);
        shown[1] = disturbed[1] * deep * near;
        shown[2] = 0.5 + (disturbed[2] - 0.5) * across * (disturbed[2] > 0.5 ? near : far);
        shown[3] = disturbed[3] * deep * far;
        gpu.region = layout.isOverlay ? shown : EVERYWHERE;
        gpu.draw(program, values);
        gpu.region = EVERYWHERE;
      };
    },
    isMoving: field.isMoving,
    still: { rain: 0 },
    settles: true,
    refracts: true,
  };
}

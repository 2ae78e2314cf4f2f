import type { AreaOptions, Layout, Polygon } from '../effects/area.ts';
import * as GL from './constants.ts';
import { createContext } from './device.ts';
import type { Gpu } from './gpu.ts';
import { loadStill, type Still } from './load-image.ts';
import type { Values } from './program.ts';

/** Texels along each side of a polygon's mask: about one for each pixel of a photo that fills a screen. */
const POLYGON_SIZE = 2048;

/** An effect's `mask`, as water.cginc reads it. It covers the photo, so no change of layout has to draw it again. */
export interface Mask {
  /** If the new mask fails, the old one stays. */
  load(options: AreaOptions): Promise<void>;
  values(gpu: Gpu, layout: Layout): Values;
}

export function createMask(): Mask {
  let wanted: AreaOptions['mask'] = null;
  let loading: Promise<Still> | Still | undefined;
  let image: Still | undefined;
  const white = new ImageData(new Uint8ClampedArray(4).fill(255), 1);
  return {
    async load({ mask }) {
      if (mask !== wanted) {
        wanted = mask;
        loading = mask === null ? undefined : isPolygon(mask) ? fill(mask) : loadStill(mask);
      }
      const loaded = await loading;
      if (mask === wanted) image = loaded;
    },
    values: (gpu, { photo: [x, y, width, height] }) => ({
      _Mask: gpu.map('mask', image ?? white, GL.CLAMP_TO_EDGE),
      _Mask_ST: image ? [1 / width, 1 / height, -x / width, -y / height] : [0, 0, 0, 0],
    }),
  };
}

/** Which of a water shader's two variants to draw: the second has the keyword `_CONFINED`. */
export const confinedVariant = ({ mask, horizon }: AreaOptions): number => Number(mask !== null || horizon !== null);

const isPolygon = Array.isArray as (mask: unknown) => mask is Polygon;

function fill(polygon: Polygon): HTMLCanvasElement {
  const context = createContext(POLYGON_SIZE, POLYGON_SIZE);
  for (const [u, v] of polygon) context.lineTo(u * POLYGON_SIZE, (1 - v) * POLYGON_SIZE);
  // Opaque black, so that the mipmaps average one channel and not two.
  context.fillRect(0, 0, POLYGON_SIZE, POLYGON_SIZE);
  context.fillStyle = 'white';
  context.fill();
  return context.canvas;
}

// One layer of a CSS background: its size, place and repeats, by the rules of CSS Backgrounds 3.
import { createContext } from '../../webgl/device.ts';
import { resolveLength, split } from '../css.ts';
import { isBlink, isGecko, isWebKit } from '../engine.ts';
import type { Box } from '../view.ts';
import { drawPhoto, type Photo, scaleTo } from './photo.ts';

/** A layer's computed `background-size`, `-position` and `-repeat`. */
export interface Tiling {
  size: string;
  position: string;
  repeat: string;
}

/** The first tile, and the distance to the next in each direction: 0 if it does not repeat. */
export interface Tiles {
  box: Box;
  steps: number[];
}

const REPEATS: Record<string, string> = { 'repeat-x': 'repeat no-repeat', 'repeat-y': 'no-repeat repeat' };

/** The start and size of a tile along one axis, as this engine snaps them to pixels. */
function snapTile(start: number, side: number, areaStart: number, repeats: boolean): number[] {
  const { round } = Math;
  const isInside = !repeats && start >= areaStart;
  if (isBlink()) return isInside ? [round(start), round(side)] : [start, side];
  if (isWebKit() && repeats) {
    const phase = round(side - ((start - areaStart) % side));
    // It is the first tile that is wanted, and not just any, since a mask is laid out on it.
    return [areaStart - phase + round(side) * (1 + Math.trunc((start - areaStart) / side)), round(side)];
  }
  const from = Math.sign(start) * round(Math.abs(start));
  if (isWebKit() || isInside) return [from, round(start + side) - from];
  return [Math.abs(side - round(side)) < 0.01 ? round(start) : start, side];
}

/** `area`, as `snap` gives it, and the result are in device pixels, of which a CSS pixel has `scale`. */
export function layOutTiles({ size, position, repeat }: Tiling, photo: Photo, area: Box, scale: number): Tiles {
  const [room, exactRoom] = [area.slice(2, 4), area.slice(-2)];
  const resolve = (length: string, whole: number): number => resolveLength(length, whole / scale) * scale;
  const [across, down = across] = (REPEATS[repeat] ?? repeat).split(' ');
  const modes = [across, down];
  const lengths = split(size, ' ');
  const given = room.map((whole, axis) => (/\d/.test(lengths[axis]) ? resolve(lengths[axis], whole) : undefined));
  const shape = [photo.width / photo.height, photo.height / photo.width];

  let sides = [photo.width * scale, photo.height * scale];
  if (/\d/.test(size)) {
    sides = given.map((side, axis) => side ?? (photo.lacksShape ? room[axis] : Number(given[1 - axis]) * shape[axis]));
  } else if (!size.startsWith('auto') || photo.lacksSize) {
    sides = scaleTo(photo, room[0], room[1], size === 'cover' ? Math.max : Math.min);
  }
  for (const [axis, mode] of modes.entries()) {
    if (mode !== 'round') continue;
    const stretch = room[axis] / Math.max(1, Math.round(room[axis] / sides[axis])) / sides[axis];
    sides[axis] *= stretch;
    if (across !== down && given[1 - axis] === undefined && !/^co/.test(size)) sides[1 - axis] *= stretch;
  }

  // Blink lays out in 64ths of a pixel, which adds up over many tiles.
  if (isBlink())
    sides = sides.map((side) => (size === 'contain' ? Math.round(side) : Math.floor(side * 64 + 0.01) / 64));
  const offsets = split(position, ' ');
  const [[x, width, stepX], [y, height, stepY]] = modes.map((mode, axis) => {
    const spare = (isBlink() && !/^co/.test(size) ? exactRoom : room)[axis] - sides[axis];
    const gaps = Math.floor(spare / sides[axis]);
    if (mode === 'space' && gaps > 0) return [area[axis], sides[axis], spare / gaps];
    const repeats = /^r/.test(mode);
    const [start, side] = snapTile(area[axis] + resolve(offsets[axis], spare), sides[axis], area[axis], repeats);
    return [start, side, repeats ? side : 0];
  });
  return { box: [x, y, width, height], steps: [stepX, stepY] };
}

/** Fills as much of `clip` as the tiles reach. */
export function drawTiles(context: CanvasRenderingContext2D, photo: Photo, { box, steps }: Tiles, clip: Box): void {
  const [x, y, width, height] = box;
  const repeats = steps.map(
    (step, axis) =>
      step && (box[axis] > clip[axis] + 0.5 || box[axis] + box[axis + 2] < clip[axis] + clip[axis + 2] - 0.5),
  );
  if (!(width * height > 0)) return;
  if (!repeats[0] && !repeats[1]) {
    drawPhoto(context, photo, box);
    return;
  }

  // A pattern has no gaps, and would blur an SVG. So those are first drawn at their size, with their gap.
  const [stepX, stepY] = [steps[0] || width, steps[1] || height];
  let tile = photo.image as HTMLImageElement | HTMLCanvasElement;
  const isRedrawn = photo.isVector || stepX > width || stepY > height;
  // Firefox shrinks a background to the nearest whole size before it repeats it, but not a pattern.
  const isShrunk = isGecko() && context.imageSmoothingEnabled && width < photo.width;
  if (isRedrawn || isShrunk) {
    const whole = (side: number): number => (isRedrawn ? Math.ceil(side) : Math.round(side) || 1);
    const cell = createContext(whole(stepX), whole(stepY));
    tile = cell.canvas;
    cell.scale(tile.width / stepX, tile.height / stepY);
    drawPhoto(cell, photo, [0, 0, width, height]);
  }
  const pattern = context.createPattern(tile, 'repeat') as CanvasPattern;
  pattern.setTransform({ a: stepX / tile.width, d: stepY / tile.height, e: x, f: y });
  context.fillStyle = pattern;
  const [across, down] = repeats.map((repeating) => (repeating ? clip : box));
  context.fillRect(across[0], down[1], across[2], down[3]);
}

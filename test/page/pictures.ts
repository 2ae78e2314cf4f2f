// The pictures that the tests' pages can load.
import { PNG } from 'pngjs';

function png(width, height, colorAt) {
  const image = new PNG({ width, height });
  for (let i = 0; i < width * height; i++)
    image.data.set(colorAt((i % width) / width, Math.floor(i / width) / height), i * 4);
  return PNG.sync.write(image);
}

/** Detail everywhere and no symmetry, so that any shift or flip shows. */
const pattern = (u, v) => [127 + 120 * Math.sin(u * 50), 127 + 120 * Math.sin(v * 37), 255 * u * (1 - v), 255];

/** A photo's size, with detail that is as fine as a photo's. Engines decode large pictures by other routes. */
const landscape = (u, v) => [
  127 + 100 * Math.sin(u * 31 + v * 5),
  127 + 100 * Math.sin(v * 23 - u * 7),
  255 * u * (1 - v),
  255,
];

/** Two frames of one pixel each. */
const BLINKING_GIF = Buffer.from(
  '47494638396101000100800000ff00000000ff21ff0b4e45545343415045322e300301000000' +
    '21f90400ffff00002c0000000001000100000202440100' +
    '21f90400ffff00002c00000000010001000002024c01003b',
  'hex',
);

export const PICTURES = {
  '/landscape.png': png(1600, 1000, landscape),
  '/portrait.png': png(700, 1100, (u, v) => landscape(1 - v, u)),
  '/lower-half.png': png(160, 100, (_, v) => (v < 0.5 ? [0, 0, 0, 255] : [255, 255, 255, 255])),
  '/shore.png': png(800, 500, (u, v) => (v < 0.5 ? [255, 0, 0, 255] : [0, 127 + 100 * Math.sin(u * 90), 200, 255])),
  '/data.png': png(2, 2, () => [127, 127, 0, 0]),
  '/blinking.gif': BLINKING_GIF,
  '/photo.png': png(120, 80, pattern),
  '/photo-2x.png': png(240, 160, (u, v) => pattern(v, u)),
  '/large.png': png(900, 600, pattern),
  '/ghost.png': png(120, 80, (u, v) => [...pattern(u, v).slice(0, 3), 255 * u]),
  '/sheet.png': png(60, 40, (u, v) => [Math.floor(u * 3) * 100, Math.floor(v * 2) * 200, 50, 255]),
  '/lines.png': png(600, 300, (u) => (Math.round(u * 600) % 2 ? [255, 255, 255, 255] : [0, 0, 0, 255])),
  '/strip.png': png(20000, 2, (u) => [u < 0.5 ? 200 : 0, 0, 100, 255]),
  '/icon.svg': `<svg xmlns="http://www.w3.org/2000/svg" fill="none" viewBox="0 0 20 10"><path d="M0 0H20V5H9V10H0z" fill="teal"/></svg>`,
  '/banner.svg': `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 9" preserveAspectRatio="none"><path d="M0 0H15V9H0z" fill="teal"/></svg>`,
  '/views.svg': `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><view id="right" viewBox="10 0 10 10"/><path d="M0 0H13V7H16V10H0z" fill="teal"/></svg>`,
  '/shape.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"><circle cx="12" cy="9" r="8" fill="teal"/></svg>`,
};

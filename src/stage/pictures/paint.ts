// Pictures made by code, so that nothing needs a download.

export type Brush = OffscreenCanvasRenderingContext2D;

export function paint(width: number, height: number, draw: (brush: Brush) => void): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, height);
  draw(canvas.getContext('2d', { willReadFrequently: true }) as Brush);
  return canvas;
}

/** The same numbers from 0 to 1 on every visit. */
export function randomFrom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Spreads colours evenly along a gradient. */
export function through(gradient: CanvasGradient, ...colors: string[]): CanvasGradient {
  for (const [at, color] of colors.entries()) gradient.addColorStop(at / (colors.length - 1), color);
  return gradient;
}

export function cover(brush: Brush, style: string | CanvasGradient): void {
  brush.fillStyle = style;
  brush.fillRect(0, 0, brush.canvas.width, brush.canvas.height);
}

export function shape(brush: Brush, style: string | CanvasGradient, trace: () => void): void {
  brush.fillStyle = style;
  brush.beginPath();
  trace();
  brush.fill();
}

export function disc(brush: Brush, style: string | CanvasGradient, x: number, y: number, radius: number): void {
  shape(brush, style, () => brush.arc(x, y, radius, 0, 2 * Math.PI));
}

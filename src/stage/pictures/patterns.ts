import type { PixelMap } from '../../effects/effect.ts';
import { type Brush, cover, disc, paint, shape, through } from './paint.ts';

/** The sample sprite sheet has this many rows, and as many columns. */
export const SHEET_CELLS = 4;

export function checker(): OffscreenCanvas {
  return paint(512, 512, (brush) => {
    brush.font = '600 22px system-ui, sans-serif';
    Object.assign(brush, { textAlign: 'center', textBaseline: 'middle' });
    for (let cell = 0; cell < 64; cell++) {
      const [column, row] = [cell % 8, cell >> 3];
      brush.fillStyle = `hsl(${185 + 22 * column} ${35 + 6 * row}% ${(column + row) % 2 ? 78 : 58}%)`;
      brush.fillRect(64 * column, 448 - 64 * row, 64, 64);
      brush.fillStyle = '#0c1c26';
      brush.fillText(`${'ABCDEFGH'[column]}${row + 1}`, 64 * column + 32, 481 - 64 * row);
    }
  });
}

/** One stroke of a jellyfish, in reading order. */
export function sprites(): OffscreenCanvas {
  const CELL = 384;
  return paint(CELL * SHEET_CELLS, CELL * SHEET_CELLS, (brush) => {
    cover(brush, '#071c33');
    for (let frame = 0; frame < SHEET_CELLS ** 2; frame++) {
      const phase = (2 * Math.PI * frame) / SHEET_CELLS ** 2;
      const [left, top] = [CELL * (frame % SHEET_CELLS), CELL * Math.floor(frame / SHEET_CELLS)];
      brush.setTransform(1, 0, 0, 1, left + CELL / 2, top + 168 + 10 * Math.cos(phase));
      disc(brush, through(brush.createRadialGradient(0, 0, 0, 0, 0, 155), '#3a6fd066', '#3a6fd000'), 0, 0, 155);
      jellyfish(brush, phase);
    }
  });
}

/** One frame with nothing around it, for shaders that work on a sprite's alpha. */
export function cutout(): OffscreenCanvas {
  return paint(512, 512, (brush) => {
    brush.setTransform(2, 0, 0, 2, 256, 216);
    jellyfish(brush, 0);
  });
}

function jellyfish(brush: Brush, phase: number): void {
  const [width, height] = [62 + 11 * Math.sin(phase), 66 - 9 * Math.sin(phase)];
  Object.assign(brush, { lineCap: 'round', lineJoin: 'round' });
  for (let arm = -4; arm <= 4; arm++) {
    Object.assign(
      brush,
      arm % 2 ? { strokeStyle: '#8fe3ffb0', lineWidth: 2 } : { strokeStyle: '#ff9ad2c0', lineWidth: 4 },
    );
    brush.beginPath();
    for (let y = 0; y < 125 - 7 * Math.abs(arm); y += 3) {
      brush.lineTo((arm * width * (1 - y / 420)) / 4.8 + (y / 11) * Math.sin(y / 19 - phase + arm), y - 8);
    }
    brush.stroke();
  }
  const bell = through(brush.createRadialGradient(-14, -52, 4, 0, -28, 80), '#fff2fb', '#ff9ad2', '#8a63e6');
  shape(brush, bell, () => {
    brush.ellipse(0, -12, width, height, 0, Math.PI, 0);
    for (let lobe = 3; lobe >= -3; lobe--) brush.arc((lobe * width) / 3.5, -12, width / 7, 0, Math.PI);
  });
}

export function ramp(): OffscreenCanvas {
  return paint(256, 256, (brush) =>
    cover(brush, through(brush.createLinearGradient(0, 0, 256, 0), '#1b1f4a', '#8a3f7a', '#f08a5d', '#fff6dc')),
  );
}

/** A latitude-longitude panorama, which also makes a cube map. */
export function sky(): OffscreenCanvas {
  return paint(1024, 512, (brush) => {
    const bands = ['#1f5fb8', '#3f86d4', '#7fb6e8', '#e9eef0', '#7f9aa3', '#4f6a72', '#33474e'];
    cover(brush, through(brush.createLinearGradient(0, 0, 0, 512), ...bands));
    disc(
      brush,
      through(brush.createRadialGradient(200, 150, 12, 200, 150, 90), '#fff', '#fff6d040', '#fff6d000'),
      200,
      150,
      90,
    );
    for (let cloud = 0; cloud < 36; cloud++) {
      const [x, y] = [70 + ((cloud * 197) % 880), 120 + ((cloud * 53) % 115)];
      shape(brush, '#ffffff50', () => brush.ellipse(x, y, 60, 7, 0, 0, 2 * Math.PI));
    }
  });
}

/** What stands behind a mesh when the picture is not needed there. */
export function studioWall(): OffscreenCanvas {
  return paint(512, 512, (brush) =>
    cover(brush, through(brush.createRadialGradient(256, 220, 0, 256, 256, 380), '#3b505c', '#121d24')),
  );
}

export function fromMap({ width, height, pixels }: PixelMap): OffscreenCanvas {
  const upsideDown = paint(width, height, (brush) => {
    const opaque = Uint8ClampedArray.from(pixels, (byte, at) => (at % 4 === 3 ? 255 : byte));
    brush.putImageData(new ImageData(opaque, width, height), 0, 0);
  });
  return paint(width, height, (brush) => {
    brush.setTransform(1, 0, 0, -1, 0, height);
    brush.drawImage(upsideDown, 0, 0);
  });
}

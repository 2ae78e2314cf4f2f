import { type Brush, cover, disc, paint, randomFrom, shape, through } from './paint.ts';

const [WIDTH, HEIGHT] = [1600, 1000];

/** A mosaic floor, from deep water on the left to a sunlit medallion on the right. */
export function pool(): OffscreenCanvas {
  const TILE = 25;
  const random = randomFrom(7);
  return paint(WIDTH, HEIGHT, (brush) => {
    cover(brush, through(brush.createLinearGradient(0, 0, WIDTH, 0), '#04222f', '#0a4d63', '#5cbcc0'));
    const water = (x: number): string => {
      const light = 13 + 36 * (x / WIDTH) ** 1.2 + 7 * random();
      return `hsl(${203 - (20 * x) / WIDTH + 9 * random()} 80% ${light}%)`;
    };
    const tile = (style: string, x: number, y: number, turn: number): void => {
      brush.setTransform(Math.cos(turn), Math.sin(turn), -Math.sin(turn), Math.cos(turn), x, y);
      shape(brush, style, () => brush.roundRect(1.2 - TILE / 2, 1.2 - TILE / 2, TILE - 2.4, TILE - 2.4, 3));
    };
    const [centreX, centreY] = [0.74 * WIDTH, 0.5 * HEIGHT];
    for (let ring = 0; ring * TILE < WIDTH; ring++) {
      const count = Math.max(1, Math.floor(2 * Math.PI * (ring - 0.3)));
      for (let index = 0; index < count; index++) {
        const turn = (2 * Math.PI * index) / count;
        const [x, y] = [centreX + ring * TILE * Math.cos(turn), centreY + ring * TILE * Math.sin(turn)];
        const isSun = ring < 3.6 + 4.6 * Math.abs(Math.cos(4 * turn)) ** 3;
        const sun = `hsl(${46 - 3.4 * ring + 6 * random()} 92% ${66 - ring + 6 * random()}%)`;
        const rim = `hsl(170 50% ${82 + 10 * random()}%)`;
        tile(isSun ? sun : ring === 10 || ring === 12 ? rim : water(Math.max(0, x)), x, y, turn);
      }
    }
  });
}

/** Mountains and pines over a lake, at sunset. */
export function dusk(): OffscreenCanvas {
  const HORIZON = 0.64 * HEIGHT;
  const random = randomFrom(11);
  const land = paint(WIDTH, HORIZON, (brush) => {
    cover(brush, through(brush.createLinearGradient(0, 0, 0, HORIZON), '#16224f', '#5b3f86', '#e0677d', '#ffc58a'));
    for (let star = 0; star < 140; star++) {
      disc(brush, `rgb(255 255 255 / ${0.8 * random()})`, WIDTH * random(), 260 * random() ** 2, 0.8 + random());
    }
    cover(
      brush,
      through(brush.createRadialGradient(980, 370, 60, 980, 370, 520), '#ffd9a0a0', '#ffb07020', '#ffb07000'),
    );
    disc(brush, '#fff3d6', 980, 370, 92);
    for (const [layer, color] of ['#b8608a', '#82497f', '#4d356c', '#282350'].entries()) {
      ridge(brush, color, HORIZON - 215 + 58 * layer, 95 - 20 * layer, random);
    }
    for (let tree = 0; tree < 90; tree++) {
      const offset = random() ** 1.7;
      const x = tree % 3 ? 560 * offset : WIDTH - 330 * offset;
      pine(brush, x, HORIZON + 4, (50 + 190 * (1 - offset)) * (0.55 + 0.45 * random()));
    }
  });
  return paint(WIDTH, HEIGHT, (brush) => {
    brush.drawImage(land, 0, 0);
    for (let row = 0; row < HEIGHT - HORIZON; row++) {
      const sway = (2 + row / 22) * Math.sin(9 * Math.sqrt(row));
      brush.drawImage(land, 0, HORIZON - 1 - 1.15 * row, WIDTH, 1, sway - 20, HORIZON + row, WIDTH + 40, 1);
    }
    brush.fillStyle = through(brush.createLinearGradient(0, HORIZON, 0, HEIGHT), '#5a2a5022', '#6a2f5a55', '#14164499');
    brush.fillRect(0, HORIZON, WIDTH, HEIGHT);
  });
}

function ridge(brush: Brush, color: string, level: number, height: number, random: () => number): void {
  const octaves = [1, 2.1, 4.7, 9.3, 21, 43].map((rate) => ({ rate, phase: 7 * random() }));
  shape(brush, color, () => {
    brush.moveTo(0, HEIGHT);
    for (let x = 0; x <= WIDTH; x += 4) {
      const peaks = octaves.map(({ rate, phase }) => (0.6 - Math.abs(Math.sin((x / 330) * rate + phase))) / rate);
      brush.lineTo(x, level - height * peaks.reduce((sum, peak) => sum + peak));
    }
    brush.lineTo(WIDTH, HEIGHT);
  });
}

function pine(brush: Brush, x: number, foot: number, height: number): void {
  for (let tier = 0; tier < 7; tier++) {
    const [top, reach] = [foot - height * (1 - tier / 8), height * (0.05 + 0.022 * tier)];
    shape(brush, '#12142f', () => {
      brush.moveTo(x, top);
      brush.lineTo(x + reach, top + height / 4);
      brush.lineTo(x - reach, top + height / 4);
    });
  }
}

export function bricks(): OffscreenCanvas {
  const [LENGTH, COURSE] = [160, 62.5];
  const random = randomFrom(3);
  return paint(WIDTH, HEIGHT, (brush) => {
    cover(brush, '#3a302c');
    for (let course = 0; course * COURSE < HEIGHT; course++) {
      for (let x = (course % 2) * -(LENGTH / 2); x < WIDTH; x += LENGTH) {
        const clay = `hsl(${10 + 18 * random()} ${42 + 16 * random()}% ${46 + 16 * random()}%)`;
        shape(brush, clay, () => brush.roundRect(x + 4, course * COURSE + 4, LENGTH - 8, COURSE - 8, 7));
      }
    }
    for (let speck = 0; speck < 9000; speck++) {
      disc(brush, speck % 2 ? '#00000014' : '#ffffff10', WIDTH * random(), HEIGHT * random(), 1 + 5 * random() ** 3);
    }
  });
}

/** A swimming pool's floor. Its straight, bright joints show a bend of a pixel or two. */
export function lanes(): OffscreenCanvas {
  const TILE = 40;
  const random = randomFrom(3);
  return paint(WIDTH, HEIGHT, (brush) => {
    cover(brush, '#e4fbff');
    for (let row = 0; row < HEIGHT / TILE; row++) {
      for (let column = 0; column < WIDTH / TILE; column++) {
        const fromLane = Math.abs((row % 8) - 4);
        const fromEnd = Math.min(column, WIDTH / TILE - 1 - column) - 4;
        const isMark = fromEnd === 0 ? fromLane <= 1 : fromEnd > 0 && fromLane === 0;
        const light = (isMark ? 14 : 34 + (14 * column * TILE) / WIDTH) + 7 * random();
        const style = `hsl(${(isMark ? 215 : 190) + 8 * random()} 85% ${light}%)`;
        shape(brush, style, () => brush.roundRect(column * TILE + 2.5, row * TILE + 2.5, TILE - 5, TILE - 5, 4));
      }
    }
  });
}

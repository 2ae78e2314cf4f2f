import { afterAll, expect, test } from 'vitest';
import { Sandbox } from './support.ts';

const box = new Sandbox();
afterAll(() => box.remove());

box.paint('lake.png', 96, 64, (u, v) => [0.5 + 0.5 * Math.sin(u * 60), v, 0.5]);
box.paint('left.png', 96, 64, (u) => (u < 0.5 ? [1, 1, 1] : [0, 0, 0]));
box.paint('green.png', 20, 40, () => [0, 1, 0]);

async function render(args) {
  const { status, stderr } = await box.run(['render', ...args.split(' '), '--image', 'lake.png', '-o', 'out.png']);
  expect(status, stderr).toBe(0);
  return box.picture('out.png');
}

const at = ({ data, width }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 4)];

test.each(['--texture mask=left.png', '--set mask=[[0,0],[0.5,0],[0.5,1],[0,1]]'])(
  'only what is below the horizon and inside %s moves',
  async (mask) => {
    const picture = await render(`waves ${mask} --set horizon=0.75 --set amplitude=0.1 --set frequency=1`);
    const lake = box.picture('lake.png');
    const moved = Array.from({ length: 96 * 64 }, (_, i) => [i % 96, Math.floor(i / 96)]).filter(
      (point) => Math.abs(at(picture, ...point)[0] - at(lake, ...point)[0]) > 1,
    );
    expect(moved.length).toBeGreaterThan(300);
    expect(moved.filter(([x, y]) => x >= 48 || y < 16)).toEqual([]);
  },
);

test('a reflection makes the picture taller, and fades to transparent', async () => {
  const picture = await render('reflection --set extend=0.5 --set amplitude=0');
  const lake = box.picture('lake.png');
  expect([picture.width, picture.height]).toEqual([96, 96]);
  expect(at(picture, 40, 20)).toEqual(at(lake, 40, 20));
  expect(Math.abs(at(picture, 40, 68)[1] - at(lake, 40, 59)[1])).toBeLessThan(3);
  expect(at(picture, 40, 95)[3]).toBeLessThan(3);
});

test('a transition has reached the middle, and not the corners, a quarter of the way through', async () => {
  const picture = await render('transition --texture next=green.png --set duration=2 --set highlights=0 --time 0.5');
  expect([at(picture, 48, 32), at(picture, 0, 0)]).toEqual([[0, 255, 0, 255], at(box.picture('lake.png'), 0, 0)]);
});

// CPU time and garbage of 1,000 meshes, against ShaderMaterial: `node scripts/run.js bench/three/run.ts`.
import type { Page } from 'playwright-core';
import { createServer } from 'vite';
import { compiledShaders } from '../../scripts/compiled-shaders.ts';
import { launchBrowser } from '../../scripts/playwright.ts';
import type * as Meshes from './meshes.ts';

declare const meshes: typeof Meshes;

const VARIETIES: Meshes.Variety[] = [
  { materials: 1, geometries: 1 },
  { materials: 1, geometries: 1000 },
  { materials: 1000, geometries: 1 },
];
const WARM_UP = 200;
const TURNS = 30;
const FRAMES_A_TURN = 10;

interface Runner {
  page: Page;
  draw(frames: number): Promise<number[]>;
  times: number[];
}

interface ProfileNode {
  selfSize: number;
  callFrame: { url: string };
  children: ProfileNode[];
}

const server = await createServer({
  configFile: false,
  logLevel: 'warn',
  plugins: [compiledShaders()],
  optimizeDeps: { entries: 'bench/three/*.html' },
});
const browser = await launchBrowser();

/** Each contender has its own page, so that neither shapes how the other's copy of three.js is optimised. */
async function start(contender: Meshes.Contender, variety: Meshes.Variety): Promise<Runner> {
  const page = await browser.newPage();
  await page.goto(`${server.resolvedUrls?.local[0]}bench/three/index.html`);
  const stage = await page.evaluateHandle(([name, counts]) => meshes.stage(name, counts), [
    contender,
    variety,
  ] as const);
  const draw = (frames: number): Promise<number[]> => stage.evaluate((run, count) => run(count), frames);
  await draw(WARM_UP);
  return { page, draw, times: [] };
}

function frameTime({ page, times }: Runner): Promise<number> {
  return page.evaluate((list) => meshes.frameTime(list), times);
}

function bytesIn(node: ProfileNode, path: string): number {
  const own = node.callFrame.url.includes(path) ? node.selfSize : 0;
  return node.children.reduce((sum, child) => sum + bytesIn(child, path), own);
}

/** By V8's sampling profiler. */
async function garbage({ page, draw }: Runner): Promise<string> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 64,
    includeObjectsCollectedByMinorGC: true,
    includeObjectsCollectedByMajorGC: true,
  });
  const { length } = await draw(5 * FRAMES_A_TURN);
  const { head } = (await session.send('HeapProfiler.stopSampling')).profile;
  return `${Math.round(bytesIn(head, '') / length)} bytes a frame, ${Math.round(bytesIn(head, '/src/') / length)} in ripplelab`;
}

try {
  await server.listen();
  for (const variety of VARIETIES) {
    const runners = [await start('unity', variety), await start('three', variety)];
    for (let turn = 0; turn < TURNS; turn++) {
      for (const { draw, times } of runners) times.push(...(await draw(FRAMES_A_TURN)));
    }
    const [unity, three] = await Promise.all(runners.map(frameTime));
    console.log(`1,000 meshes, ${JSON.stringify(variety)}: ${(unity / three).toFixed(2)}×`);
    console.log(`  UnityMaterial   ${unity.toFixed(2)} ms, ${await garbage(runners[0])}`);
    console.log(`  ShaderMaterial  ${three.toFixed(2)} ms, ${await garbage(runners[1])}`);
    for (const { page } of runners) await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}

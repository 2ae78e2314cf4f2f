// CPU time and garbage of 1,000 meshes, against ShaderMaterial: `node scripts/run.js bench/three/run.ts`.
import type { Page } from 'playwright-core';
import { createServer } from 'vite';
import { compiledShaders } from '../../scripts/compiled-shaders.ts';
import { launchBrowser } from '../../src/cli/browser.ts';
import type * as Meshes from './meshes.ts';

declare const meshes: typeof Meshes;

const FRAMES = 50;

interface ProfileNode {
  selfSize: number;
  callFrame: { url: string };
  children: ProfileNode[];
}

function bytesIn(node: ProfileNode, path: string): number {
  const own = node.callFrame.url.includes(path) ? node.selfSize : 0;
  return node.children.reduce((sum, child) => sum + bytesIn(child, path), own);
}

/** Bytes allocated in a warm frame, by V8's sampling profiler. */
async function garbage(page: Page, contender: Meshes.Contender): Promise<{ all: number; ours: number }> {
  const stage = await page.evaluateHandle((name) => meshes.stage(name, 1), contender);
  const draw = (frames: number): Promise<void> =>
    stage.evaluate(({ draw, wait }, count) => {
      for (let i = 0; i < count; i++) {
        draw();
        wait();
      }
    }, frames);
  await draw(3 * FRAMES);
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 64,
    includeObjectsCollectedByMinorGC: true,
    includeObjectsCollectedByMajorGC: true,
  });
  await draw(FRAMES);
  const { head } = (await session.send('HeapProfiler.stopSampling')).profile;
  return { all: Math.round(bytesIn(head, '') / FRAMES), ours: Math.round(bytesIn(head, '/src/') / FRAMES) };
}

const server = await createServer({
  configFile: false,
  logLevel: 'warn',
  plugins: [compiledShaders()],
  optimizeDeps: { entries: 'bench/three/*.html' },
});
const browser = await launchBrowser();
try {
  await server.listen();
  const page = await browser.newPage();
  await page.goto(`${server.resolvedUrls?.local[0]}bench/three/index.html`);
  for (const materials of [1, 1000]) {
    const { unity, three } = await page.evaluate((count) => meshes.measure(count), materials);
    const times = `${unity.toFixed(2)} ms against ${three.toFixed(2)} ms`;
    console.log(`${materials} material(s): ${times}, ${(unity / three).toFixed(2)}×`);
  }
  console.log('bytes a frame, Unity material:', await garbage(page, 'unity'));
  console.log('bytes a frame, ShaderMaterial:', await garbage(page, 'three'));
} finally {
  await browser.close();
  await server.close();
}

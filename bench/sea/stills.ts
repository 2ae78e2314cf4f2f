// Draws the views named by `?only=a,b`, and sends each to the page's server with PUT. `strip=N` gives N frames of each,
// side by side, and `sheet=N` puts the views in one picture of N columns.
import { ACESFilmicToneMapping, NoToneMapping, WebGLRenderer } from 'three';
import { globals } from '../../src/three/index.ts';
import { VIEWS } from './views.ts';

const FRAME_SECONDS = 1 / 6;

const query = new URLSearchParams(location.search);
const width = Number(query.get('width') ?? 1920);
const height = Math.round((width * 9) / 16);
const frames = Number(query.get('strip') ?? 1);
const names = query.get('only')?.split(',') ?? Object.keys(VIEWS);
const columns = Number(query.get('sheet') ?? frames);

async function run(): Promise<void> {
  const renderer = new WebGLRenderer({ antialias: !query.has('aliased') });
  renderer.shadowMap.enabled = true;
  const sheet = new OffscreenCanvas(columns * width, Math.ceil((names.length * frames) / columns) * height);
  const context = sheet.getContext('2d') as OffscreenCanvasRenderingContext2D;
  let cell = 0;
  for (const name of names) {
    const { scene, camera, exposure, lead, move } = VIEWS[name]();
    renderer.toneMapping = exposure ? ACESFilmicToneMapping : NoToneMapping;
    renderer.toneMappingExposure = exposure ?? 1;
    const first = Math.round(lead / FRAME_SECONDS);
    for (let frame = 0; frame < first + frames; frame++) {
      globals.time = 20 + frame * FRAME_SECONDS;
      move?.(frame * FRAME_SECONDS);
      // Frames that only lead up to the picture are not looked at.
      renderer.setSize(frame < first ? 16 : width, frame < first ? 9 : height);
      renderer.shadowMap.autoUpdate = frame === 0 || frame >= first;
      renderer.render(scene, camera);
      if (frame >= first)
        context.drawImage(renderer.domElement, (cell % columns) * width, Math.floor(cell++ / columns) * height);
    }
  }
  const body = await sheet.convertToBlob({ type: 'image/jpeg', quality: 0.93 });
  await fetch(`/${query.get('name') ?? 'views'}.jpg`, { method: 'PUT', body });
}

run()
  .catch((error) => console.log(`FAILED: ${error.stack}`))
  .finally(() => console.log('DONE'));

import { ACESFilmicToneMapping, Raycaster, Vector2, Vector3, WebGLRenderer } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { DistortPass, EmittersPass, RippleSurface, RipplesPass, WavesPass } from '../../src/three/index.ts';
import { h } from '../ui/dom.ts';
import { islandControls } from './controls.ts';
import { takeHelm } from './helm.ts';
import { groundAt } from './land.ts';
import { Island, VIEWS } from './scene.ts';

/** A press that moves further than this many pixels is a turn of the camera. */
const CLICK_SLOP = 5;
const MOST_PIXEL_RATIO = 2;
const LONGEST_FRAME_SECONDS = 0.5;
/** The camera stays this far above the ground. */
const HEADROOM = 0.4;

/** The island, filling `container` and following its size. */
export function mountIsland(container: HTMLElement): { dispose(): void } {
  const renderer = new WebGLRenderer({ antialias: true });
  renderer.shadowMap.enabled = true;
  renderer.toneMapping = ACESFilmicToneMapping;
  const canvas = Object.assign(renderer.domElement, { role: 'application', ariaLabel: 'An island in the sea' });

  const island = new Island();
  const { camera, sea, boat, reef } = island;
  const { pool } = island.terrace;
  const speed = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 1;
  const quality = matchMedia('(pointer: coarse)').matches ? 'low' : 'medium';
  sea.set({ speed, quality });
  pool.set({ speed, quality });
  takeHelm(canvas, boat);
  // It has its own clock, so a click shows even on a sea that stands still.
  const ripples = new RippleSurface(sea, { resolution: 512, speed: 0.3, damping: 0.1, radius: 8 });
  const lens = new RipplesPass();
  const passes = {
    lens,
    haze: new DistortPass({ amplitude: 0.004, scale: 3 }),
    waves: new WavesPass(),
    emitters: new EmittersPass(),
  };
  const passList = Object.values(passes);

  const orbit = new OrbitControls(camera, canvas);
  Object.assign(orbit, { enableDamping: true, enablePan: false, minDistance: 2, maxDistance: 300 });
  let view: keyof typeof VIEWS;
  const look = (chosen: keyof typeof VIEWS): void => {
    view = chosen;
    const from = view === 'boat' ? boat.position : new Vector3();
    camera.position.addVectors(VIEWS[view][0], from);
    orbit.target.addVectors(VIEWS[view][1], from);
    orbit.update();
  };
  look('island');

  const sailed = new Vector3();
  let swum = 0;
  const move = (seconds: number): void => {
    sailed.copy(boat.position);
    boat.steer(seconds);
    if (view === 'boat') {
      camera.position.add(sailed.subVectors(boat.position, sailed));
      orbit.target.add(sailed);
    }
    swum += seconds * sea.options.speed;
    reef.swim(swum);
    orbit.update();
    camera.position.y = Math.max(camera.position.y, groundAt(camera.position.x, camera.position.z) + HEADROOM);
  };

  // A click that misses the water lands on the lens.
  const pressed = new Vector2();
  const raycaster = new Raycaster();
  canvas.onpointerdown = ({ offsetX, offsetY }) => pressed.set(offsetX, offsetY);
  canvas.onpointerup = ({ offsetX, offsetY }) => {
    if (Math.hypot(offsetX - pressed.x, offsetY - pressed.y) > CLICK_SLOP) return;
    const uv = new Vector2(offsetX / canvas.clientWidth, 1 - offsetY / canvas.clientHeight);
    raycaster.setFromCamera(uv.clone().multiplyScalar(2).subScalar(1), camera);
    const [hit] = raycaster.intersectObject(island);
    if (hit?.object === sea) ripples.drop(hit);
    else if (hit?.object === pool) pool.drop(hit);
    else if (lens.enabled) lens.drop(uv);
  };

  let isStale = true;
  const draw = (): void => {
    isStale = false;
    renderer.toneMappingExposure = island.light();
    renderer.render(island, camera);
    for (const pass of passList) pass.apply(renderer);
  };
  const viewport = h('div', 'viewport', canvas);
  const sizes = new ResizeObserver(([{ contentRect }]) => {
    const [width, height] = [Math.max(contentRect.width, 1), Math.max(contentRect.height, 1)];
    renderer.setPixelRatio(Math.min(devicePixelRatio, MOST_PIXEL_RATIO));
    renderer.setSize(width, height);
    camera.aspect = width / height;
    camera.updateProjectionMatrix();
    draw();
  });
  sizes.observe(viewport);
  let lastTime: number | undefined;
  renderer.setAnimationLoop((time) => {
    move(Math.min((time - (lastTime ?? time)) / 1000, LONGEST_FRAME_SECONDS));
    lastTime = time;
    const isFiltered = passes.haze.enabled || passes.waves.enabled || passes.emitters.enabled;
    const isRippling = ripples.isMoving || (lens.enabled && lens.isMoving);
    const isSailing = boat.speed !== 0 || boat.rudder !== 0;
    if (sea.options.speed > 0 || isSailing || isRippling || isFiltered || isStale) draw();
  });

  const inspector = h(
    'aside',
    { className: 'inspector', ariaLabel: 'Options' },
    ...islandControls(island, passes, look),
  );
  const studio = h('div', 'studio', h('section', { className: 'stage', ariaLabel: 'Stage' }, viewport), inspector);
  // This stage has no bar to scroll out of sight on a phone.
  studio.style.setProperty('--stage-bar', '0px');
  const touch = (): void => {
    isStale = true;
  };
  inspector.oninput = inspector.onchange = touch;
  orbit.addEventListener('change', touch);
  container.append(studio);

  return {
    dispose(): void {
      sizes.disconnect();
      for (const part of [orbit, ripples, sea, pool, ...passList, renderer]) part.dispose();
      renderer.forceContextLoss();
      studio.remove();
    },
  };
}

import { Raycaster, Vector2, WebGLRenderer } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { DistortPass, EmittersPass, RippleSurface, RipplesPass, Sea, WavesPass } from '../../src/three/index.ts';
import { h } from '../ui/dom.ts';
import { islandControls } from './controls.ts';
import { ride } from './floats.ts';
import { createIsland, FOCUS } from './scene.ts';

/** A press that moves further than this many pixels is a turn of the camera. */
const CLICK_SLOP = 5;
const MOST_PIXEL_RATIO = 2;

/** The island, filling `container` and following its size. */
export function mountIsland(container: HTMLElement): { dispose(): void } {
  const renderer = new WebGLRenderer({ antialias: true });
  renderer.shadowMap.enabled = true;
  const canvas = Object.assign(renderer.domElement, { role: 'img', ariaLabel: 'An island in the sea' });

  const { scene, camera, floats } = createIsland();
  const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const sea = new Sea({ rippleArea: 80, speed: isStill ? 0 : 1 });
  scene.add(sea);
  const ripples = new RippleSurface(sea, { resolution: 640, speed: 0.4, damping: 0.015, radius: 10 });
  const lens = new RipplesPass();
  const passes = {
    lens,
    haze: new DistortPass({ amplitude: 0.004, scale: 3 }),
    waves: new WavesPass(),
    emitters: new EmittersPass(),
  };
  const passList = Object.values(passes);

  const orbit = new OrbitControls(camera, canvas);
  Object.assign(orbit, {
    enableDamping: true,
    enablePan: false,
    minDistance: 16,
    maxDistance: 120,
    maxPolarAngle: 1.47,
  });
  orbit.target.copy(FOCUS);

  // A click that misses the water lands on the lens.
  const pressed = new Vector2();
  const raycaster = new Raycaster();
  canvas.onpointerdown = ({ offsetX, offsetY }) => pressed.set(offsetX, offsetY);
  canvas.onpointerup = ({ offsetX, offsetY }) => {
    if (Math.hypot(offsetX - pressed.x, offsetY - pressed.y) > CLICK_SLOP) return;
    const uv = new Vector2(offsetX / canvas.clientWidth, 1 - offsetY / canvas.clientHeight);
    raycaster.setFromCamera(uv.clone().multiplyScalar(2).subScalar(1), camera);
    const [hit] = raycaster.intersectObject(scene);
    if (hit?.object === sea) ripples.drop(hit);
    else if (lens.enabled) lens.drop(uv);
  };

  let isStale = true;
  const draw = (): void => {
    isStale = false;
    ride(floats, sea);
    renderer.render(scene, camera);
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
  renderer.setAnimationLoop(() => {
    const isFiltered = passes.haze.enabled || passes.waves.enabled || passes.emitters.enabled;
    const isMoving = sea.options.speed > 0 || ripples.isMoving || (lens.enabled && lens.isMoving) || isFiltered;
    orbit.update();
    if (isMoving || isStale) draw();
  });

  const inspector = h(
    'aside',
    { className: 'inspector', ariaLabel: 'Options' },
    ...islandControls(sea, ripples, passes),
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
      for (const part of [orbit, ripples, ...passList, renderer]) part.dispose();
      renderer.forceContextLoss();
      studio.remove();
    },
  };
}

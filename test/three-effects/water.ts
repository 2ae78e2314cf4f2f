import * as THREE from 'three';
import { Sea } from '../../src/three/index.ts';
import { wide } from './tools.ts';

/** Level black water that does nothing, for each test to add one thing to. */
export const PLAIN = {
  ...{ caustics: 0, reflection: 0, highlights: 0, mirror: false },
  ...{ shallowColor: '#000', deepColor: '#000', clarity: 10 },
};
export const FLAT = { ...PLAIN, waveHeight: 0, detail: 0, foam: 0, shoreFoam: 0 };

export const linear = (value) => new THREE.Color().setRGB(value, 0, 0, THREE.SRGBColorSpace).r;
export const encoded = (value) => new THREE.Color(value, 0, 0).convertLinearToSRGB().r;
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const level = (geometry) => geometry.rotateX(-Math.PI / 2);

/** A grey bed under grey water, lit and seen through the documented lengths of it. */
export const overBed = (bed, depth, path = depth) => bed * Math.exp((-2.6 * (depth / 2 + path)) / PLAIN.clarity);

/** Seen from straight above in white light: a square `side` wide, with −Z at the top. */
export function overhead(
  options = {},
  { side = 8, size = 64, parameters = {}, water = new Sea({ ...FLAT, ...options }) } = {},
) {
  const view = wide(size, size, parameters);
  const sea = view.add(Object.assign(water, { time: 3 }));
  const ambient = view.add(new THREE.AmbientLight(0xffffff, Math.PI));
  view.camera = new THREE.OrthographicCamera(-side / 2, side / 2, side / 2, -side / 2, 1, 100);
  view.camera.translateY(20).rotateX(-Math.PI / 2);
  const place = (column, row) => [((column + 0.5) / size - 0.5) * side, (0.5 - (row + 0.5) / size) * side];
  const floor = (drawn, y, width = 400) =>
    view.add(new THREE.Mesh(level(new THREE.PlaneGeometry(width, width)), drawn), 0, y, 0);
  /** Each pixel's place in the world, and its colour. */
  const pixels = () => {
    const { at } = view.shoot();
    return Array.from({ length: size * size }, (_, i) => {
      const [x, z] = place(i % size, Math.floor(i / size));
      return {
        x: x + view.camera.position.x,
        z: z + view.camera.position.z,
        color: at(i % size, Math.floor(i / size)),
      };
    });
  };
  return { view, sea, ambient, place, floor, pixels };
}

/** Looks toward −Z at the origin, from 10 away. The canvas has a middle pixel. */
export function slanted(degrees, options = {}, parameters = {}, fov = 2) {
  const setting = overhead(options, { size: 33, parameters });
  const sine = Math.sin(THREE.MathUtils.degToRad(degrees));
  setting.view.camera = new THREE.PerspectiveCamera(fov, 1, 0.5, 500);
  setting.view.camera.position.set(0, 10 * sine, 10 * Math.sqrt(1 - sine ** 2));
  setting.view.camera.lookAt(0, 0, 0);
  return { ...setting, sine, middle: () => setting.view.shoot().at(16, 16) };
}

/** The texels of a half-float render target. */
export function texelsOf(renderer, { renderTarget }) {
  const texels = new Float32Array(4 * renderTarget.width * renderTarget.height);
  const gl = renderer.getContext();
  renderer.setRenderTarget(renderTarget);
  gl.readPixels(0, 0, renderTarget.width, renderTarget.height, gl.RGBA, gl.FLOAT, texels);
  renderer.setRenderTarget(null);
  return texels;
}

// Runs in a browser: 1,000 moving meshes, drawn with a Unity material and with a ShaderMaterial of the same maths.
import * as THREE from 'three';
import { compile } from '../../src/compiler/index.ts';
import { UnityMaterial } from '../../src/three/index.ts';
import source from './lambert.shader?raw';

const MESHES = 1000;
const TURNS = 300;

export type Contender = 'unity' | 'three';

/** How many different ones the meshes have. */
export interface Variety {
  materials: number;
  geometries: number;
}

const { shader } = compile(source);
const texture = Object.assign(new THREE.DataTexture(new Uint8Array([255, 255, 255, 255])), { needsUpdate: true });

const MATERIALS: Record<Contender, () => THREE.Material> = {
  unity: () => new UnityMaterial(shader as NonNullable<typeof shader>, { properties: { _MainTex: texture } }),
  three: () =>
    new THREE.ShaderMaterial({
      uniforms: {
        map: { value: texture },
        tiling: { value: new THREE.Vector4(1, 1, 0, 0) },
        tint: { value: new THREE.Vector4(1, 1, 1, 1) },
        toLight: { value: new THREE.Vector3(0, 1, 0) },
        light: { value: new THREE.Color() },
      },
      vertexShader: `uniform vec4 tiling; out vec2 vUv; out vec3 vNormal;
        void main() {
          vUv = uv * tiling.xy + tiling.zw;
          vNormal = normalMatrix * normal;
          gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1);
        }`,
      fragmentShader: `uniform sampler2D map; uniform vec4 tint; uniform vec3 toLight, light; in vec2 vUv; in vec3 vNormal;
        void main() { gl_FragColor = texture(map, vUv) * tint * vec4(light * max(dot(normalize(vNormal), toLight), 0.0), 1); }`,
    }),
};

/** Returns a function that draws some frames and gives the milliseconds of each. The GPU drains between them, untimed. */
export function stage(
  contender: Contender,
  { materials: materialCount, geometries: geometryCount }: Variety,
): (frames: number) => number[] {
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(16, 16);
  const scene = new THREE.Scene().add(new THREE.DirectionalLight());
  const camera = new THREE.PerspectiveCamera();
  camera.position.z = 60;
  const geometries = Array.from({ length: geometryCount }, () => new THREE.PlaneGeometry(0.1, 0.1));
  const materials = Array.from({ length: materialCount }, MATERIALS[contender]);
  for (let i = 0; i < MESHES; i++) {
    const mesh = new THREE.Mesh(geometries[i % geometryCount], materials[i % materialCount]);
    mesh.position.set((i % 40) - 20, i / 40 - 12, 0);
    scene.add(mesh);
  }
  const gl = renderer.getContext();
  const pixel = new Uint8Array(4);
  const drawFrame = (): number => {
    scene.rotation.z += 0.001;
    const start = performance.now();
    renderer.render(scene, camera);
    const time = performance.now() - start;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return time;
  };
  return (frames) => Array.from({ length: frames }, drawFrame);
}

/** Other work on the machine only ever adds time, so this is the mean of the fastest fifth of the frames. */
export function frameTime(times: number[]): number {
  const fastest = times.toSorted((a, b) => a - b).slice(0, times.length / 5);
  return fastest.reduce((sum, time) => sum + time) / fastest.length;
}

/** Both contenders by turns in this one page. */
export function measure(materials: number, geometries = 1): Record<Contender, number> {
  const stages = [stage('unity', { materials, geometries }), stage('three', { materials, geometries })];
  const turns = Array.from({ length: TURNS }, () => stages.map((draw) => draw(1)[0]));
  return { unity: frameTime(turns.map(([unity]) => unity)), three: frameTime(turns.map(([, three]) => three)) };
}

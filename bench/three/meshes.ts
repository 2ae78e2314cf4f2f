// Runs in a browser: 1,000 moving meshes, drawn with a Unity material and with a ShaderMaterial of the same maths.
import * as THREE from 'three';
import { compile } from '../../src/compiler/index.ts';
import { UnityMaterial } from '../../src/three/index.ts';
import source from './lambert.shader?raw';

const MESHES = 1000;
const FRAMES = 200;

export type Contender = 'unity' | 'three';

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

/** Each contender has its own renderer, so that the wrapped methods count against ours alone. */
export function stage(contender: Contender, materialCount: number): { draw(): void; wait(): void } {
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(16, 16);
  const scene = new THREE.Scene().add(new THREE.DirectionalLight());
  const camera = new THREE.PerspectiveCamera();
  camera.position.z = 60;
  const geometry = new THREE.PlaneGeometry(0.1, 0.1);
  const materials = Array.from({ length: materialCount }, MATERIALS[contender]);
  for (let i = 0; i < MESHES; i++) {
    const mesh = new THREE.Mesh(geometry, materials[i % materialCount]);
    mesh.position.set((i % 40) - 20, i / 40 - 12, 0);
    scene.add(mesh);
  }
  const gl = renderer.getContext();
  const pixel = new Uint8Array(4);
  return {
    draw(): void {
      scene.rotation.z += 0.001;
      renderer.render(scene, camera);
    },
    wait: () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel),
  };
}

/**
 * Milliseconds in `renderer.render`. The two take turns and the GPU drains between frames. Other work on the machine
 * only ever adds time, so the figure is the mean of the fastest fifth of the frames.
 */
export function measure(materialCount: number): Record<Contender, number> {
  const stages = [stage('unity', materialCount), stage('three', materialCount)];
  const times: number[][] = [[], []];
  for (let frame = 0; frame < FRAMES; frame++) {
    for (const [i, { draw, wait }] of stages.entries()) {
      const start = performance.now();
      draw();
      times[i].push(performance.now() - start);
      wait();
    }
  }
  const fastest = times.map((list) => list.sort((a, b) => a - b).slice(0, FRAMES / 5));
  const [unity, three] = fastest.map((list) => list.reduce((sum, time) => sum + time) / list.length);
  return { unity, three };
}

// Views of the water by which its look is judged, under three.js's Sky with ACES tone mapping.
import * as THREE from 'three';
import { Sky } from 'three/addons/objects/Sky.js';
import { VIEWS as ISLAND_VIEWS, Island } from '../../playground/island/scene.ts';
import { Pool, Sea, SeaMaterial, type SeaOptions } from '../../src/three/index.ts';

export interface Shot {
  scene: THREE.Scene;
  camera: THREE.PerspectiveCamera;
  /** With none, there is no tone mapping. */
  exposure: number | undefined;
  /** The seconds that are played before the picture is taken. */
  lead: number;
  /** Moves things to where they are at a time. */
  move?(seconds: number): void;
}

type Triple = [number, number, number];

function outdoors(elevation: number, azimuth: number, from: Triple, to: Triple, clouds = 0.4): Shot {
  const sky = new Sky();
  sky.scale.setScalar(9000);
  const toSun = new THREE.Vector3().setFromSphericalCoords(
    1,
    ((90 - elevation) * Math.PI) / 180,
    (azimuth * Math.PI) / 180,
  );
  sky.material.uniforms.sunPosition.value.copy(toSun);
  sky.material.uniforms.cloudCoverage.value = clouds;
  const camera = new THREE.PerspectiveCamera(55, 16 / 9, 0.1, 20000);
  camera.position.set(...from);
  camera.lookAt(...to);
  return { scene: new THREE.Scene().add(sky), camera, exposure: 0.35, lead: 0 };
}

function light(shot: Shot, span: number): Shot {
  const sun = new THREE.DirectionalLight('#fff6e8', 8);
  sun.position.copy((shot.scene.children[0] as Sky).material.uniforms.sunPosition.value).multiplyScalar(2 * span);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(2048);
  sun.shadow.normalBias = span / 400;
  Object.assign(sun.shadow.camera, { left: -span, right: span, top: span, bottom: -span, far: 4 * span });
  shot.scene.add(sun, new THREE.HemisphereLight('#cfe2ff', '#c9bd9e', 2.2));
  return shot;
}

function add(
  shot: Shot,
  geometry: THREE.BufferGeometry,
  look: THREE.MeshStandardMaterialParameters,
  ...at: Triple
): THREE.Mesh {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ roughness: 0.7, ...look }));
  mesh.position.set(...at);
  mesh.castShadow = mesh.receiveShadow = true;
  shot.scene.add(mesh);
  return mesh;
}

function sea(shot: Shot, options?: Partial<SeaOptions>): Shot {
  shot.scene.add(new Sea(options));
  return shot;
}

function reef(from: Triple, to: Triple, isAfloat = false): Shot {
  const shot = light(outdoors(52, 200, from, to), 25);
  const sand = new THREE.PlaneGeometry(160, 160, 96, 96).rotateX(-Math.PI / 2);
  const { position } = sand.attributes;
  for (let i = 0; i < position.count; i++) {
    position.setY(i, 0.35 * Math.sin(position.getX(i) * 0.5) * Math.cos(position.getZ(i) * 0.37));
  }
  sand.computeVertexNormals();
  add(shot, sand, { color: '#e6d5a8' }, 0, -5.5, 0);
  add(shot, new THREE.BoxGeometry(1.5, 7.5, 1.5), { color: '#d8623a' }, 2.2, -2.2, -6).rotateY(0.5);
  add(shot, new THREE.SphereGeometry(1.2, 48, 24), { color: '#f2f2f2' }, -2.5, -4.5, -6.5);
  const water = new Sea({ clarity: 14 });
  shot.scene.add(water);
  return { ...shot, move: () => isAfloat && shot.camera.position.setY(water.heightAt(from[0], from[2] + 0.1)) };
}

function tiles(): THREE.Texture {
  const texels = new Uint8Array(4 * 32 * 32).map((_, i) => ((i >> 2) % 32 < 2 || i >> 7 < 2 ? 130 : 200));
  const texture = new THREE.DataTexture(texels, 32, 32);
  texture.repeat.setScalar(24);
  texture.wrapS = texture.wrapT = THREE.RepeatWrapping;
  texture.magFilter = THREE.LinearFilter;
  texture.minFilter = THREE.LinearMipmapLinearFilter;
  return Object.assign(texture, {
    generateMipmaps: true,
    anisotropy: 8,
    colorSpace: THREE.SRGBColorSpace,
    needsUpdate: true,
  });
}

function island(view: keyof typeof ISLAND_VIEWS, weather: Island['weather'], hour: number): Shot {
  const scene = Object.assign(new Island(), { hour });
  const { camera, boat } = scene;
  scene.setWeather(weather);
  Object.assign(boat, { throttle: Number(view === 'boat'), rudder: view === 'boat' ? 0.12 : 0 });
  let last = 0;
  const move = (seconds: number): void => {
    boat.steer(seconds - last);
    last = seconds;
    const from = view === 'boat' ? boat.position : new THREE.Vector3();
    camera.position.addVectors(ISLAND_VIEWS[view][0], from);
    camera.lookAt(ISLAND_VIEWS[view][1].clone().add(from));
  };
  return { scene, camera, exposure: scene.light(), lead: { boat: 7, pool: 3 }[view as string] ?? 0, move };
}

export const VIEWS: Record<string, () => Shot> = {
  storm: () => ({
    ...sea(outdoors(14, 115, [0, 7, 0], [0, 0, -40], 0.75), { waveHeight: 5, waveLength: 70, foam: 0.8 }),
    lead: 3,
  }),
  phone: () => sea(outdoors(25, 140, [0, 4, 0], [0, 0, -20]), { quality: 'low' }),
  high: () => sea(outdoors(35, 160, [0, 250, 0], [0, 0, -330])),
  sunset: () => ({
    ...sea(outdoors(3, 180, [0, 3, 0], [0, 0, -30]), { waveHeight: 1.2, waveLength: 22, foam: 0.5 }),
    exposure: 0.6,
  }),
  plain() {
    const shot = sea(outdoors(0, 0, [0, 4, 12], [0, 0, 0]));
    add(shot, new THREE.SphereGeometry(), { color: 'tomato' }, 0, 0, 0);
    const sun = new THREE.DirectionalLight('white', 3).translateX(1).translateY(1).translateZ(-3);
    shot.scene.remove(shot.scene.children[0]).add(sun, new THREE.AmbientLight()).background = new THREE.Color(
      'skyblue',
    );
    return { ...shot, exposure: undefined };
  },
  box() {
    const shot = light(outdoors(40, 60, [0, 1, 3.4], [0, -0.1, 0]), 8);
    add(shot, new THREE.BoxGeometry(1.6, 6, 1.6), { color: '#e8e2d4' }, 0, -2, 0).rotateY(0.6);
    return sea(shot);
  },
  under: () => reef([0, -3, 2], [0, -2.2, -6]),
  window: () => reef([0, -3, 0], [0, 0, -2.2]),
  split: () => reef([-1, 0, -13], [0, -0.9, -6], true),
  pool() {
    const shot = light(outdoors(58, 140, [0, 3.6, 4.6], [0, -1.2, 0]), 8);
    const walls = add(shot, new THREE.BoxGeometry(8, 1.8, 8), { map: tiles(), side: THREE.BackSide }, 0, -0.65, 0);
    walls.castShadow = false;
    const deck = new THREE.RingGeometry(4 * Math.SQRT2, 30, 4).rotateZ(Math.PI / 4).rotateX(-Math.PI / 2);
    add(shot, deck, { color: '#cdbfa8' }, 0, 0.25, 0);
    const pool = new Pool(new THREE.PlaneGeometry(8, 8).rotateX(-Math.PI / 2));
    const ball = add(shot, new THREE.SphereGeometry(0.45, 48, 24), { color: '#f0452c', roughness: 0.3 }, 1.8, 0, -1);
    pool.float(ball);
    shot.scene.add(pool);
    const drops = [new THREE.Vector3(-1, 0, 0.4), new THREE.Vector3(1, 0, 1.6)];
    const move = (seconds: number): void => {
      if (drops.length > 0 && seconds >= 1.1 * (2 - drops.length)) pool.drop(drops.shift() as THREE.Vector3);
    };
    return { ...shot, lead: 2.2, move };
  },
  island: () => island('island', 'breeze', 10),
  evening: () => island('island', 'breeze', 17.7),
  gale: () => island('island', 'storm', 14),
  boat: () => island('boat', 'breeze', 10),
  dive: () => island('dive', 'breeze', 11),
  terrace: () => island('pool', 'breeze', 11),
  shore() {
    const shot = island('island', 'breeze', 15);
    const move = (): void => {
      shot.camera.position.set(3, 2.6, 17);
      shot.camera.lookAt(-2, 0, 9);
    };
    return { ...shot, move };
  },
  rain() {
    const shot = outdoors(25, 170, [0, 2.5, 0], [0, 0, -6], 0.9);
    const water = new Sea({ waveHeight: 0.15, detail: 0.6, rain: 0.8 });
    shot.scene.add(water);
    return { ...shot, lead: 2, move: (seconds) => seconds === 0 && water.drop(new THREE.Vector3(1, 0, -6)) };
  },
  river() {
    const shot = light(outdoors(45, 70, [1, 5, 12], [0, 0, 0]), 25);
    const bend = (geometry: THREE.BufferGeometry, height: (across: number) => number): THREE.BufferGeometry => {
      const { position } = geometry.rotateX(-Math.PI / 2).attributes;
      for (let i = 0; i < position.count; i++) {
        const [across, along] = [position.getX(i), position.getZ(i)];
        position.setXY(i, across + 3 * Math.sin(along / 7), height(across) - 0.02 * along);
      }
      geometry.computeVertexNormals();
      return geometry;
    };
    const banks = bend(new THREE.PlaneGeometry(80, 120, 160, 120), (across) => 0.7 - 2 * Math.exp(-(across ** 2) / 12));
    add(shot, banks, { color: '#8d8055' }, 0, 0, 0);
    const flowMap = Object.assign(new THREE.DataTexture(new Uint8Array([128, 0, 0, 255])), { needsUpdate: true });
    const water = new SeaMaterial({ waveHeight: 0.08, waveLength: 6, clarity: 4, shoreFoam: 0.3, flowMap });
    shot.scene.add(
      new THREE.Mesh(
        bend(new THREE.PlaneGeometry(10, 120, 40, 400), () => 0),
        water,
      ),
    );
    water.float(add(shot, new THREE.BoxGeometry(0.6, 0.6, 0.6), { color: '#c79254' }, 0, 0, -2), { drift: false });
    return { ...shot, lead: 5 };
  },
  wake() {
    const shot = light(outdoors(38, 20, [16, 17, -46], [0, 0, -22]), 60);
    const water = new Sea({ waveHeight: 0.3 });
    const hull = add(shot, new THREE.CapsuleGeometry(0.9, 3.2).rotateX(Math.PI / 2), { color: '#f4f1e8' }, 0, 0, 0);
    water.float(hull);
    shot.scene.add(water);
    return { ...shot, lead: 9, move: (seconds) => hull.position.setZ(-4 * seconds) };
  },
};

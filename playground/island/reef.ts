import {
  Color,
  ConeGeometry,
  Group,
  IcosahedronGeometry,
  InstancedMesh,
  MeshLambertMaterial,
  Object3D,
  SphereGeometry,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { random } from '../../src/effects/random.ts';
import { groundAt } from './land.ts';

export const REEF = new Vector3(-4, -2.6, 27);

const CORALS = ['#ff7a6b', '#ffc857', '#d98cff', '#f5f0e1', '#ff9ec4'];
const pose = new Object3D();

/** Corals on the slope, and a school of fish that circles over them. */
export class Reef extends Group {
  readonly #fish: InstancedMesh;

  constructor() {
    super();
    const lumps = Array.from({ length: 9 }, (_, i) =>
      new IcosahedronGeometry(0.16 + 0.16 * random(1, i), 2).translate(
        random(2, i) - 0.5,
        0.45 * random(3, i),
        random(4, i) - 0.5,
      ),
    );
    const corals = new InstancedMesh(mergeGeometries(lumps), new MeshLambertMaterial(), 36);
    for (let i = 0; i < corals.count; i++) {
      const [x, z] = [REEF.x + 22 * (random(5, i) - 0.5), REEF.z + 9 * (random(6, i) - 0.5)];
      pose.position.set(x, groundAt(x, z), z);
      pose.rotation.set(0, i, 0);
      pose.scale.setScalar(0.5 + random(7, i));
      pose.updateMatrix();
      corals.setMatrixAt(i, pose.matrix);
      corals.setColorAt(i, new Color(CORALS[i % CORALS.length]));
    }
    const body = new SphereGeometry(0.2, 10, 8).scale(0.22, 0.5, 1);
    const tail = new ConeGeometry(0.1, 0.16, 6)
      .rotateX(Math.PI / 2)
      .scale(0.15, 1, 1)
      .translate(0, 0, -0.22);
    this.#fish = new InstancedMesh(mergeGeometries([body, tail]), new MeshLambertMaterial({ color: '#ffe066' }), 48);
    this.#fish.frustumCulled = false;
    corals.castShadow = corals.receiveShadow = true;
    this.add(corals, this.#fish);
    this.swim(0);
  }

  swim(seconds: number): void {
    const fish = this.#fish;
    for (let i = 0; i < fish.count; i++) {
      const radius = 2 + 1.6 * random(8, i);
      const angle = 3.5 * random(9, i) + 0.3 * seconds;
      pose.position
        .set(radius * Math.sin(angle), 1.2 * random(10, i) - 0.3, 0.6 * radius * Math.cos(angle) + 1)
        .add(REEF);
      pose.rotation.set(0, angle + Math.PI / 2 + 0.15 * Math.sin(7 * seconds + i), 0);
      pose.scale.setScalar(0.7 + 0.5 * random(11, i));
      pose.updateMatrix();
      fish.setMatrixAt(i, pose.matrix);
    }
    fish.instanceMatrix.needsUpdate = true;
  }
}

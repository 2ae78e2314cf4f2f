import { type Material, Matrix4, type Mesh, PlaneGeometry, type Texture } from 'three';
import { Chart, type Current } from './chart.ts';
import { FlowMap } from './flow-map.ts';

export function shows(mesh: Mesh, material: Material): boolean {
  return mesh.material === material || (Array.isArray(mesh.material) && mesh.material.includes(material));
}

/** The charts of the meshes that one material has been drawn on, or bound to. */
export class Charts {
  readonly #charts = new Map<Mesh, Chart>();
  /** These are kept though they are in no scene, as they may not have been added yet. */
  readonly #bound = new WeakSet<Mesh>();
  readonly #squareMatrix = new Matrix4();
  #square: Chart | undefined;
  #flowMap: FlowMap | undefined;

  of(mesh: Mesh): Chart {
    let chart = this.#charts.get(mesh);
    if (!chart) {
      chart = new Chart(mesh).update();
      this.#charts.set(mesh, chart);
    }
    return chart;
  }

  bind(mesh: Mesh): void {
    this.#bound.add(mesh);
    this.of(mesh);
  }

  /** Brings each chart to where its mesh is now. Returns one of the meshes, if any is known. */
  locate(): Mesh | undefined {
    let last: Mesh | undefined;
    for (const [mesh, chart] of this.#charts) {
      mesh.updateWorldMatrix(true, false);
      chart.update();
      last = mesh;
    }
    return last;
  }

  /** Of the meshes that still show the material. The others are forgotten. */
  nearest(x: number, z: number, material: Material): Chart | undefined {
    let nearest: Chart | undefined;
    for (const [mesh, chart] of this.#charts) {
      if (!(mesh.parent || this.#bound.has(mesh)) || !shows(mesh, material)) {
        this.#charts.delete(mesh);
        chart.dispose();
      } else if (!nearest || chart.distanceTo(x, z) <= nearest.distanceTo(x, z)) nearest = chart;
    }
    return nearest;
  }

  /** What an endless sea's flow map is laid over. */
  square({ matrixWorld }: Mesh, side: number): Chart {
    this.#squareMatrix.makeScale(side, 1, side).copyPosition(matrixWorld);
    this.#square ??= new Chart({
      geometry: new PlaneGeometry().rotateX(-Math.PI / 2),
      matrixWorld: this.#squareMatrix,
    });
    return this.#square.update();
  }

  /** There is none without a flow map, or until it has loaded. */
  currentOf(chart: Chart, flowMap: Texture | null): Current | undefined {
    this.#flowMap = FlowMap.of(flowMap, this.#flowMap);
    return this.#flowMap && chart.currentOf(this.#flowMap);
  }

  dispose(): void {
    for (const chart of [this.#square, ...this.#charts.values()]) chart?.dispose();
    this.#charts.clear();
  }
}

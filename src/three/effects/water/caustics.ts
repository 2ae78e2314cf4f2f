import {
  ClampToEdgeWrapping,
  Mesh,
  OrthographicCamera,
  PlaneGeometry,
  RedFormat,
  RepeatWrapping,
  type Texture,
  Vector4,
  type WebGLRenderTarget,
} from 'three';
import shader from '../../../effects/water/caustics.shader?compiled&linear';
import type { Host } from '../../host/host.ts';
import { dataTarget, TILING, WaterPass } from './pass.ts';

/** A ray that falls straight on a gentle slope strays by this times the slope, for each unit of depth. */
export const STRAY = 1 - 1 / 1.333;

/** Light from beyond a tile's edge falls within it, so its grid overhangs by this share. */
const OVERHANG = 0.04;

/** The sunlight on a level floor under a surface, where 1 is that under still water. */
export class Caustics {
  readonly pass = new WaterPass(shader, 0);
  /** The matrix from a slope to how far its ray strays on the way down, in uv, by rows. */
  readonly bend = new Vector4();
  readonly target: WebGLRenderTarget;

  readonly #mesh = new Mesh(new PlaneGeometry(), this.pass);
  readonly #camera = new OrthographicCamera();
  readonly #spread = new Vector4();

  constructor(tiles: boolean) {
    const wrap = tiles ? RepeatWrapping : ClampToEdgeWrapping;
    this.target = dataTarget(1, 1, { ...TILING, wrapS: wrap, wrapT: wrap, format: RedFormat });
    this.#spread.z = tiles ? OVERHANG : 0;
    this.#mesh.frustumCulled = false;
  }

  /** Sends a grid of rays through the slopes, at a mip level, onto a picture that is `fineness` times as fine. */
  draw(host: Host, slopes: Texture, level: number, columns: number, rows: number, fineness: number): void {
    const mesh = this.#mesh;
    const { widthSegments, heightSegments } = mesh.geometry.parameters;
    if (widthSegments !== columns || heightSegments !== rows) {
      mesh.geometry.dispose();
      mesh.geometry = new PlaneGeometry(1, 1, columns, rows);
    }
    const { target } = this;
    target.setSize(Math.round(columns * fineness), Math.round(rows * fineness));
    this.#spread.set(target.width, target.height, this.#spread.z, level);
    this.pass.set('_Slopes', slopes).set('_Bend', this.bend).set('_Spread', this.#spread);
    host.offscreen.clear(target);
    host.offscreen.render(mesh, this.#camera, target);
  }

  dispose(): void {
    for (const part of [this.pass, this.target, this.#mesh.geometry]) part.dispose();
  }
}

import { HalfFloatType } from 'three';
import shader from '../../../effects/water/sea.shader?compiled&linear';
import type { UnityMaterial } from '../../material.ts';
import { TargetPool } from '../../offscreen/target-pool.ts';
import { EXTRAS, WaterPass } from '../water/pass.ts';
import type { WaterView } from '../water/view.ts';

const ENLARGED = 'WATER_ENLARGED';
/** A smaller saving would not pay for drawing the mesh twice. */
const LARGEST_SCALE = 0.75;
/** Water is mostly seen at a slant, which packs its detail into rows. So the picture keeps more rows than columns. */
const TALLER = 1.3;

/** Shades the sea in a small picture, for its material to enlarge, when the screen has more pixels than the budget. */
export class Enlarger {
  readonly #targets = new TargetPool(() => ({ depthBuffer: true }));
  #pass: WaterPass | undefined;

  apply(view: WaterView, material: UnityMaterial): void {
    const { host, viewport, budget, mesh } = view;
    const scale = Math.sqrt(budget.pixels / (viewport.z * viewport.w));
    if (scale > LARGEST_SCALE) {
      material.disableKeyword(ENLARGED);
      return;
    }
    this.#pass ??= new WaterPass(shader, 0).set('_IsSmall', 1);
    this.#pass.side = material.side;
    const [width, height] = [Math.ceil((viewport.z * scale) / TALLER), Math.ceil(viewport.w * scale * TALLER)];
    const target = this.#targets.get(width, height, HalfFloatType);
    host.offscreen.clear(target);
    this.#pass.drawMesh(view, mesh, target);
    material.disableKeyword(EXTRAS).enableKeyword(ENLARGED).set('_SmallTex', target.texture);
  }

  dispose(): void {
    this.#targets.dispose();
    this.#pass?.dispose();
  }
}

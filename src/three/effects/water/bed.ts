import { HalfFloatType, type Texture } from 'three';
import volumeShader from '../../../effects/water/volume.shader?compiled&linear';
import { TargetPool } from '../../offscreen/target-pool.ts';
import { WaterPass } from './pass.ts';
import { Picture } from './picture.ts';
import type { WaterView } from './view.ts';

/** What lies in the water, lit through it, with its height in alpha. */
export class Bed {
  readonly picture = new Picture();
  readonly passes = [new WaterPass(volumeShader, 0), new WaterPass(volumeShader, 1)];
  readonly #targets = [new TargetPool(), new TargetPool()];

  /** Draws what `picture` is aimed at. There is no texture if that is nothing. */
  draw(view: WaterView, scale: number): Texture | null {
    const { picture } = this;
    if (!picture.gather(view)) return null;
    view.drawCaustics();
    picture.drawOpaque(view, scale);
    view.values._Opaque = this.#light(view, 0);
    return picture.drawTransparent(view, true) ? this.#light(view, 1) : view.values._Opaque;
  }

  dispose(): void {
    for (const part of [this.picture, ...this.passes, ...this.#targets]) part.dispose();
  }

  #light(view: WaterView, layer: number): Texture {
    const { width, height } = this.picture.target;
    const target = this.#targets[layer].get(width, height, HalfFloatType);
    target.scissorTest = true;
    target.scissor.copy(this.picture.target.scissor);
    this.picture.describe(view);
    this.passes[layer].cover(view, target);
    return target.texture;
  }
}

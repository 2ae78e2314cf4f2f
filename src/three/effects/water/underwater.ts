import { HalfFloatType, RedFormat, RGFormat, UnsignedByteType } from 'three';
import volumeShader from '../../../effects/water/volume.shader?compiled&linear';
import type { CompiledShader } from '../../../format/shader.ts';
import { TargetPool, unfiltered } from '../../offscreen/target-pool.ts';
import { Bed } from './bed.ts';
import { WaterPass } from './pass.ts';
import { Picture } from './picture.ts';
import type { WaterView } from './view.ts';

/** Shafts of light are soft, so they are worked out at this share of the picture's size. */
const SHAFT_SCALE = 0.2;

/**
 * The view from within the water. The scene is drawn again with the surface's underside in it, and that picture is laid
 * over the lens through the water. It lies on the near plane, so the GPU shades nothing of the frame that it hides.
 */
export class Underwater {
  readonly passes: WaterPass[];

  readonly #scene = new Picture();
  readonly #air = new Picture();
  readonly #reflection = new Bed();
  readonly #underside: WaterPass;
  readonly #side: WaterPass;
  readonly #shafts = new WaterPass(volumeShader, 2);
  readonly #opaque = new WaterPass(volumeShader, 3, false);
  readonly #transparent = new WaterPass(volumeShader, 4, false);
  readonly #shaftTargets = new TargetPool(() => ({ depthBuffer: false, format: RedFormat }));
  readonly #sideTargets = new TargetPool(() => ({ ...unfiltered(), format: RGFormat }));
  readonly #view: WaterView;

  /** The surface's shader has the passes Above, Beneath and Side. */
  constructor(view: WaterView, surface: CompiledShader) {
    this.#view = view;
    this.#underside = new WaterPass(surface, 1);
    this.#side = new WaterPass(surface, 2);
    this.passes = [this.#underside, this.#side, this.#shafts, this.#opaque, this.#transparent];
  }

  /** If the surface may cross the lens, the view's values say where. Waves reach `swing` above and below the level. */
  draw(isSplit: boolean, swing: number, mirrors: boolean): void {
    const view = this.#view;
    const { values, viewport, target, host } = view;
    view.uncrop();
    view.drawCaustics();
    this.#drawSurroundings(swing, mirrors);
    if (isSplit) this.#drawSides();
    else values._Split = 0;

    const scene = this.#scene.follow(view);
    scene.gather(view);
    const samples = target ? target.samples : host.gl.getContextAttributes()?.antialias ? 4 : 0;
    scene.drawOpaque(view, 1, samples, this.#drawUnderside);
    scene.describe(view);
    const [width, height] = [Math.ceil(viewport.z * SHAFT_SCALE), Math.ceil(viewport.w * SHAFT_SCALE)];
    const shafts = this.#shaftTargets.get(width, height, HalfFloatType);
    this.#shafts.cover(view, shafts);
    values._Shafts = shafts.texture;
    this.#opaque.cover(view);
    if (scene.drawTransparent(view, true)) this.#transparent.cover(view);
  }

  dispose(): void {
    const pictures = [this.#scene, this.#air, this.#reflection, this.#shaftTargets, this.#sideTargets];
    for (const part of [...pictures, ...this.passes]) part.dispose();
  }

  readonly #drawUnderside = (): void => this.#underside.drawMesh(this.#view, this.#view.mesh);

  /** What the underside shows: the things in the air through its window, and those in the water in its mirror. */
  #drawSurroundings(swing: number, mirrors: boolean): void {
    const view = this.#view;
    const { level, eye, viewport, budget } = view;
    const scale = Math.min(1, budget.mirror / Math.max(viewport.z, viewport.w));
    const depth = Math.max(level - eye.y, 0);
    const least = eye.y + 0.01 * swing + 1e-3;
    const air = this.#air.follow(view).cut(Math.max(level - Math.min(swing / 2, depth / 2), least), 1);
    const hasAir = air.gather(view);
    if (hasAir) {
      air.drawOpaque(view, scale);
      air.drawTransparent(view, false);
    }
    let reflection = null;
    if (mirrors) {
      const highest = Math.min(level + Math.min(swing / 2, depth / 2), 2 * level - least);
      this.#reflection.picture.follow(view).reflect(view).cut(highest, -1);
      reflection = this.#reflection.draw(view, scale);
    }
    view.show(reflection, hasAir ? air.target.texture : null);
  }

  #drawSides(): void {
    const view = this.#view;
    const target = this.#sideTargets.get(view.viewport.z, view.viewport.w, UnsignedByteType);
    view.host.offscreen.clear(target);
    this.#side.drawMesh(view, view.mesh, target);
    view.values._SideTex = target.texture;
  }
}

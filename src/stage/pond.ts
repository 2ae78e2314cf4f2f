import type { Texture, WebGLRenderer } from 'three';
import { gridSize, type RippleField } from '../effects/ripples/field.ts';
import { replayDrops } from '../effects/ripples/replay.ts';
import { type RipplesOptions, ripplesEffect } from '../effects/ripples/ripples.ts';
import { STEPS_PER_SECOND, stepsDue } from '../runtime/clock.ts';
import { resolveOptions } from '../runtime/options.ts';
import { Water } from '../three/effects/ripples/water.ts';
import { hostOf } from '../three/host/host.ts';
import type { Drop, Size } from './job.ts';

/** A wave texture that is a function of the time and the drops: going back replays them. */
export class Pond {
  readonly #options: RipplesOptions;
  readonly #water = new Water();
  readonly #drops: Drop[] = [];
  #field: RippleField | undefined;
  #time = 0;

  constructor(renderer: WebGLRenderer, size: Size, options?: Partial<RipplesOptions>) {
    this.#options = resolveOptions('ripples', ripplesEffect.options, options);
    this.#water.host = hostOf(renderer);
    this.#water.size.fromArray(gridSize(this.#options, ...size));
    this.#water.damping.value = this.#options.damping;
  }

  get texture(): Texture {
    return this.#water.waves.texture;
  }

  add(drop: Drop): void {
    this.#insert(drop);
    this.#field = undefined;
  }

  /** A drop that falls on the next step. */
  touch(u: number, v: number): Drop {
    const { speed } = this.#options;
    const drop = { u, v, time: stepsDue(this.#time * speed) / STEPS_PER_SECOND / speed };
    this.#insert(drop);
    return drop;
  }

  advance(time: number): void {
    const { speed } = this.#options;
    if (!this.#field || time < this.#time) {
      this.#water.clear();
      this.#field = replayDrops(this.#drops, () => this.#options);
    }
    this.#time = time;
    this.#field.advance(time * speed, this.#options, this.#water);
  }

  dispose(): void {
    this.#water.dispose();
  }

  #insert(drop: Drop): void {
    this.#drops.splice(this.#drops.findLastIndex(({ time }) => time <= drop.time) + 1, 0, drop);
  }
}

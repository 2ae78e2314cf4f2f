import type { Texture, WebGLRenderer } from 'three';
import { createRippleField, gridSize, type RippleField } from '../effects/ripples/field.ts';
import { type RipplesOptions, ripplesEffect } from '../effects/ripples/ripples.ts';
import { firstStepFrom, stepsDue } from '../runtime/clock.ts';
import { resolveOptions } from '../runtime/options.ts';
import { attachHost } from '../three/draw/host.ts';
import { Water } from '../three/effects/ripples/water.ts';
import type { Drop, Size } from './job.ts';

/** A wave texture that is a function of the time and the drops: going back replays them. */
export class Pond {
  readonly #options: RipplesOptions;
  readonly #water = new Water();
  readonly #dropsByStep = new Map<number, Drop[]>();
  #field: RippleField | undefined;
  #time = 0;

  constructor(renderer: WebGLRenderer, size: Size, options?: Partial<RipplesOptions>) {
    this.#options = resolveOptions('ripples', ripplesEffect.options, options);
    this.#water.host = attachHost(renderer);
    this.#water.size.fromArray(gridSize(this.#options, ...size));
    this.#water.damping.value = this.#options.damping;
  }

  get texture(): Texture {
    return this.#water.waves.texture;
  }

  add(drop: Drop): void {
    this.#schedule(drop, firstStepFrom(drop.time * this.#options.speed));
    this.#field = undefined;
  }

  /** A drop that falls on the next step. */
  touch(u: number, v: number): void {
    this.#schedule({ u, v, time: this.#time }, stepsDue(this.#time * this.#options.speed));
  }

  advance(time: number): void {
    const { radius, strength, speed } = this.#options;
    if (!this.#field || time < this.#time) {
      this.#water.clear();
      this.#field = createRippleField((step) => {
        const drops = this.#dropsByStep.get(step);
        if (drops) for (const { u, v } of drops) this.#field?.drop(u, v, radius, strength);
      });
    }
    this.#time = time;
    this.#field.advance(time * speed, this.#options, this.#water);
  }

  dispose(): void {
    this.#water.dispose();
  }

  #schedule(drop: Drop, step: number): void {
    this.#dropsByStep.set(step, [...(this.#dropsByStep.get(step) ?? []), drop]);
  }
}

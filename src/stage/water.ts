import type { Texture, WebGLRenderer } from 'three';
import { createRippleField, gridSize, type RippleField } from '../effects/ripples/field.ts';
import { type RipplesOptions, ripplesEffect } from '../effects/ripples/ripples.ts';
import { firstStepFrom, stepsDue } from '../runtime/clock.ts';
import { resolveOptions } from '../runtime/options.ts';
import { WaveTargets } from '../three/effects/wave-targets.ts';
import type { Drop, Size } from './job.ts';

/** A wave texture that is a function of the time and the drops: going back replays them. */
export class Water {
  readonly #options: RipplesOptions;
  readonly #targets: WaveTargets;
  readonly #dropsByStep = new Map<number, Drop[]>();
  #field: RippleField | undefined;
  #time = 0;

  constructor(renderer: WebGLRenderer, size: Size, options?: Partial<RipplesOptions>) {
    this.#options = resolveOptions('ripples', ripplesEffect.options, options);
    const [columns, rows] = gridSize(this.#options, ...size);
    this.#targets = new WaveTargets(renderer, columns, rows);
    this.#targets.damping = this.#options.damping;
  }

  get texture(): Texture {
    return this.#targets.texture;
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
      this.#targets.clear();
      this.#field = createRippleField((step) => {
        const drops = this.#dropsByStep.get(step);
        if (drops) for (const { u, v } of drops) this.#field?.drop(u, v, radius, strength);
      });
    }
    this.#time = time;
    this.#field.advance(time * speed, this.#options, this.#targets);
  }

  dispose(): void {
    this.#targets.dispose();
  }

  #schedule(drop: Drop, step: number): void {
    this.#dropsByStep.set(step, [...(this.#dropsByStep.get(step) ?? []), drop]);
  }
}

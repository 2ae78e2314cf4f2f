import type { DrawPass, Program } from '../../format/shader.ts';
import { globalValues } from '../globals.ts';
import { keywordsOf } from '../scene/scene-keywords.ts';
import { FEATURES } from '../values/features.ts';
import type { View } from '../view/view.ts';
import type { PassMaterial } from './pass-material.ts';
import { type Lease, leaseOwn, leaseShared } from './pass-material-pool.ts';
import type { PassOwner } from './pass-owner.ts';
import { type PassState, passStateOf } from './pass-state.ts';
import { PassUniforms } from './pass-uniforms.ts';

interface Choice {
  program: Program;
  byFeatures: Map<number, { lease: Lease; uniforms: PassUniforms }>;
}

const NONE = -1;

/** One pass of one material. Finds the program for the keywords of the moment, and specialises it. */
export class PassVariants {
  readonly kind = 'draw';
  readonly pass: DrawPass;
  // What `select` last chose.
  material!: PassMaterial;
  uniforms!: PassUniforms;
  state: PassState;
  needsTangents = false;

  readonly #owner: PassOwner;
  readonly #byProgram = new Map<Program, Choice>();
  readonly #bySceneKeywords = new Map<number, Choice>();
  #valuesRevision = -1;
  #keywordRevision = -1;
  // The last question, which is nearly always the next one too.
  #lastKeywords = 0;
  #lastFeatures = NONE;

  constructor(owner: PassOwner, pass: DrawPass) {
    this.#owner = owner;
    this.pass = pass;
    this.state = passStateOf(pass.state, owner.model);
  }

  /** Sets the public fields for these keywords and features. */
  select(sceneKeywords: number, given: number, view: View): void {
    const owner = this.#owner;
    this.#followOwner();
    const features =
      given |
      (given & FEATURES.LINEAR && this.state.linearBlend ? FEATURES.LINEAR_BLEND : 0) |
      (owner.clippingPlanes ? FEATURES.OWN_CLIPPING : 0);
    if (sceneKeywords === this.#lastKeywords && features === this.#lastFeatures) return;

    const { program, byFeatures } = this.#bySceneKeywords.get(sceneKeywords) ?? this.#choose(sceneKeywords);
    let specialised = byFeatures.get(features);
    if (!specialised) {
      const lease = (features & FEATURES.OWN_CLIPPING ? leaseOwn : leaseShared)(
        owner.model.shader,
        program,
        features,
        view,
      );
      specialised = { lease, uniforms: new PassUniforms(owner, lease.material.table) };
      byFeatures.set(features, specialised);
    }
    this.material = specialised.lease.material;
    this.uniforms = specialised.uniforms;
    this.needsTangents = program.attributes.includes('TANGENT');
    this.#lastKeywords = sceneKeywords;
    this.#lastFeatures = features;
  }

  dispose(): void {
    this.#lastFeatures = NONE;
    for (const { byFeatures } of this.#byProgram.values()) {
      for (const { lease } of byFeatures.values()) lease.release();
      byFeatures.clear();
    }
  }

  #followOwner(): void {
    const { model } = this.#owner;
    const keywords = model.keywordRevision + globalValues.keywordRevision;
    if (this.#keywordRevision !== keywords) {
      this.#keywordRevision = keywords;
      this.#lastFeatures = NONE;
      this.#bySceneKeywords.clear();
    }
    const values = model.revision + globalValues.revision;
    if (!this.state.isFixed && this.#valuesRevision !== values) {
      this.#valuesRevision = values;
      this.state = passStateOf(this.pass.state, model);
    }
  }

  #choose(sceneKeywords: number): Choice {
    const { program } = this.#owner.model.variantOf(this.pass, keywordsOf(sceneKeywords));
    const choice = this.#byProgram.get(program) ?? {
      program,
      byFeatures: new Map(),
    };
    this.#byProgram.set(program, choice);
    this.#bySceneKeywords.set(sceneKeywords, choice);
    return choice;
  }
}

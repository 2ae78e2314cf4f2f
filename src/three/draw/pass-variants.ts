import type { DrawPass, Program } from '../../format/shader.ts';
import { globalValues } from '../globals.ts';
import { keywordsOf } from '../scene/scene-keywords.ts';
import { FEATURES } from '../values/features.ts';
import type { View } from '../view/view.ts';
import { PassMaterial } from './pass-material.ts';
import type { PassOwner } from './pass-owner.ts';
import { type PassState, passStateOf } from './pass-state.ts';

interface Choice {
  program: Program;
  needsTangents: boolean;
  byFeatures: Map<number, PassMaterial>;
}

/** One pass of one material. Finds the program for the keywords of the moment, and specialises it. */
export class PassVariants {
  readonly kind = 'draw';
  readonly pass: DrawPass;
  /** These two go with the material that `select` last returned. */
  state: PassState;
  needsTangents = false;

  readonly #owner: PassOwner;
  readonly #byProgram = new Map<Program, Choice>();
  readonly #bySceneKeywords = new Map<number, Choice>();
  #valuesRevision = -1;
  #keywordRevision = -1;
  // The last answer, which is nearly always the next one too.
  #last: PassMaterial | undefined;
  #lastKeywords = 0;
  #lastFeatures = 0;

  constructor(owner: PassOwner, pass: DrawPass) {
    this.#owner = owner;
    this.pass = pass;
    this.state = passStateOf(pass.state, owner.model);
  }

  select(sceneKeywords: number, given: number, view: View): PassMaterial {
    this.#followOwner();
    const features = given & FEATURES.LINEAR && this.state.linearBlend ? given | FEATURES.LINEAR_BLEND : given;
    if (this.#last && sceneKeywords === this.#lastKeywords && features === this.#lastFeatures) return this.#last;

    const { program, needsTangents, byFeatures } =
      this.#bySceneKeywords.get(sceneKeywords) ?? this.#choose(sceneKeywords);
    this.needsTangents = needsTangents;
    this.#lastKeywords = sceneKeywords;
    this.#lastFeatures = features;
    this.#last = byFeatures.get(features) ?? new PassMaterial(this.#owner, program, features, view);
    byFeatures.set(features, this.#last);
    return this.#last;
  }

  dispose(): void {
    this.#last = undefined;
    for (const { byFeatures } of this.#byProgram.values()) {
      for (const material of byFeatures.values()) material.dispose();
      byFeatures.clear();
    }
  }

  #followOwner(): void {
    const { model } = this.#owner;
    const keywords = model.keywordRevision + globalValues.keywordRevision;
    if (this.#keywordRevision !== keywords) {
      this.#keywordRevision = keywords;
      this.#last = undefined;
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
      needsTangents: program.attributes.includes('TANGENT'),
      byFeatures: new Map(),
    };
    this.#byProgram.set(program, choice);
    this.#bySceneKeywords.set(sceneKeywords, choice);
    return choice;
  }
}

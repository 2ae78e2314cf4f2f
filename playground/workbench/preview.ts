import type { Texture } from 'three';
import { texturesOf } from '../../src/format/inputs.ts';
import type { CompiledShader } from '../../src/format/shader.ts';
import { basinSubject, squared } from '../../src/stage/basin.ts';
import { IMAGE_SAMPLING, isMeshName, TILED } from '../../src/stage/settings.ts';
import type { Stage } from '../../src/stage/stage.ts';
import { meshSubject, modelSubject, type Subject } from '../../src/stage/subject.ts';
import { UnityMaterial } from '../../src/three/index.ts';
import { withLoopsGuarded } from '../editor/loop-guard.ts';
import { type Media, sizeOf } from '../work/media.ts';
import type { Setup, Source } from './setup.ts';
import { type FileReader, type Loaded, Shelf } from './shelf.ts';

/** A setup with its files loaded, ready to draw. */
export interface Preview {
  setup: Setup;
  material: UnityMaterial;
  subject: Subject;
  backdrop: Texture;
  slots: Map<string, Loaded>;
  /** The picture whose shape the canvas takes. */
  shape?: Media;
  /** The setup's picture, if it is on show. */
  picture?: Media;
  loaded: Loaded[];
  /** Files that could not be read. Their slots are empty, in `setup` too. */
  problems: string[];
}

/** Unlike any slot's, so that the floor has a texture of its own to crop. */
const FLOOR = { ...TILED, wrap: 'clamp', wrapV: 'clamp' } as const;

/** Turns setups into previews, and reuses what one has in common with the last. */
export class PreviewBuilder {
  readonly #read: FileReader;
  readonly #shelf: Shelf;
  readonly #subjects = new Map<string, Promise<Subject>>();
  #last: { shader: CompiledShader; key: string; material: UnityMaterial; names: string[] } | undefined;

  constructor(read: FileReader) {
    this.#read = read;
    this.#shelf = new Shelf(read);
  }

  async build(wanted: Setup): Promise<Preview> {
    const problems = new Set<string>();
    const attempt = <T>(work: Promise<T>): Promise<T | undefined> =>
      work.catch(({ message }) => void problems.add(message));
    const flat = async (source: Source): Promise<Loaded> =>
      (await attempt(this.#shelf.get({ source, sampling: IMAGE_SAMPLING }))) ?? flat({ pattern: 'wall' });

    const slots = new Map<string, Loaded>();
    for (const [name, slot] of Object.entries(wanted.textures)) {
      const loaded = await attempt(
        this.#shelf.get(slot, texturesOf(wanted.shader).get(name), wanted.shader.colorSpace),
      );
      if (loaded) slots.set(name, loaded);
    }
    const textures = Object.fromEntries(Object.entries(wanted.textures).filter(([name]) => slots.has(name)));
    const setup = { ...wanted, textures };
    const backdrop = await flat(setup.backdrop);
    const shape = setup.shape && (await flat(setup.shape));
    const floor = setup.floor && (await attempt(this.#shelf.get({ source: setup.floor, sampling: FLOOR })));
    const subject = (await attempt(this.#subject(setup, floor))) ?? meshSubject('sphere');
    wearOwnTextures(subject, setup.modelSlot, slots.get(setup.modelSlot ?? '')?.texture);
    this.#shelf.sweep();

    const material = this.#material(setup, slots);
    const loaded = [...slots.values(), backdrop, floor].filter((each) => each !== undefined);
    const inSlot = Object.keys(textures).find((name) => textures[name].source === setup.picture);
    const picture = (slots.get(inSlot ?? '') ?? shape ?? floor)?.media;
    return {
      setup,
      picture,
      material,
      subject,
      slots,
      loaded,
      backdrop: backdrop.texture,
      shape: shape?.media,
      problems: [...problems],
    };
  }

  dispose(): void {
    this.#shelf.dispose();
  }

  #material({ shader, keywords, queue, values }: Setup, slots: Preview['slots']): UnityMaterial {
    const key = JSON.stringify([keywords, queue]);
    const last = this.#last?.shader === shader && this.#last.key === key ? this.#last : undefined;
    const material = last?.material ?? new UnityMaterial(withLoopsGuarded(shader), { keywords, renderQueue: queue });
    for (const name of last?.names ?? []) material.set(name, null);
    for (const [name, value] of Object.entries(values)) material.set(name, value);
    for (const [name, { texture }] of slots) material.set(name, texture);
    this.#last = { shader, key, material, names: [...Object.keys(values), ...slots.keys()] };
    return material;
  }

  #subject({ stage, model, isOverlay, waterWidth: width }: Setup, floor: Loaded | undefined): Promise<Subject> {
    const make = async (): Promise<Subject> => {
      // Unity's plane has its v toward −Z, so its texture is upright from the far side.
      if (stage === 'plane' || stage === 'grid') return { ...meshSubject(stage), camera: [0, 9, 8] };
      if (stage === 'scene')
        return basinSubject({ floor: floor && squared(floor.texture, sizeOf(floor.media)), isDry: isOverlay, width });
      if (isMeshName(stage)) return meshSubject(stage);
      const file = await this.#read(model as string);
      return modelSubject(await file.arrayBuffer(), file.name);
    };
    const key = [stage, model, isOverlay, width, floor?.texture.uuid].join();
    const subject = this.#subjects.get(key) ?? make();
    this.#subjects.set(key, subject);
    return subject;
  }
}

export function putOnStage(stage: Stage, { setup, subject, backdrop, material }: Preview): void {
  if (subject !== stage.subject) stage.setSubject(subject);
  stage.setBackdrop(backdrop);
  stage.setMaterial(material);
  stage.setLight(setup.light);
}

/** Each part of a model shows its own texture in `slot`, as on import into Unity. A bare part shows `sample`. */
function wearOwnTextures({ modelTextures }: Subject, slot?: string, sample?: Texture): void {
  for (const [mesh, texture] of modelTextures ?? []) {
    mesh.onBeforeRender = () => {
      const material = mesh.material as UnityMaterial;
      if (slot && material.has(slot)) material.set(slot, texture ?? sample ?? null);
    };
  }
}

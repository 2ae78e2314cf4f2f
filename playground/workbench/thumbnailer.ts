import { Stage } from '../../src/stage/stage.ts';
import { type Entry, type Project, workFrom } from '../files/project.ts';
import { thumbnailOf } from '../work/media.ts';
import { build } from './builds.ts';
import { PreviewBuilder, putOnStage } from './preview.ts';
import { drawOrRefuse } from './refusal.ts';
import { setUp } from './setup.ts';

const SIZE = [256, 160] as const;
/** Many shaders show little at time 0. */
const TIME = 1;

/** Draws a project's entries as the stage will, without putting anything in the library. */
export class Thumbnailer {
  readonly #project: Project;
  readonly #stage = new Stage({ antialias: true });
  readonly #previews: PreviewBuilder;

  constructor(project: Project) {
    this.#project = project;
    this.#previews = new PreviewBuilder((url) => project.file(url));
    this.#stage.setSize(...SIZE);
  }

  /** A data URL. It rejects with the first reason why there is none. */
  async draw(entry: Entry): Promise<string> {
    const stage = this.#stage;
    const { bundle, problems } = await this.#project.read(entry);
    if (!bundle) throw new Error(problems[0]?.replace(/^.*?:\d+: /, ''));
    const work = await workFrom({ bundle }, entry.path, async (url) => url);
    const { compiled, diagnostics } = await build(work);
    if (!compiled) throw new Error(diagnostics.find(({ severity }) => severity === 'error')?.message);
    const preview = await this.#previews.build(setUp(compiled, work));
    putOnStage(stage, preview);
    const refusal = drawOrRefuse(stage, preview.material, TIME, () => stage.draw(TIME));
    const thumbnail = thumbnailOf(stage.renderer.domElement);
    preview.material.dispose();
    if (refusal) throw new Error(refusal);
    return thumbnail;
  }

  dispose(): void {
    this.#previews.dispose();
    this.#stage.renderer.dispose();
    this.#stage.renderer.forceContextLoss();
  }
}

import { aboutFile } from '../../src/compiler/source/log.ts';
import { Editor } from '../editor/editor.ts';
import { exportButtons } from '../export/dialog.ts';
import { shaderSnippets } from '../export/shader-snippets.ts';
import { shaderFile } from '../export/source-file.ts';
import { followDisk, sourceOnDisk } from '../files/follow.ts';
import { pasteShader } from '../files/paste.ts';
import { attachPicture } from '../files/pictures.ts';
import { button, h, segments } from '../ui/dom.ts';
import { tell, warn } from '../ui/notices.ts';
import { Panel } from '../ui/panel.ts';
import { oneAtATime } from '../ui/queue.ts';
import { StageChoice } from '../ui/stage-choice.ts';
import type { View } from '../view.ts';
import { attachment } from '../work/attachments.ts';
import type { Piece } from '../work/piece.ts';
import type { ShaderWork, StageName } from '../work/schema.ts';
import { Builds } from './builds.ts';
import { inspectorContent } from './inspector.ts';
import type { Camera } from './orbit.ts';
import { mainSlotOf } from './picture-use.ts';
import { type Preview, PreviewBuilder } from './preview.ts';
import { type Compiled, type Setup, setUp } from './setup.ts';
import { seesThrough } from './suggest.ts';
import { Viewport } from './viewport.ts';

const STAGES = {
  screen: 'Screen',
  quad: 'Quad',
  sphere: 'Sphere',
  cube: 'Cube',
  plane: 'Plane',
  grid: 'Grid',
  scene: 'Scene',
};
const THUMBNAIL_DELAY_MS = 1500;

/** Outside a slot it may be covered, so the notice says where to look. */
function placeOfPicture(setup: Setup | undefined): string {
  if (!setup) return ', and will show once the errors are mended';
  if (setup.pictureSlots.length > 0) return '';
  return `, ${setup.floor ? "on the pool's floor" : 'behind the shader'}. To fill a texture, drop it on that thumbnail`;
}

/** The editor, the stage and the inspector. Each only shows the piece, and changes nothing but the piece. */
export class Workbench implements View {
  readonly element: HTMLElement;
  readonly #piece: Piece<ShaderWork>;
  readonly #editor: Editor;
  readonly #viewport: Viewport;
  readonly #builds = new Builds();
  readonly #previews = new PreviewBuilder(attachment);
  readonly #panels: Panel[];
  readonly #closed = new AbortController();
  /** The last text that was drawn. While the present one has errors, all other changes apply to this. */
  #good: (Pick<ShaderWork, 'source' | 'includes'> & { compiled: Compiled }) | undefined;
  #hasErrors = true;
  #problems = '';
  #thumbnailTimer: number | undefined;

  constructor(piece: Piece<ShaderWork>) {
    this.#piece = piece;
    this.#editor = new Editor(piece.work.source, {
      edit: (source, gesture) => piece.edit({ source }, gesture),
      paste: (text) => pasteShader(text, piece),
      revert: () => piece.edit({ source: sourceOnDisk(piece) ?? piece.work.source }),
    });
    const viewport = new Viewport(piece.moment, (camera) => this.#setCamera(camera));
    this.#viewport = viewport;
    const exports = exportButtons({
      piece,
      hold: () => viewport.timebar.hold(),
      check: () => this.#exportable(),
      files: () => [shaderFile(piece.work)],
      stillTime: () => viewport.timebar.time,
      withFrames: (use) => viewport.withFrames(use),
      snippets: async () => shaderSnippets(await this.#exportable(), viewport.stage.camera),
    });
    const choice = new StageChoice(() => this.#stageChoice());
    const view = new Panel(h('div', 'over-stage'), () => [
      this.#setup?.camera && button('Reset view', () => this.#setCamera()),
    ]);
    const inspector = new Panel(h('aside', { className: 'inspector', ariaLabel: 'Inspector' }), () => {
      const setup = this.#setup;
      return setup ? inspectorContent(setup, piece, viewport.showing, (file) => this.takePicture(file)) : [];
    });
    this.#panels = [choice, view, inspector];
    const parts = [
      h('div', 'bar', choice.element, ...exports),
      view.element,
      viewport.element,
      viewport.timebar.element,
    ];
    const stage = h('section', { className: 'stage', ariaLabel: 'Stage' }, ...parts);
    this.element = h('div', 'studio with-editor', this.#editor.element, stage, inspector.element);
    piece.addEventListener('change', () => this.#follow(), this.#closed);
    followDisk(piece, this.#closed.signal);
    this.#follow();
  }

  /** It takes the place of a material's own main texture. */
  async takePicture(file: File): Promise<void> {
    const picture = await attachPicture(file);
    await this.#update();
    const setup = this.#setup;
    const slot = setup && mainSlotOf(setup.shader);
    if (setup?.stage === 'screen' && !slot && !seesThrough(setup.shader)) {
      throw new Error(
        `This shader has no main texture, and would hide ${file.name}. Drop it on a texture's thumbnail.`,
      );
    }
    const { [slot?.name ?? '']: _, ...textures } = this.#piece.work.textures;
    this.#piece.edit({ picture, textures });
    await this.#update();
    tell(`The picture is now ${file.name}${placeOfPicture(this.#viewport.showing?.setup)}.`);
  }

  dispose(): void {
    if (this.#thumbnailTimer !== undefined) this.#saveThumbnail();
    this.#closed.abort();
    this.#editor.dispose();
    this.#viewport.dispose();
    this.#previews.dispose();
  }

  /** What the stage shows, or will once its files have loaded. */
  get #setup(): Setup | undefined {
    return this.#good && setUp(this.#good.compiled, this.#piece.work);
  }

  #stageChoice(): HTMLElement {
    const { model, stage } = this.#piece.work;
    const labels = { ...STAGES, ...(model && { model: 'Model' }) };
    return segments<StageName>('Stage', labels, this.#setup?.stage ?? stage, (stage) => this.#piece.edit({ stage }));
  }

  #setCamera(camera?: Camera): void {
    const stage = this.#viewport.showing?.setup.stage ?? '';
    const { [stage]: _, ...others } = this.#piece.work.cameras ?? {};
    this.#piece.amend({ cameras: { ...others, ...(camera && { [stage]: camera }) } as ShaderWork['cameras'] });
  }

  #follow(): void {
    this.#editor.show(this.#piece.work, sourceOnDisk(this.#piece) !== undefined);
    for (const panel of this.#panels) panel.draw();
    this.#update();
  }

  readonly #update = oneAtATime(() => this.#compileAndShow().catch(warn));

  async #compileAndShow(): Promise<void> {
    const { work } = this.#piece;
    const { compiled, plain, diagnostics, found } = await this.#builds.of(work);
    if (Object.keys(found).length > 0)
      return this.#piece.amend({ includes: { ...found, ...this.#piece.work.includes } });
    const refusal = compiled && (await this.#show(compiled, work));
    this.#hasErrors = !compiled || refusal !== undefined;
    if (this.#hasErrors) await this.#showLastGood(work, compiled);
    if (this.#closed.signal.aborted) return;
    for (const panel of this.#panels) panel.draw();
    // A shader can be valid and still ask more than a GPU can give.
    const all = refusal ? [...diagnostics, aboutFile(work.path, 'link-failed', refusal)] : diagnostics;
    if (work.source === this.#piece.work.source) this.#editor.report(work.path, all, plain);
  }

  /** Gives the reason if it cannot be drawn. */
  async #show(compiled: Compiled, work: ShaderWork): Promise<string | undefined> {
    const preview = await this.#previews.build(setUp(compiled, work));
    if (this.#closed.signal.aborted) return undefined;
    const refusal = this.#viewport.tryToShow(preview);
    if (refusal !== undefined) return refusal;
    this.#good = { source: work.source, includes: work.includes, compiled };
    const problems = preview.problems.join('\n');
    if (problems && problems !== this.#problems) warn(problems);
    this.#problems = problems;
    clearTimeout(this.#thumbnailTimer);
    this.#thumbnailTimer = window.setTimeout(() => this.#saveThumbnail(), THUMBNAIL_DELAY_MS);
    return undefined;
  }

  async #showLastGood(work: ShaderWork, refused: Compiled | undefined): Promise<void> {
    const earlier = this.#good && { ...work, source: this.#good.source, includes: this.#good.includes };
    const compiled = earlier && (await this.#builds.of(earlier)).compiled;
    if (earlier && compiled && compiled !== refused && (await this.#show(compiled, earlier)) === undefined) return;
    // Its controls stay, as a value may be all that is wrong.
    if (refused) this.#good = { source: work.source, includes: work.includes, compiled: refused };
    this.#viewport.clear('Nothing can be drawn until the errors are mended.');
  }

  #saveThumbnail(): void {
    clearTimeout(this.#thumbnailTimer);
    this.#thumbnailTimer = undefined;
    const thumbnail = this.#viewport.thumbnail();
    if (thumbnail) this.#piece.setThumbnail(thumbnail);
  }

  async #exportable(): Promise<Preview> {
    await this.#update();
    const { showing } = this.#viewport;
    if (this.#hasErrors || !showing) throw new Error('The shader has errors, so only its file can be saved.');
    return showing;
  }
}

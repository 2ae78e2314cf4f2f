import { basename } from 'pathe';
import type { Diagnostic } from '../../src/compiler/index.ts';
import { switchesOf } from '../../src/format/inputs.ts';
import type { CompiledShader } from '../../src/format/shader.ts';
import { compiler } from '../editor/compiler.ts';
import { Editor } from '../editor/editor.ts';
import { exportButtons } from '../export/dialog.ts';
import { shaderSnippets } from '../export/shader-snippets.ts';
import { h, refill, Segments } from '../ui/dom.ts';
import { tell, warn } from '../ui/notices.ts';
import type { View } from '../view.ts';
import { change, desk, save } from '../work/desk.ts';
import { isFollowing } from '../work/follow.ts';
import { newShaderWork, type ShaderWork, type StageName } from '../work/schema.ts';
import { DEFAULT_ANGLES, panel } from './panel.ts';
import { type Preview, PreviewBuilder, valuesFor } from './preview.ts';
import { starterWork } from './starter.ts';
import { Viewport } from './viewport.ts';

const STAGES = { screen: 'Screen', quad: 'Quad', sphere: 'Sphere', cube: 'Cube', plane: 'Plane', scene: 'Scene' };

/** The editor, the stage and the inspector, around the desk's shader. */
export class Workbench implements View {
  readonly element: HTMLElement;
  readonly #editor = new Editor((source, isNew) => this.#edit(source, isNew));
  readonly #viewport = new Viewport();
  readonly #previews = new PreviewBuilder();
  readonly #inspector = h('aside', { className: 'inspector', ariaLabel: 'Inspector' });
  readonly #stageBar = h('div', 'stage-choice');
  #stages: Segments<StageName> | undefined;
  #good: { shader: CompiledShader; keywords: string[]; preview: Preview } | undefined;
  /** What the inspector was built from. It is left alone while that holds, so a slider in use keeps its focus. */
  #layout = '';
  #isBusy = false;
  #isOutdated = false;
  /** The work whose text a paste has replaced, and how it stood before, until that text compiles. */
  #paste: { into: ShaderWork; before: ShaderWork } | undefined;
  #isDisposed = false;

  constructor() {
    const viewport = this.#viewport;
    const exports = exportButtons({
      work: () => this.#work,
      name: () => basename(this.#work.path).replace(/\.shader$/i, ''),
      source: () => this.#work.source,
      stillTime: () => viewport.timebar.time,
      withFrames: (use) => viewport.withFrames(use),
      snippets: () => {
        if (!this.#good) throw new Error('The shader has not compiled yet.');
        const { shader, keywords, preview } = this.#good;
        return shaderSnippets({
          shader,
          keywords,
          values: valuesFor(shader, this.#work),
          preview,
          stage: viewport.stage,
        });
      },
    });
    const bar = h('div', 'bar', this.#stageBar, ...exports);
    const stage = h(
      'section',
      { className: 'stage', ariaLabel: 'Stage' },
      bar,
      viewport.element,
      viewport.timebar.element,
    );
    this.element = h('div', 'studio with-editor', this.#editor.element, stage, this.#inspector);
    this.refresh();
  }

  refresh(): void {
    const work = this.#work;
    this.#stages = new Segments<StageName>('Stage', { ...STAGES, ...(desk.model && { model: 'Model' }) }, (stage) => {
      this.#work.stage = stage;
      this.#update();
    });
    this.#stageBar.replaceChildren(this.#stages.element);
    this.#editor.load(work.path, work.source);
    this.#viewport.setLight(work.light ?? DEFAULT_ANGLES);
    this.#layout = '';
    this.#update();
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#editor.dispose();
    this.#viewport.dispose();
    this.#previews.dispose();
  }

  get #work(): ShaderWork {
    desk.shader ??= starterWork();
    return desk.shader;
  }

  #edit(source: string, isNew: boolean): void {
    if (isNew && this.#paste?.into !== this.#work) this.#paste = { into: this.#work, before: { ...this.#work } };
    this.#work.source = source;
    this.#update();
  }

  /** One compile runs at a time. Edits made meanwhile are caught up with by one more. */
  async #update(): Promise<void> {
    save();
    this.#isOutdated = true;
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#isOutdated && !this.#isDisposed) {
      this.#isOutdated = false;
      await this.#compileAndShow().catch(warn);
    }
    this.#isBusy = false;
  }

  async #compileAndShow(): Promise<void> {
    const work = this.#work;
    const { shader, diagnostics, keywords, scripted } = await compiler.compile(work);
    if (shader && this.#startsAfresh(shader)) return;
    if (shader) {
      const editable = { ...shader, properties: [...shader.properties, ...scripted] };
      const preview = await this.#previews.build(editable, keywords, work);
      if (this.#isDisposed) return;
      const refusal = this.#viewport.tryToShow(preview);
      if (refusal !== undefined) return this.#editor.report(work.path, [...diagnostics, refused(work.path, refusal)]);
      this.#good = { shader, keywords, preview };
      this.#stages?.show(preview.stage);
      this.#inspect(editable, preview);
    }
    if (!this.#isOutdated && !this.#isDisposed) this.#editor.report(work.path, diagnostics, shader);
  }

  /** Another shader pasted over this one does not inherit its values or its stage. */
  #startsAfresh(shader: CompiledShader): boolean {
    const before = this.#paste?.into === this.#work && this.#paste.before;
    this.#paste = undefined;
    if (!before || (isFollowing && desk.followed) || shader.name === this.#good?.shader.name) return false;
    const { path, source, includes } = this.#work;
    const name = shader.name.replace(/.*\//, '').replace(/[^\p{L}\p{N}_ -]/gu, '') || 'Pasted';
    desk.followed = undefined;
    desk.shader = { ...newShaderWork(`${path.slice(0, path.lastIndexOf('/'))}/${name}.shader`, source), includes };
    this.refresh();
    // The editor's own undo brings back only the text.
    if (Object.keys({ ...before.values, ...before.textures }).length > 0) {
      tell(`${name} starts with its own values.`, () => change({ shader: before }));
    }
    return true;
  }

  #inspect(shader: CompiledShader, preview: Preview): void {
    const keywordSets = shader.passes.map((pass) => pass.kind === 'draw' && pass.keywordSets);
    const layout = JSON.stringify([
      shader.name,
      shader.properties,
      keywordSets,
      [...preview.slots.keys()],
      preview.hasWater,
    ]);
    if (layout === this.#layout) return;
    this.#layout = layout;
    const work = this.#work;
    const content = panel(shader, work, preview, {
      set: (name, value) => this.#set(name, value),
      changed: () => this.refresh(),
      light: (angles) => {
        work.light = angles;
        this.#viewport.setLight(angles);
        save();
      },
    });
    refill(this.#inspector, content);
  }

  #set(name: string, value: number | number[]): void {
    this.#work.values[name] = value;
    const { shader, preview } = this.#good ?? {};
    if (shader && switchesOf(shader).some((property) => property.name === name)) return void this.#update();
    if (preview?.material.has(name)) preview.material.set(name, value);
    this.#viewport.redraw();
    save();
  }
}

/** A shader can be valid and still ask more than this GPU has. The browser does not say at which line. */
function refused(file: string, log: string): Diagnostic {
  const message = `this browser cannot run the shader: ${log}`;
  return { severity: 'error', code: 'link', message, file, line: 1, column: 1, length: 0, excerpt: '' };
}

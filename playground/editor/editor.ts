import { setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState, type Text } from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { basename } from 'pathe';
import type { Diagnostic } from '../../src/compiler/index.ts';
import { listGlsl } from '../../src/format/listing.ts';
import type { CompiledShader } from '../../src/format/shader.ts';
import { button, h, segments } from '../ui/dom.ts';
import { Panel } from '../ui/panel.ts';
import type { ShaderWork } from '../work/schema.ts';
import { titleOf } from '../work/work.ts';
import { reading, writing } from './extensions.ts';
import { glsl, shaderLab } from './language.ts';

export interface EditorEvents {
  /** `gesture` is the same for keys that belong in one step of undo. */
  edit(source: string, gesture?: string): void;
  /** True if it has dealt with the text. */
  paste(text: string): boolean;
  revert(): void;
}

/** Marks a change that came from the piece, and so need not be told to it. */
const LOADED = Annotation.define<true>();

/** The source, the GLSL that it became, and its problems. */
export class Editor {
  readonly element: HTMLElement;
  readonly #source: EditorView;
  readonly #glsl: EditorView;
  readonly #problems = h('ul', { className: 'problems', ariaLabel: 'Problems' });
  readonly #name = h('span', 'file-name');
  readonly #status = h('span', { className: 'status', role: 'status' }, 'Compiling…');
  readonly #note = h('p', { className: 'generated', hidden: true });
  readonly #revert: HTMLElement;
  #shader: CompiledShader | undefined;
  #text: string;
  #tab: 'source' | 'glsl' = 'source';

  constructor(source: string, events: EditorEvents) {
    const onUpdate = ({ docChanged, state, transactions }: ViewUpdate): void => {
      if (!docChanged || transactions.some((step) => step.annotation(LOADED))) return;
      const gesture = ['input.type', 'delete'].find((kind) => transactions.every((step) => step.isUserEvent(kind)));
      this.#text = state.doc.toString();
      events.edit(this.#text, gesture);
    };
    this.#text = source;
    this.#source = new EditorView({
      doc: source,
      extensions: [
        writing,
        shaderLab(),
        EditorView.contentAttributes.of({ 'aria-label': 'Shader source. Press Escape, then Tab, to leave.' }),
        EditorView.updateListener.of(onUpdate),
        EditorView.domEventHandlers({
          // A dropped file is opened by the page, not typed in.
          drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
          paste: ({ clipboardData }) => events.paste(clipboardData?.getData('text/plain') ?? ''),
        }),
      ],
    });
    this.#glsl = new EditorView({
      extensions: [
        reading,
        glsl(),
        EditorState.readOnly.of(true),
        EditorView.contentAttributes.of({ 'aria-label': 'Generated GLSL' }),
      ],
    });
    const panes = { source: h('div', 'code', this.#source.dom), glsl: h('div', 'code', this.#glsl.dom) };
    const showTab = (tab: 'source' | 'glsl'): void => {
      this.#tab = tab;
      for (const [name, pane] of Object.entries(panes)) pane.hidden = name !== tab;
      tabs.draw();
      this.#showGlsl();
    };
    const tabs = new Panel(h('div'), () => [segments('Code', { source: 'Shader', glsl: 'GLSL' }, this.#tab, showTab)]);
    showTab('source');
    this.#revert = Object.assign(button('Revert source', events.revert, 'quiet'), {
      title: 'Go back to the file on disk',
    });
    const bar = h('div', 'bar', tabs.element, this.#name, this.#revert, this.#status);
    const parts = [bar, this.#note, panes.source, panes.glsl, this.#problems];
    this.element = h('section', { className: 'editor', ariaLabel: 'Editor' }, ...parts);
  }

  show(work: ShaderWork, canRevert: boolean): void {
    this.#revert.hidden = !canRevert;
    this.#name.textContent = titleOf(work);
    this.#note.hidden = !work.generatedFrom;
    this.#note.textContent = `This source was generated for ${work.generatedFrom}. Edits here change only your copy.`;
    if (work.source === this.#text) return;
    this.#text = work.source;
    replaceText(this.#source, work.source);
  }

  /** With no `shader`, the GLSL of the last good compile stays. */
  report(path: string, diagnostics: Diagnostic[], shader?: CompiledShader): void {
    const { state } = this.#source;
    const own = diagnostics.filter(({ file }) => file === path);
    const marks = own.map((found) => ({
      ...rangeOf(state.doc, found),
      severity: found.severity,
      message: found.message,
    }));
    this.#source.dispatch(setDiagnostics(state, marks));
    this.#problems.replaceChildren(...diagnostics.map((found) => this.#problem(found, own.includes(found))));

    const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
    this.#status.textContent = errors === 0 ? 'Compiled' : `${errors} ${errors === 1 ? 'error' : 'errors'}`;
    this.#status.dataset.state = errors === 0 ? 'good' : 'bad';
    this.#shader = shader ?? this.#shader;
    this.#showGlsl();
  }

  dispose(): void {
    this.#source.destroy();
    this.#glsl.destroy();
  }

  #showGlsl(): void {
    if (this.#shader && this.#tab === 'glsl') replaceText(this.#glsl, listGlsl(this.#shader));
  }

  #problem(found: Diagnostic, isHere: boolean): HTMLElement {
    const place = `${isHere ? '' : `${basename(found.file)}:`}${found.line}:${found.column}`;
    const onclick = (): void => {
      const { from, to } = rangeOf(this.#source.state.doc, found);
      this.#source.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      this.#source.focus();
    };
    const hint = found.code === 'missing-include' && '. If you have the file, drop it on this page.';
    const link = h(
      'button',
      { type: 'button', disabled: !isHere, onclick },
      h('code', {}, place),
      h('span', {}, found.message, hint),
    );
    return h('li', found.severity, link);
  }
}

/** Changes only the part that differs, so the scroll position stays. While the user is in it, the cursor goes there. */
function replaceText(view: EditorView, text: string): void {
  const [old, next] = [view.state.doc.toString(), text.replace(/\r\n?/g, '\n')];
  if (old === next) return;
  let [from, tail] = [0, 0];
  const shorter = Math.min(old.length, next.length);
  while (from < shorter && old[from] === next[from]) from++;
  while (from + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  view.dispatch({
    changes: { from, to: old.length - tail, insert: next.slice(from, next.length - tail) },
    annotations: LOADED.of(true),
    ...(view.hasFocus && { selection: { anchor: next.length - tail }, scrollIntoView: true }),
  });
}

function rangeOf(text: Text, { line, column, length }: Diagnostic): { from: number; to: number } {
  const { from, to } = text.line(Math.min(line, text.lines));
  return { from: Math.min(from + column - 1, to), to: Math.min(from + column - 1 + length, to) };
}

import { indentWithTab, selectAll } from '@codemirror/commands';
import { indentUnit } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState, type Text } from '@codemirror/state';
import { EditorView, keymap, type ViewUpdate } from '@codemirror/view';
import { basicSetup } from 'codemirror';
import { basename } from 'pathe';
import type { Diagnostic } from '../../src/compiler/index.ts';
import { listGlsl } from '../../src/format/listing.ts';
import type { CompiledShader } from '../../src/format/shader.ts';
import { h, Segments } from '../ui/dom.ts';
import { glsl, shaderLab } from './language.ts';

const SHADER_START = /^\s*shader\s*"/im;

/** The source, the GLSL that it became, and its problems. */
export class Editor {
  readonly element: HTMLElement;
  readonly #source: EditorView;
  readonly #glsl: EditorView;
  readonly #problems = h('ul', { className: 'problems', ariaLabel: 'Problems' });
  readonly #name = h('span', 'file-name');
  readonly #status = h('span', { className: 'status', role: 'status' }, 'Compiling…');
  #shader: CompiledShader | undefined;
  #path = '';
  #isLoading = false;
  #hasTypedSincePaste = false;

  /** `isNew` is true when a paste has replaced the whole text. */
  constructor(onEdit: (source: string, isNew: boolean) => void) {
    const onUpdate = ({ docChanged, state, startState, transactions }: ViewUpdate): void => {
      if (!docChanged || this.#isLoading) return;
      const { from, to } = startState.selection.main;
      const isNew = to - from === startState.doc.length && transactions.some((step) => step.isUserEvent('input.paste'));
      this.#hasTypedSincePaste = !isNew;
      onEdit(state.doc.toString(), isNew);
    };
    this.#source = new EditorView({
      extensions: [
        basicSetup,
        shaderLab(),
        indentUnit.of('    '),
        keymap.of([indentWithTab]),
        EditorView.contentAttributes.of({ 'aria-label': 'Shader source. Press Escape, then Tab, to leave.' }),
        EditorView.updateListener.of(onUpdate),
        // A dropped file is opened by the page, not typed in.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length), paste: makeRoom }),
      ],
    });
    this.#glsl = new EditorView({
      extensions: [
        basicSetup,
        glsl(),
        EditorState.readOnly.of(true),
        EditorView.contentAttributes.of({ 'aria-label': 'Generated GLSL' }),
      ],
    });
    const panes = { source: h('div', 'code', this.#source.dom), glsl: h('div', 'code', this.#glsl.dom) };
    panes.glsl.hidden = true;
    const tabs = new Segments('Code', { source: 'Shader', glsl: 'GLSL' }, (tab) => {
      panes.source.hidden = tab !== 'source';
      panes.glsl.hidden = tab !== 'glsl';
      this.#showGlsl();
    });
    const bar = h('div', 'bar', tabs.element, this.#name, this.#status);
    this.element = h(
      'section',
      { className: 'editor', ariaLabel: 'Editor' },
      bar,
      panes.source,
      panes.glsl,
      this.#problems,
    );
  }

  /** The earlier text stays in the undo history. Another file opens at its top, unless it is being mended. */
  load(path: string, source: string): void {
    this.#name.textContent = basename(path);
    // A broken paste gets its name only once it compiles, in the middle of typing.
    const isBeingMended = this.#hasTypedSincePaste && source === this.#source.state.doc.toString();
    this.#isLoading = true;
    replaceText(this.#source, source);
    this.#isLoading = false;
    if (path !== this.#path && !isBeingMended)
      this.#source.dispatch({ selection: { anchor: 0 }, scrollIntoView: true });
    this.#path = path;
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
    this.#status.textContent = shader ? 'Compiled' : `${errors} ${errors === 1 ? 'error' : 'errors'}`;
    this.#status.dataset.state = shader ? 'good' : 'bad';
    this.#shader = shader ?? this.#shader;
    this.#showGlsl();
  }

  dispose(): void {
    this.#source.destroy();
    this.#glsl.destroy();
  }

  #showGlsl(): void {
    if (this.#shader && !this.#glsl.dom.parentElement?.hidden) replaceText(this.#glsl, listGlsl(this.#shader));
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

/** A file holds one shader, so a whole one that is pasted replaces the one that is there, wherever the cursor is. */
function makeRoom({ clipboardData }: ClipboardEvent, view: EditorView): void {
  const text = clipboardData?.getData('text/plain') ?? '';
  const isWhole = SHADER_START.test(text) && /\bsubshader\b/i.test(text);
  if (isWhole && SHADER_START.test(view.state.doc.toString())) selectAll(view);
}

/** Changes only the part that differs, so the cursor and the scroll position stay. */
function replaceText(view: EditorView, text: string): void {
  const [old, next] = [view.state.doc.toString(), text.replace(/\r\n?/g, '\n')];
  if (old === next) return;
  let [from, tail] = [0, 0];
  const shorter = Math.min(old.length, next.length);
  while (from < shorter && old[from] === next[from]) from++;
  while (from + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  view.dispatch({ changes: { from, to: old.length - tail, insert: next.slice(from, next.length - tail) } });
}

function rangeOf(text: Text, { line, column, length }: Diagnostic): { from: number; to: number } {
  const { from, to } = text.line(Math.min(line, text.lines));
  return { from: Math.min(from + column - 1, to), to: Math.min(from + column - 1 + length, to) };
}

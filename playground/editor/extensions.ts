import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  moveCompletionSelection,
  selectedCompletion,
} from '@codemirror/autocomplete';
import { defaultKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { lintKeymap } from '@codemirror/lint';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import {
  type Command,
  drawSelection,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';

export const reading: Extension = [
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  highlightSelectionMatches(),
  drawSelection(),
  bracketMatching(),
  keymap.of([...defaultKeymap, ...searchKeymap]),
];

const takeCompletion: Command = (view) =>
  Boolean(selectedCompletion(view.state) ?? moveCompletionSelection(true)(view)) && acceptCompletion(view);

/** With no history of its own: the piece has one for everything. */
export const writing: Extension = [
  EditorState.allowMultipleSelections.of(true),
  indentUnit.of('    '),
  indentOnInput(),
  closeBrackets(),
  // Enter takes a completion only once an arrow key has picked one.
  autocompletion({ selectOnOpen: false }),
  keymap.of([...closeBracketsKeymap, ...lintKeymap, { key: 'Tab', run: takeCompletion }, indentWithTab]),
  reading,
];

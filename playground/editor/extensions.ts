import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  moveCompletionSelection,
  selectedCompletion,
} from '@codemirror/autocomplete';
import { defaultKeymap, indentWithTab } from '@codemirror/commands';
import {
  bracketMatching,
  foldGutter,
  foldKeymap,
  foldService,
  indentOnInput,
  indentUnit,
  matchBrackets,
} from '@codemirror/language';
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

/** A stream language has no tree to fold by, so a line folds at its first brace that closes on a later one. */
const bracedBlocks = foldService.of((state, lineStart, lineEnd) => {
  for (const { index } of state.sliceDoc(lineStart, lineEnd).matchAll(/\{/g)) {
    const end = matchBrackets(state, lineStart + index, 1, { brackets: '{}', maxScanDistance: Infinity })?.end;
    if (end && end.from > lineEnd) return { from: lineStart + index + 1, to: end.from };
  }
  return null;
});

export const reading: Extension = [
  lineNumbers(),
  foldGutter(),
  bracedBlocks,
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  highlightSelectionMatches(),
  drawSelection(),
  bracketMatching(),
  keymap.of([...defaultKeymap, ...searchKeymap, ...foldKeymap]),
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

import { type Completion, type CompletionSource, completeAnyWord, ifNotIn } from '@codemirror/autocomplete';
import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import { BLEND_FACTORS, BLEND_OPS, COMPARISONS, CULL_MODES, STENCIL_OPS } from '../../src/format/render-state.ts';
import { compiler } from './compiler.ts';

const words = (text: string): string[] => text.split(/\s+/);

const SHADERLAB_KEYWORDS = words(`Shader Properties SubShader Pass GrabPass UsePass Category Tags Name LOD Fallback
  CustomEditor Blend BlendOp Cull ZWrite ZTest Offset ColorMask AlphaToMask Stencil Ref ReadMask WriteMask Comp Fail ZFail
  Lighting Material SetTexture Combine Fog`);
const SHADERLAB_TYPES = words('Float Int Integer Range Color Vector 2D 3D Cube 2DArray');
const SHADERLAB_VALUES = ['On', ...BLEND_FACTORS, ...BLEND_OPS, ...COMPARISONS, ...CULL_MODES, ...STENCIL_OPS];
const BLOCK_STARTS = words('CGPROGRAM CGINCLUDE HLSLPROGRAM HLSLINCLUDE');
const BLOCK_ENDS = words('ENDCG ENDHLSL');
const PROGRAM_KEYWORDS =
  words(`if else for while do switch case default break continue return discard struct cbuffer typedef
  const static uniform inline in out inout nointerpolation true false precision highp flat layout`);
const PROGRAM_TYPE =
  /^(void|(float|half|fixed|real|u?int|bool|[biu]?vec|mat)(\d(x\d)?)?|[sS]ampler(\dD\w*|CUBE|Cube|State)?|Texture(\dD\w*|Cube))$/;

const inAnyCase = (list: string[], style: string): [string, string][] =>
  list.map((word) => [word.toLowerCase(), style]);
const SHADERLAB_STYLES = new Map([
  ...inAnyCase(SHADERLAB_VALUES, 'atom'),
  ...inAnyCase(SHADERLAB_TYPES, 'typeName'),
  ...inAnyCase(SHADERLAB_KEYWORDS, 'keyword'),
]);

interface State {
  inProgram: boolean;
  inComment: boolean;
}

function token(stream: StringStream, state: State): string | null {
  if (state.inComment || stream.match('/*')) {
    state.inComment = !stream.match(/^.*?\*\//);
    if (state.inComment) stream.skipToEnd();
    return 'comment';
  }
  if (stream.eatSpace()) return null;
  if (stream.match(/^\/\/.*/)) return 'comment';
  if (stream.match(/^"[^"]*"?/)) return 'string';
  if (stream.match(state.inProgram ? /^#\s*\w+/ : /^\[[^\]]*\]/)) return 'meta';
  if (stream.match(/^(0x[\da-f]+|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)[fhul]?(?!\w)/i)) return 'number';
  if (!stream.match(/^\w+/)) {
    stream.next();
    return null;
  }
  const word = stream.current();
  if (BLOCK_STARTS.includes(word) || BLOCK_ENDS.includes(word)) {
    state.inProgram = BLOCK_STARTS.includes(word);
    return 'meta';
  }
  if (!state.inProgram) return SHADERLAB_STYLES.get(word.toLowerCase()) ?? 'variableName';
  if (PROGRAM_KEYWORDS.includes(word)) return 'keyword';
  if (PROGRAM_TYPE.test(word)) return 'typeName';
  if (stream.match(/^\s*\(/, false)) return 'variableName.function';
  return /^(SV_\w+|[A-Z][A-Z\d_]{2,})$/.test(word) ? 'atom' : 'variableName';
}

function language(inProgram: boolean): StreamLanguage<State> {
  const languageData = { commentTokens: { line: '//', block: { open: '/*', close: '*/' } } };
  return StreamLanguage.define({ token, startState: () => ({ inProgram, inComment: false }), languageData });
}

/** Classes rather than colours, so that the style sheet holds both themes. */
const highlighting = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.comment, class: 'code-comment' },
    { tag: tags.string, class: 'code-string' },
    { tag: tags.meta, class: 'code-meta' },
    { tag: [tags.number, tags.atom], class: 'code-value' },
    { tag: tags.keyword, class: 'code-keyword' },
    { tag: tags.typeName, class: 'code-type' },
    { tag: tags.function(tags.variableName), class: 'code-function' },
  ]),
);

const asKeywords = (list: string[]): Completion[] => [...new Set(list)].map((label) => ({ label, type: 'keyword' }));
const shaderLabOptions = asKeywords([...SHADERLAB_KEYWORDS, ...SHADERLAB_TYPES, ...SHADERLAB_VALUES, ...BLOCK_STARTS]);
let programOptions: Promise<Completion[]> | undefined;

const completeBuiltIns: CompletionSource = async (context) => {
  const typed = context.matchBefore(/(?<![.\w])[A-Za-z_]\w*/);
  if (!typed) return null;
  const before = context.state.sliceDoc(0, typed.from);
  const last = (list: string[]): number => Math.max(...list.map((word) => before.lastIndexOf(word)));
  programOptions ??= compiler
    .builtIns()
    .then((names) => [
      ...asKeywords([...PROGRAM_KEYWORDS, ...BLOCK_ENDS]),
      ...names.map(({ name, kind, signature }) => ({ label: name, type: kind, detail: signature })),
    ]);
  const options = last(BLOCK_STARTS) > last(BLOCK_ENDS) ? await programOptions : shaderLabOptions;
  return { from: typed.from, options, validFor: /^\w*$/ };
};

export function shaderLab(): Extension {
  const shaderLab = language(false);
  const sources = [completeBuiltIns, completeAnyWord].map((source) => ifNotIn(['comment', 'string'], source));
  return [shaderLab, highlighting, sources.map((autocomplete) => shaderLab.data.of({ autocomplete }))];
}

export function glsl(): Extension {
  return [language(true), highlighting];
}

import { basename } from 'pathe';

/** How the files of one kind are looked up: by the keys that each has. */
export interface IndexKind {
  name: string;
  files: RegExp;
  keysOf(text: string, path: string): string[];
  /** How far below a file's own folder to look, when it is in no Unity project. */
  looseDepth: number;
}

export const guidsIn = (text: string): string[] =>
  Array.from(text.matchAll(/\bguid:\s*([\da-f]{32})\b/gi), ([, guid]) => guid);

export const SHADER_NAMES: IndexKind = {
  name: 'shaders',
  files: /\.shader$/i,
  keysOf: (text) => /^\s*shader\s*"([^"]*)"/im.exec(text)?.slice(1) ?? [],
  looseDepth: 0,
};

/** Tuanjie, Unity's edition for China, writes GUIDs in a form of its own. Such files go by their names, and by this. */
export const NO_GUID = '';

export const GUIDS: IndexKind = {
  name: 'guids',
  files: /\.meta$/i,
  keysOf(text, path) {
    // A merge may have left two.
    const guids = guidsIn(text.match(/^guid:.*/gim)?.join() ?? '');
    return guids.length > 0 ? guids : [NO_GUID, basename(path).slice(0, -'.meta'.length)];
  },
  looseDepth: 3,
};

export const ANY_GRAPH = '*';

/** What a graph names without a GUID, or with one that no `.meta` file is left to hold, and the graphs themselves. */
export const GRAPH_PARTS: IndexKind = {
  name: 'parts',
  files: /\.(shader(sub)?graph|hlsl|cs)$/i,
  keysOf(text, path) {
    if (/\.shadergraph$/i.test(path)) return [ANY_GRAPH];
    if (!/\.cs$/i.test(path)) return [basename(path).replaceAll(' ', '')];
    return Array.from(text.matchAll(/\bclass\s+(\w+)\s*:\s*CodeFunctionNode\b/g), ([, name]) => `${name}.cs`);
  },
  looseDepth: 3,
};

export const SCRIPT_SETTERS: IndexKind = {
  name: 'setters',
  files: /\.cs$/i,
  keysOf: (text) =>
    Array.from(text.matchAll(/^(?![ \t]*\/\/).*?\.(?:Set[A-Z]\w*|PropertyToID)\s*\(\s*"(\w+)"/gm), ([, name]) => name),
  looseDepth: 0,
};

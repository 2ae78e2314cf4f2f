// The import rules of src/, read from the tables of docs/architecture.md so that the two cannot drift apart.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'pathe';
import ts from 'typescript';

/** The text of each source file, by its path in src/. */
export type Sources = ReadonlyMap<string, string>;

interface Layer {
  /** Folders or files. */
  paths: string[];
  /** Paths and words of PLATFORMS, with those that its imports may import. */
  allowed: Set<string>;
}

/** Packages that tie code to a platform, by the word that the table has for each. Any other is free to import. */
const PLATFORMS: Record<string, RegExp> = {
  'three.js': /^three(\/|$)/,
  React: /^(react(-dom)?(\/|$)|@react-three\/)/,
  Node: /^node:/,
};

/** Members that three.js does not document. */
const THREE_PRIVATES =
  /renderer\.(state|properties|renderLists|renderBufferDirect)\b|\bstate\.buffers\b|\bisXRRenderTarget\b|\b__webgl|\b_reversedDepth\b|\._(colors|matrices|indirect)Texture\b/;

const within = (file: string, path: string): boolean => file === path || file.startsWith(`${path}/`);
const quoted = (cell: string): string[] => Array.from(cell.matchAll(/`([^`]+)`/g), ([, path]) => path);

export function readSources(): Sources {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((file) => join(file));
  return new Map(
    files.filter((file) => /\.tsx?$/.test(file)).map((file) => [file, readFileSync(`src/${file}`, 'utf8')]),
  );
}

/** Each broken rule, as a line to print. */
export function checkLayers(architecture: string, sources: Sources): string[] {
  const problems: string[] = [];
  const layers = readLayers(architecture, problems);
  const graph = new Map<string, string[]>();
  for (const [file, text] of sources) {
    const specifiers = ts.preProcessFile(text, true, true).importedFiles.map(({ fileName }) => fileName);
    const local = specifiers
      .filter((name) => name.startsWith('.'))
      .map((name) => join(dirname(file), name.split('?')[0]));
    const platforms = Object.keys(PLATFORMS).filter((word) => specifiers.some((name) => PLATFORMS[word].test(name)));
    graph.set(file, local);

    const layer = layerOf(file, layers);
    if (!layer) problems.push(`src/${file} is in no row of the tables`);
    for (const target of layer ? [...local.filter((path) => path !== '../package.json'), ...platforms] : []) {
      const theirs = layerOf(target, layers);
      const isAllowed =
        theirs === layer || layer?.allowed.has(target) || theirs?.paths.some((path) => layer?.allowed.has(path));
      if (!isAllowed) problems.push(`src/${file} may not import ${target}`);
    }
    const member = within(file, 'three') && !within(file, 'three/adapter') && THREE_PRIVATES.exec(text)?.[0];
    if (member) problems.push(`src/${file} uses ${member}, which belongs in three/adapter`);
  }
  const cycle = findCycle(
    graph,
    [...sources.keys()].filter((file) => within(file, 'three')),
  );
  return cycle ? [...problems, `files import each other in a circle: ${cycle.join(' → ')}`] : problems;
}

/** The rows of every table whose last heading is "May import". */
function readLayers(architecture: string, problems: string[]): Layer[] {
  const layers: Layer[] = [];
  const rows = Array.from(architecture.matchAll(/May import \|\n.*\n((?:\|.*\n)+)/g), ([, body]) =>
    body.trim().split('\n'),
  );
  const cells = rows.flat().map((row) => row.split('|').slice(1, -1));
  const allPaths = cells.flatMap(([first]) => quoted(first));
  for (const [first, , last] of cells) {
    const allowed = new Set([...quoted(last), ...Object.keys(PLATFORMS).filter((word) => last.includes(word))]);
    for (const path of quoted(last).filter((each) => allPaths.includes(each))) {
      const imported = layers.find(({ paths }) => paths.includes(path));
      if (!imported) problems.push(`the row of ${first.trim()} names \`${path}\`, which comes after it`);
      for (const inherited of imported?.allowed ?? []) allowed.add(inherited);
    }
    layers.push({ paths: quoted(first), allowed });
  }
  return layers;
}

/** The row with the longest path that holds the file. */
function layerOf(file: string, layers: Layer[]): Layer | undefined {
  const match = ({ paths }: Layer): number => Math.max(...paths.map((path) => (within(file, path) ? path.length : 0)));
  return layers.filter((layer) => match(layer) > 0).sort((a, b) => match(b) - match(a))[0];
}

function findCycle(graph: ReadonlyMap<string, string[]>, files: string[]): string[] | undefined {
  const unvisited = new Set(files);
  const visit = (file: string, trail: string[]): string[] | undefined => {
    if (trail.includes(file)) return [...trail.slice(trail.indexOf(file)), file];
    if (!unvisited.delete(file)) return undefined;
    for (const next of graph.get(file) ?? []) {
      const cycle = visit(next, [...trail, file]);
      if (cycle) return cycle;
    }
    return undefined;
  };
  return files.map((file) => visit(file, [])).find(Boolean);
}

import { basename, dirname, join } from 'pathe';
import type { ColorSpace } from '../../format/shader.ts';
import { type GeneratedShader, generateShader } from '../graph/generate.ts';
import { findBuiltInShader, findLibraryInclude, isUnityPackage } from '../library/index.ts';
import type { Session } from '../program/request.ts';
import { parseShaderLab } from '../shaderlab/parse.ts';
import type { ShaderSyntax } from '../shaderlab/syntax.ts';
import { decode } from '../source/decode.ts';
import { LIMITS, longestRead } from '../source/limits.ts';
import { Abort, Log, type Problem } from '../source/log.ts';
import { SourceFile } from '../source/source-file.ts';
import { fileTooLong } from './messages.ts';
import { includeCandidates } from './paths.ts';

export interface ProjectOptions {
  /**
   * Returns the path of the file with this GUID, for a graph's subgraphs and Custom Function files. `name` is the file
   * name that the graph suggests. By default, a file of that name beside the graph is used.
   */
  findAsset?: (guid: string, name: string) => string | undefined;
  /** The Unity project's colour space. The default is `gamma`. */
  colorSpace?: ColorSpace;
  /** @internal Prints GLSL with short names and no spare spaces, as the package's own effects have it. */
  minify?: boolean;
  /** The shader's path, with forward slashes. Diagnostics show it, and relative includes start from it. */
  file?: string;
  /** Returns the file at exactly this path, or nothing if there is none. */
  readFile?: (path: string) => string | Uint8Array | undefined;
  /** Returns the path of the project's shader with this name, for `UsePass` and `Fallback`. */
  findShader?: (name: string) => string | undefined;
}

/** What came of a piece of work. It has a result only if it had no error. */
export interface Outcome<T> {
  result?: T;
  /** The first error. */
  failure?: Problem;
  problems: Problem[];
}

/** The files that one shader reaches. Each is read and parsed once. */
export class Project implements Session {
  log = new Log();
  tokenBudget: number = LIMITS.shaderTokens;
  readonly colorSpace: ColorSpace;
  readonly minify: boolean;
  /** The shader's ShaderLab. For a graph, it is the graph's own text until `expandGraph` has run. */
  main: SourceFile;
  generated: GeneratedShader | undefined;
  readonly dependencies: string[] = [];
  /** A file that has been read names `USING_DIRECTIONAL_LIGHT`, which our includes define only on demand. */
  testsLightKind = false;
  readonly #options: ProjectOptions;
  readonly #files = new Map<string, SourceFile | undefined>();
  readonly #shaders = new Map<SourceFile, ShaderSyntax | undefined>();

  constructor(source: string | Uint8Array, options: ProjectOptions) {
    this.#options = options;
    this.colorSpace = options.colorSpace ?? 'gamma';
    this.minify = options.minify ?? false;
    this.main = this.#open(options.file ?? 'shader', source);
    this.#files.set(this.main.path, this.main);
  }

  /** Puts the shader that a graph stands for in the graph's place. */
  expandGraph(): void {
    const open = (guid: string, name: string): SourceFile | undefined => {
      const { findAsset } = this.#options;
      const path = findAsset ? findAsset(guid, name) : join(dirname(this.main.path), basename(name));
      return path === undefined ? undefined : this.#read(path);
    };
    this.generated = generateShader(this.main, open, this.log);
    this.main = this.generated.file;
  }

  /** Begins a new piece of work, with a fresh log and budget. */
  restart(): Log {
    this.tokenBudget = LIMITS.shaderTokens;
    this.log = new Log();
    return this.log;
  }

  /** Runs work whose problems may turn out not to matter, and keeps them out of the log. */
  aside<T>(work: () => T | undefined): Outcome<T> {
    const { log } = this;
    const scratch = new Log();
    this.log = scratch;
    const result = scratch.attempt(work);
    this.log = log;
    const failure = scratch.problems.find(({ severity }) => severity === 'error');
    return { result: failure ? undefined : result, failure, problems: scratch.problems };
  }

  report(problems: Problem[]): void {
    for (const problem of problems) this.log.add(problem);
  }

  include(name: string, from: SourceFile): SourceFile | undefined {
    const ours = findLibraryInclude(name, from.origin);
    // A project's copy of a render pipeline expects Unity's engine behind it, so ours stands in even then.
    if (from.origin === 'library' || (ours && isUnityPackage(name))) return ours;
    for (const path of includeCandidates(name, from.path, this.main.path)) {
      const file = this.#read(path);
      if (file) return withinLimit(file);
    }
    return ours;
  }

  /** The file of the shader with this name: the project's, the one being compiled, or a built-in one. */
  findShader(name: string): SourceFile | undefined {
    const path = this.#options.findShader?.(name);
    const own = name === this.parse(this.main)?.name ? this.main : undefined;
    return (path === undefined ? undefined : this.#read(path)) ?? own ?? findBuiltInShader(name);
  }

  parse(file: SourceFile): ShaderSyntax | undefined {
    if (!this.#shaders.has(file)) this.#shaders.set(file, parseShaderLab(withinLimit(file), this.log));
    return this.#shaders.get(file);
  }

  #read(path: string): SourceFile | undefined {
    if (!this.#files.has(path)) {
      const content = this.#options.readFile?.(path);
      if (content !== undefined) this.dependencies.push(path);
      this.#files.set(path, content === undefined ? undefined : this.#open(path, content));
    }
    return this.#files.get(path);
  }

  #open(path: string, content: string | Uint8Array): SourceFile {
    const most = longestRead(path);
    const file = new SourceFile(path, decode(content.length > most ? content.slice(0, most) : content));
    this.testsLightKind ||= file.text.includes('USING_DIRECTIONAL_LIGHT');
    return file;
  }
}

function withinLimit(file: SourceFile): SourceFile {
  if (file.text.length > LIMITS.sourceLength) throw new Abort(fileTooLong(file));
  return file;
}

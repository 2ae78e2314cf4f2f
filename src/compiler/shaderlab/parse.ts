import { Abort, type Log } from '../source/log.ts';
import type { SourceFile } from '../source/source-file.ts';
import { FIXED_FUNCTION_COMMANDS } from './fixed-function.ts';
import {
  emptyFile,
  misplacedProgram,
  notAShader,
  precompiledProgram,
  secondProgram,
  trailingText,
  unknownQueue,
} from './messages.ts';
import { readProperties } from './properties.ts';
import { parseQueue, QUEUES } from './queue.ts';
import { type Commands, Reader } from './reader.ts';
import { STATE_COMMANDS } from './render-state.ts';
import type { Token } from './scanner.ts';
import type { PassSyntax, ProgramBlock, Scope, Settings, ShaderSyntax, SubShaderSyntax } from './syntax.ts';

interface Block extends Settings {
  scope: Scope;
}

type ShaderBlock = Block & { shader: ShaderSyntax };
type SubShaderBlock = Block & Pick<SubShaderSyntax, 'passes'>;

const skipString = (reader: Reader): unknown => reader.take('string', 'a name in quotes');

/** Old shaders leave out the quotes. */
const tagText = (reader: Reader, what: string): Token =>
  reader.take(reader.token.kind === 'word' ? 'word' : 'string', what);

const COMMON_COMMANDS: Commands<Block> = {
  ...STATE_COMMANDS,
  ...FIXED_FUNCTION_COMMANDS,
  Tags(reader, { scope }) {
    reader.block(() => {
      const key = tagText(reader, 'a tag name in quotes').text.toLowerCase();
      reader.expect('=');
      const value = tagText(reader, 'a tag value in quotes');
      reader.accept(',');
      if (key === 'queue' && !parseQueue(value.text)) reader.log.add(unknownQueue(value, Object.keys(QUEUES)));
      scope.tags[key] = value.text;
    });
  },
  Name(reader, block) {
    block.name = reader.take('string', 'a name in quotes').text;
  },
  Program: (reader, _, keyword) => reader.giveUp(precompiledProgram(keyword)),
  LOD: (reader) => reader.number(),
  PackageRequirements: (reader) => reader.block(() => reader.next()),
};

const GRAB_COMMANDS: Commands<Block> = { Tags: COMMON_COMMANDS.Tags, Name: COMMON_COMMANDS.Name };

const SUB_SHADER_COMMANDS: Commands<SubShaderBlock> = {
  Pass(reader, parent, span) {
    reader.countBlock(span);
    const pass: PassSyntax = { kind: 'pass', span, ...inherit(parent) };
    readBlock(reader, COMMON_COMMANDS, pass, (program) => {
      if (pass.program) reader.log.add(secondProgram(program.keyword));
      pass.program = program;
    });
    parent.passes.push(pass);
  },
  GrabPass(reader, parent) {
    let texture = '';
    reader.block(() => {
      if (reader.token.kind === 'string') texture = reader.next().text;
      else reader.command(GRAB_COMMANDS, inherit(parent));
    });
    parent.passes.push(texture ? { kind: 'grab', texture } : { kind: 'grab' });
  },
  UsePass(reader, { passes }, keyword) {
    reader.countBlock(keyword);
    const span = reader.take('string', '"Shader/PASS" in quotes');
    passes.push({ kind: 'use', name: span.text, span });
  },
  ...COMMON_COMMANDS,
};

const SHADER_COMMANDS: Commands<ShaderBlock> = {
  Properties: (reader, { shader }) => readProperties(reader, shader.properties),
  SubShader(reader, parent, span) {
    reader.countBlock(span);
    const block: SubShaderBlock = { ...inherit(parent), passes: [] };
    readBlock(reader, SUB_SHADER_COMMANDS, block, (program) => {
      block.passes.push({ kind: 'surface', ...inherit(block), program });
    });
    parent.shader.subShaders.push({ span, scope: block.scope, passes: block.passes });
  },
  Category: (reader, parent) => readBlock(reader, SHADER_COMMANDS, { ...inherit(parent), shader: parent.shader }),
  Fallback(reader, { shader }) {
    if (reader.accept('Off') || reader.accept('False')) return;
    const span = reader.take('string', 'a shader name in quotes, or Off');
    if (span.text !== '' && span.text.toLowerCase() !== 'off') shader.fallback = { name: span.text, span };
    if (reader.accept(',')) reader.number();
  },
  CustomEditor: skipString,
  CustomEditorForRenderPipeline: (reader) => [skipString(reader), skipString(reader)],
  Dependency: (reader) => [skipString(reader), reader.expect('='), skipString(reader)],
  ...COMMON_COMMANDS,
};

function inherit({ state, fixed, name, scope }: Block): Block {
  return { state: { ...state }, fixed: { ...fixed }, name, scope: { parent: scope, tags: {}, includes: [] } };
}

function readBlock<T extends Block>(
  reader: Reader,
  commands: Commands<T>,
  block: T,
  onProgram = (program: ProgramBlock): void => reader.log.add(misplacedProgram(program.keyword)),
): void {
  reader.block(() => {
    const { body, text } = reader.token;
    if (!body) return reader.command(commands, block);
    const keyword = reader.next();
    reader.countBlock(keyword);
    const language = (['hlsl', 'glsl'] as const).find((name) => text.toLowerCase().startsWith(name)) ?? 'cg';
    if (/program$/i.test(text)) onProgram({ language, keyword, body });
    else if (language !== 'glsl') block.scope.includes.push(body);
  });
}

/** Reads the structure of a `.shader` file, leaving its code blocks as text. Returns nothing if it has errors. */
export function parseShaderLab(file: SourceFile, log: Log): ShaderSyntax | undefined {
  const errorsBefore = log.errorCount;
  const shader = log.attempt(() => {
    const reader = new Reader(file, log);
    if (reader.token.kind === 'end') throw new Abort(emptyFile(file.span(0, 0)));
    if (!reader.accept('Shader')) throw new Abort(notAShader(reader.token));
    const span = reader.take('string', "the shader's name in quotes");
    const shader: ShaderSyntax = { name: span.text, span, properties: new Map(), subShaders: [] };
    readBlock(reader, SHADER_COMMANDS, { shader, state: {}, fixed: {}, scope: { tags: {}, includes: [] } });
    if (reader.token.text !== '') log.add(trailingText(reader.token));
    return shader;
  });
  return log.errorCount === errorsBefore ? shader : undefined;
}

import { HeldResources, ResourceTracer } from '../ir/held-resources.ts';
import type { Expression, FunctionDefinition, Statement, Variable } from '../ir/module.ts';
import { construct, literal, reference } from '../ir/nodes.ts';
import type { BuiltIn, Port, Stage } from '../ir/stage.ts';
import { isNumeric, isResource, type NumericType, partTypes, type Type } from '../ir/types.ts';
import { Abort } from '../source/log.ts';
import type { Span } from '../source/source-file.ts';
import { type Code, invoke } from './code.ts';
import { ExpressionWriter } from './expressions.ts';
import { type HelperName, helperSource } from './helpers.ts';
import * as messages from './messages.ts';
import type { Namer } from './namer.ts';
import type { Resources, TextureSource } from './resources.ts';
import { calleesFirst, type Routine } from './routine.ts';
import { StatementWriter } from './statements.ts';
import { basicTypeName, isGlslArray, TypeWriter } from './types.ts';

const BUILT_INS: Record<BuiltIn, string> = {
  position: 'gl_Position',
  pointSize: 'gl_PointSize',
  vertexId: 'gl_VertexID',
  instanceId: 'gl_InstanceID',
  pixel: 'gl_FragCoord',
  frontFacing: 'gl_FrontFacing',
  depth: 'gl_FragDepth',
};

const OBJECT_UNIFORMS = ['unity_ObjectToWorld', 'unity_WorldToObject'];
const VIEW_UNIFORMS = ['unity_MatrixV', 'unity_MatrixVP'];
const MAX_PARAMETERS = 255;
/** The most that any GPU offers. WebGL2 promises only 224. */
const MAX_UNIFORM_VECTORS = 4096;
const MAX_ROUTINES = 100_000;

const isBasic = (type: Type): type is NumericType => isNumeric(type) && !isGlslArray(type);

/** Writes one shader. It starts from `main` and declares what it meets, so dead code never appears. */
export class StageWriter {
  readonly namer: Namer;
  readonly types: TypeWriter;
  readonly attributes = new Set<string>();
  discards = false;
  readsObject = false;
  readonly #stage: Stage;
  readonly #resources: Resources;
  readonly #hostInputs = new Set<string>();
  readonly #hostView = new Set<string>();
  readonly #declarations = new Set<string>();
  readonly #statics: string[] = [];
  readonly #helpers = new Set<string>();
  readonly #globals = new Map<Variable, string>();
  readonly #routines = new Map<HeldResources, Routine>();
  readonly #named = new Set<FunctionDefinition>();
  /** Work found along the way. A queue, since a chain of calls can be deeper than the stack. */
  readonly #queue: (() => void)[] = [];
  #uniformVectors = 0;
  readonly #main: Routine;
  readonly #mainWriter: ExpressionWriter;
  readonly #setupLines: { order: number; lines: string[] }[] = [];

  constructor(stage: Stage, namer: Namer, resources: Resources) {
    this.namer = namer;
    this.types = new TypeWriter(namer, stage.span);
    this.#stage = stage;
    this.#resources = resources;
    const tracer = new ResourceTracer(({ name, span }) => {
      throw new Abort(messages.notInWebGl(span, `choosing the texture or sampler in \`${name}\` while a shader runs`));
    });
    this.#main = {
      name: 'main',
      span: stage.span,
      resources: new HeldResources(tracer),
      callees: new Set(),
      source: '',
    };
    this.#mainWriter = new ExpressionWriter(this, this.#main);
  }

  write(): string {
    this.#main.resources.trace(this.#stage.body);
    const body = linesOf(this.#mainWriter, this.#stage.body);
    for (const work of this.#queue) work();
    const setup = this.#setupLines.sort((a, b) => a.order - b.order).flatMap(({ lines }) => lines);
    this.#main.source = ['void main() {', ...setup, ...body, '}'].join('\n');
    return `${[
      '#version 300 es\nprecision highp float;\nprecision highp int;',
      unlessDefined('HOST_INPUTS', this.#hostInputs),
      unlessDefined('HOST_VIEW', this.#hostView),
      [...this.#declarations].sort().join('\n'),
      ...this.types.declarations,
      this.#statics.join('\n'),
      ...this.#helpers,
      ...calleesFirst(this.#main).map(({ source }) => source),
    ]
      .filter(Boolean)
      .join('\n\n')}\n`;
  }

  requireFragment(span: Span, what: string): void {
    if (this.#stage.name !== 'fragment') throw new Abort(messages.fragmentOnly(span, what));
  }

  readonly helper = (name: HelperName, type: NumericType, ...args: Code[]): Code => {
    this.#helpers.add(helperSource(name, basicTypeName(type)));
    return invoke(`hlsl_${name}`, ...args);
  };

  sampler(texture: TextureSource, sampler: Variable | undefined, shadow: boolean): string {
    const { name, declaration } = this.#resources.sampler(texture, sampler, shadow);
    this.#declarations.add(declaration);
    return name;
  }

  /** Any other uniform is copied to a global before the entry point runs: one that is assigned to, or a struct. */
  readsDirectly({ storage, written, type }: Variable): boolean {
    return storage === 'uniform' && !written && isBasic(type.kind === 'array' ? type.element : type);
  }

  global(variable: Variable): string {
    let name = this.#globals.get(variable);
    if (!name) {
      const port = this.#stage.ports.get(variable);
      name = port
        ? this.#port(port, variable)
        : this.readsDirectly(variable)
          ? this.#uniform(variable)
          : this.#static(variable);
      this.#globals.set(variable, name);
    }
    return name;
  }

  call(caller: Routine, callee: FunctionDefinition, resources: HeldResources, span: Span): string {
    const { body } = callee;
    if (!body) throw new Abort(messages.undefinedFunction(span, callee.name));
    let routine = this.#routines.get(resources);
    if (!routine) {
      const name = this.namer.internal(this.#named.has(callee) ? {} : callee, callee.name);
      this.#named.add(callee);
      const made: Routine = { name, span: callee.span, resources, callees: new Set(), source: '' };
      if (this.#queue.push(() => this.#writeRoutine(made, callee, body)) > MAX_ROUTINES) {
        throw new Abort(messages.overLimit(span, 'the number of functions goes', MAX_ROUTINES));
      }
      this.#routines.set(resources, made);
      routine = made;
    }
    caller.callees.add(routine);
    return routine.name;
  }

  #writeRoutine(routine: Routine, { parameters, returnType, span }: FunctionDefinition, body: Statement[]): void {
    if (parameters.length > MAX_PARAMETERS)
      throw new Abort(messages.overLimit(span, 'the number of parameters goes', MAX_PARAMETERS));
    this.types.span = span;
    const writer = new ExpressionWriter(this, routine);
    const signature = parameters
      .filter(({ type }) => !isResource(type))
      .map((parameter) => {
        const declaration = this.types.declare(parameter.type, writer.localName(parameter, parameter.name));
        return parameter.direction === 'in' ? declaration : `${parameter.direction} ${declaration}`;
      });
    routine.source = [
      `${this.types.name(returnType)} ${routine.name}(${signature.join(', ')}) {`,
      ...linesOf(writer, body),
      '}',
    ].join('\n');
  }

  #port(port: Port, { type }: Variable): string {
    if (port.kind === 'builtIn') return BUILT_INS[port.name];
    if (port.kind === 'attribute') {
      this.attributes.add(port.semantic);
      this.#hostInputs.add(`in vec4 in_${port.semantic};`);
      return `in_${port.semantic}`;
    }
    if (port.kind === 'target') {
      this.#declarations.add(`layout(location = ${port.index}) out vec4 out_Target${port.index};`);
      return `out_Target${port.index}`;
    }
    const name = `v_${port.semantic}`;
    const qualifier =
      port.interpolation === 'flat' || port.interpolation === 'centroid' ? `${port.interpolation} ` : '';
    this.#declarations.add(
      `${qualifier}${this.#stage.name === 'vertex' ? 'out' : 'in'} ${this.types.declare(type, name)};`,
    );
    return name;
  }

  #uniform({ name, type, span }: Variable): string {
    const length = type.kind === 'array' ? type.length : undefined;
    const element = (type.kind === 'array' ? type.element : type) as NumericType;
    const uniform = this.#resources.uniform(name, element, length);
    this.#uniformVectors += (length ?? 1) * (element.kind === 'matrix' ? element.columns : element.size / 4);
    if (this.#uniformVectors > MAX_UNIFORM_VECTORS)
      throw new Abort(messages.overLimit(span, "one stage's uniform vectors go", MAX_UNIFORM_VECTORS));
    const isObject = OBJECT_UNIFORMS.includes(uniform.name);
    const isView = VIEW_UNIFORMS.includes(uniform.name) && this.#stage.name === 'vertex';
    this.readsObject ||= isObject;
    (isObject ? this.#hostInputs : isView ? this.#hostView : this.#declarations).add(uniform.declaration);
    return uniform.name;
  }

  #static(variable: Variable): string {
    const { type, value, span } = variable;
    const isCopy = variable.storage === 'uniform';
    const name = this.namer.internal(variable, isCopy ? `${variable.name}_copy` : variable.name);
    this.types.span = span;
    const declaration = this.types.declare(type, name);
    this.#statics.push(
      value ? `const ${declaration} = ${this.#mainWriter.write(literal(type, value)).text};` : `${declaration};`,
    );

    const copy = (): Statement => ({
      kind: 'assign',
      target: reference(variable),
      value: fromUniforms(variable.name, type, span),
    });
    const setup = isCopy ? { order: -1, statements: [copy()] } : variable.setup;
    if (setup)
      this.#queue.push(() =>
        this.#setupLines.push({ order: setup.order, lines: linesOf(this.#mainWriter, setup.statements) }),
      );
    return name;
  }
}

function unlessDefined(macro: string, lines: ReadonlySet<string>): string {
  return lines.size > 0 ? [`#ifndef ${macro}`, ...lines, '#endif'].join('\n') : '';
}

function linesOf(expressions: ExpressionWriter, statements: Statement[]): string[] {
  const writer = new StatementWriter(expressions);
  writer.block(statements);
  return writer.lines;
}

/** A value of any type, put together from uniforms of the types that WebGL can set. */
function fromUniforms(name: string, type: Type, span: Span): Expression {
  if (isBasic(type.kind === 'array' ? type.element : type)) return reference({ name, type, storage: 'uniform', span });
  const suffix = (at: number): string => (type.kind === 'struct' ? `.${type.fields[at].name}` : `[${at}]`);
  return construct(
    type,
    partTypes(type).map((partType, at) => fromUniforms(name + suffix(at), partType, span)),
  );
}

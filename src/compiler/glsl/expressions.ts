import { evaluate } from '../ir/evaluate.ts';
import type { Expression, TextureAccess, Variable } from '../ir/module.ts';
import { literal, numericTypeOf, part } from '../ir/nodes.ts';
import {
  elementsOf,
  isFloat,
  isResource,
  type NumericType,
  type StructType,
  type TextureType,
  withScalar,
} from '../ir/types.ts';
import { Abort } from '../source/log.ts';
import { atom, type Code, infix, invoke, LEVEL, number, operand, postfix, prefix } from './code.ts';
import { writeIntrinsic } from './intrinsics.ts';
import { notInWebGl, overLimit } from './messages.ts';
import type { Routine } from './routine.ts';
import type { StageWriter } from './stage.ts';
import { basicTypeName, isGlslArray, transposedTypeName } from './types.ts';

type Node<Kind> = Expression & { kind: Kind };

const VECTOR_COMPARISONS: Record<string, string> = {
  '==': 'equal',
  '!=': 'notEqual',
  '<': 'lessThan',
  '>': 'greaterThan',
  '<=': 'lessThanEqual',
  '>=': 'greaterThanEqual',
};

const DERIVATIVES = ['ddx', 'ddy', 'fwidth'];

/** Browsers allow 256 levels in all, and one of ours is often two of theirs, as a statement and its braces are. */
const MAX_DEPTH = 124;

/** Writes the expressions of one function. */
export class ExpressionWriter {
  readonly stage: StageWriter;
  readonly localName: (key: object, wanted: string) => string;
  readonly #routine: Routine;
  #depth = 0;

  constructor(stage: StageWriter, routine: Routine) {
    this.stage = stage;
    this.localName = stage.namer.locals();
    this.#routine = routine;
  }

  /** Goes one level into a statement or an expression. */
  deeper<T>(work: () => T): T {
    if (++this.#depth > MAX_DEPTH)
      throw new Abort(overLimit(this.#routine.span, 'statements and expressions nest', MAX_DEPTH));
    const result = work();
    this.#depth--;
    return result;
  }

  write(node: Expression): Code {
    return this.deeper(() => this.#write(node));
  }

  #write(node: Expression): Code {
    const { types } = this.stage;
    if (node.type.kind === 'matrix' && this.#isUniformMatrix(node)) return invoke('transpose', this.#transposed(node));
    switch (node.kind) {
      case 'constant':
        return number(node.type.scalar, node.value);
      case 'variable':
        return this.#variable(node);
      case 'member':
        return postfix(this.write(node.base), `.${types.field(node.base.type as StructType, node.field)}`);
      case 'index':
        return postfix(this.write(node.base), `[${this.write(node.index).text}]${isGlslArray(node.type) ? '.at' : ''}`);
      case 'swizzle':
        if (node.base.type.size === 1) return this.#as(node.type, node.base);
        return postfix(this.write(node.base), `.${node.lanes.map((lane) => 'xyzw'[lane]).join('')}`);
      case 'convert':
        return this.#convert(node);
      case 'splat':
        return this.#as(node.type, node.operand);
      case 'construct':
        return this.#construct(node);
      case 'unary':
        if (node.operator === '!' && node.type.size > 1) return invoke('not', this.write(node.operand));
        return prefix(node.operator, this.write(node.operand));
      case 'binary':
        return this.#binary(node);
      case 'select':
        return this.#select(node);
      case 'intrinsic':
        return this.#intrinsic(node);
      case 'call':
        return this.#call(node);
      case 'texture':
        return this.#texture(node);
    }
  }

  #variable(node: Node<'variable'>): Code {
    const { variable, type } = node;
    if (variable.storage === 'local') return atom(this.localName(variable, variable.name));
    if (type.kind === 'array' && type.element.kind === 'matrix' && this.stage.readsDirectly(variable)) {
      return invoke(
        this.stage.types.name(type),
        ...Array.from({ length: type.length }, (_, at) => this.write(part(node, at))),
      );
    }
    return atom(this.stage.global(variable));
  }

  /** Hosts upload matrices the usual way, which is the transpose of how we hold them. */
  #isUniformMatrix(node: Expression): boolean {
    const root = node.kind === 'index' ? node.base : node;
    return root.kind === 'variable' && this.stage.readsDirectly(root.variable);
  }

  /** Whether `#transposed` can write this matrix with no `transpose` call. */
  #transposesFreely(node: Expression): boolean {
    if (node.type.kind !== 'matrix') return false;
    if (node.kind === 'convert') return this.#transposesFreely(node.operand);
    if (node.kind !== 'intrinsic') return this.#isUniformMatrix(node);
    return node.name === 'transpose' || (node.name === 'mul' && node.args.every((arg) => this.#transposesFreely(arg)));
  }

  #transposed(node: Expression): Code {
    if (node.kind === 'variable') return atom(this.stage.global(node.variable));
    if (node.kind === 'index') return postfix(this.#transposed(node.base), `[${this.write(node.index).text}]`);
    if (node.kind === 'convert') {
      const inner = this.#transposed(node.operand);
      return node.operand.type.size === node.type.size ? inner : invoke(transposedTypeName(node.type), inner);
    }
    const { name, args } = node as Node<'intrinsic'>;
    return name === 'transpose'
      ? this.write(args[0])
      : infix(this.#transposed(args[0]), '*', this.#transposed(args[1]));
  }

  #multiply([left, right]: Expression[]): Code {
    if (right.type.kind === 'vector' && this.#transposesFreely(left))
      return infix(this.#transposed(left), '*', this.write(right));
    if (left.type.kind === 'vector' && this.#transposesFreely(right))
      return infix(this.write(left), '*', this.#transposed(right));
    return infix(this.write(right), '*', this.write(left));
  }

  /** Calls a type's constructor, unless the value is of that GLSL type already. */
  #as(type: NumericType, value: Expression): Code {
    const name = basicTypeName(type);
    return name === basicTypeName(numericTypeOf(value)) ? this.write(value) : invoke(name, this.write(value));
  }

  #convert(node: Node<'convert'>): Code {
    const { type, operand: value } = node;
    // ANGLE miscompiles some conversions of constant vectors.
    const known = type.kind === 'vector' && evaluate(node);
    if (known) return this.write(literal(type, known));
    // HLSL takes a negative float to a uint of zero, where GLSL leaves it undefined.
    if (type.scalar !== 'uint' || !isFloat(numericTypeOf(value).scalar)) return this.#as(type, value);
    return invoke(basicTypeName(type), invoke('max', this.write(value), number('float', 0)));
  }

  #construct({ type, parts }: Node<'construct'>): Code {
    const { types } = this.stage;
    const name = types.name(type);
    const element = elementsOf(type)?.element;
    const box = element && isGlslArray(element) && types.box(element);
    const values = type.kind === 'struct' ? parts.filter((value) => !isResource(value.type)) : parts;
    const args = values.map((value) => (box ? invoke(box, this.write(value)) : this.write(value)).text);
    return atom(`${name}(${args.join(', ') || 'false'})`);
  }

  #binary(node: Node<'binary'>): Code {
    const { operator, type } = node;
    const left = this.write(node.left);
    const right = operator === '<<' || operator === '>>' ? this.#shiftCount(node.right) : this.write(node.right);
    if (operator === '%' && type.scalar === 'int') return this.stage.helper('remainder', type, left, right);
    if (type.size > 1 && operator in VECTOR_COMPARISONS) return invoke(VECTOR_COMPARISONS[operator], left, right);
    if (type.size === 1 || type.scalar !== 'bool') return infix(left, operator, right);
    const bits = basicTypeName(withScalar(type, 'int'));
    return invoke(basicTypeName(type), infix(invoke(bits, left), operator[0], invoke(bits, right)));
  }

  /** HLSL uses only the low five bits of a shift count. */
  #shiftCount(count: Expression): Code {
    const isSmall = evaluate(count)?.every((lane) => lane >= 0 && lane < 32);
    return isSmall ? this.write(count) : infix(this.write(count), '&', number(numericTypeOf(count).scalar, 31));
  }

  #select(node: Node<'select'>): Code {
    const [condition, whenTrue, whenFalse] = [node.condition, node.whenTrue, node.whenFalse].map((side) =>
      this.write(side),
    );
    if (node.condition.type.size > 1) return invoke('mix', whenFalse, whenTrue, condition);
    return { text: `${operand(condition, 1)} ? ${operand(whenTrue, 1)} : ${whenFalse.text}`, level: LEVEL.conditional };
  }

  #intrinsic({ name, args, span }: Node<'intrinsic'>): Code {
    if (name === 'mul') return this.#multiply(args);
    if (name === 'transpose' && this.#transposesFreely(args[0])) return this.#transposed(args[0]);
    if (DERIVATIVES.includes(name)) this.stage.requireFragment(span, `\`${name}\``);
    return writeIntrinsic(
      name,
      args,
      args.map((arg) => this.write(arg)),
      this.stage.helper,
    );
  }

  /** Textures and samplers are not passed: the callee is written once for each set that it is given. */
  #call(call: Node<'call'>): Code {
    const { callee, args, span } = call;
    const name = this.stage.call(this.#routine, callee, this.#routine.resources.callee(call), span);
    return invoke(name, ...args.filter(({ type }) => !isResource(type)).map((arg) => this.write(arg)));
  }

  #resource(node: Expression): Variable {
    const [uniform] = this.#routine.resources.of(node);
    if (uniform) return uniform;
    throw new Abort(notInWebGl(this.#routine.span, 'a texture or sampler that is in an array, or was never set'));
  }

  #texture(node: TextureAccess): Code {
    const { operation, level, bias, gradients, offset, reference } = node;
    if (bias) this.stage.requireFragment(node.span, 'sampling with a bias');
    const sampler = node.sampler && this.#resource(node.sampler);
    const source = { name: this.#resource(node.texture).name, type: node.texture.type as TextureType };
    const texture = atom(this.stage.sampler(source, sampler, reference !== undefined));
    const args = [node.coordinates, level, ...(gradients ?? []), offset, bias].flatMap((arg) =>
      arg ? [this.write(arg)] : [],
    );
    if (reference) args[0] = invoke(level ? 'vec3' : 'vec4', args[0], this.write(reference));
    if (operation === 'size') return invoke('textureSize', texture, ...args);
    const name = operation === 'load' ? 'texelFetch' : `texture${level ? 'Lod' : gradients ? 'Grad' : ''}`;
    return invoke(offset ? `${name}Offset` : name, texture, ...args);
  }
}

import { evaluate } from '../../ir/evaluate.ts';
import type { Expression, TextureAccess } from '../../ir/module.ts';
import {
  binary,
  constant,
  construct,
  convertScalars,
  literal,
  NOTHING,
  part,
  slice,
  swizzle,
  zero,
} from '../../ir/nodes.ts';
import {
  FLOAT,
  FLOAT4,
  INT,
  isFloat,
  lanesType,
  type Scalar,
  type TextureType,
  typeName,
  vectorType,
} from '../../ir/types.ts';
import type { Token } from '../../preprocess/token.ts';
import { Abort } from '../../source/log.ts';
import { isBareSampler } from '../built-in-types.ts';
import { store } from './access.ts';
import type { Context } from './context.ts';
import { convert, convertNumeric } from './conversions.ts';
import { type IntrinsicCheck, type IntrinsicRow, intrinsicTable } from './intrinsic.ts';
import * as messages from './messages.ts';
import { rejectOperands } from './operators.ts';

type Dimension = TextureType['dimension'];

/** Lanes in a coordinate, in a gradient or offset, and in the size. */
const LANES: Record<Dimension, { coordinates: number; spatial: number; size: number }> = {
  '1d': { coordinates: 1, spatial: 1, size: 1 },
  '2d': { coordinates: 2, spatial: 2, size: 2 },
  '3d': { coordinates: 3, spatial: 3, size: 3 },
  cube: { coordinates: 3, spatial: 3, size: 2 },
  '2dArray': { coordinates: 3, spatial: 2, size: 3 },
};

const FLOAT2 = vectorType('float', 2);

/** Builds the reads of one texture. A 1D texture is read as the first row of a 2D one. */
class Reader {
  readonly context: Context;
  readonly at: Token;
  readonly texture: Expression;
  readonly type: TextureType;
  readonly lanes: (typeof LANES)[Dimension];

  constructor(context: Context, at: Token, texture: Expression) {
    this.context = context;
    this.at = at;
    this.texture = texture;
    this.type = texture.type as TextureType;
    this.lanes = LANES[this.type.dimension];
    if (!isFloat(this.type.texel.scalar)) throw new Abort(messages.unsupported(at, 'reading a texture of integers'));
  }

  as(value: Expression, scalar: Scalar, size: number): Expression {
    return convert(this.context, value, lanesType(scalar, size), this.at);
  }

  vector(value: Expression, scalar: Scalar, size: number): Expression {
    const lanes = this.as(value, scalar, size);
    return size > 1 ? lanes : construct(vectorType(scalar, 2), [lanes, zero(lanes.type)]);
  }

  gradients(dx: Expression, dy: Expression): [Expression, Expression] {
    return [this.vector(dx, 'float', this.lanes.spatial), this.vector(dy, 'float', this.lanes.spatial)];
  }

  offset(value: Expression | undefined): Expression | undefined {
    if (!value) return undefined;
    if (this.type.dimension === 'cube') rejectOperands(this.at, [this.texture, value]);
    const offset = this.vector(value, 'int', this.lanes.spatial);
    const known = evaluate(offset);
    if (!known) throw new Abort(messages.notConstant(this.at, 'a texel offset'));
    if (known.some((lane) => lane < -8 || lane > 7))
      throw new Abort(messages.outOfRange(this.at, 'a texel offset', -8, 7));
    return literal(offset.type, known);
  }

  access(operation: TextureAccess['operation'], details: Partial<TextureAccess>): Expression {
    return { kind: 'texture', type: FLOAT4, span: this.at, operation, texture: this.texture, ...details };
  }

  sample(coordinates: Expression, details: Partial<TextureAccess> = {}): Expression {
    if (details.sampler && details.sampler.type.kind !== 'sampler')
      rejectOperands(this.at, [details.sampler, coordinates]);
    if (!details.level && !details.gradients) this.context.build.derivatives++;
    return this.access('sample', {
      coordinates: this.vector(coordinates, 'float', this.lanes.coordinates),
      ...details,
    });
  }

  load(position: Expression, level: Expression, offset?: Expression): Expression {
    if (this.type.dimension === 'cube') rejectOperands(this.at, [this.texture]);
    const coordinates = this.vector(position, 'int', this.lanes.coordinates);
    return this.texel(this.access('load', { coordinates, level, offset: this.offset(offset) }));
  }

  size(level: Expression): Expression {
    return this.context.build.share(
      this.access('size', { type: vectorType('int', Math.max(2, this.lanes.size)), level }),
    );
  }

  texel(value: Expression): Expression {
    return convertNumeric(this.context.build, value, this.type.texel);
  }
}

function legacy(dimension: Dimension, read: (reader: Reader, args: Expression[]) => Expression): IntrinsicCheck {
  return (context, at, [texture, ...args]) => {
    const actual = texture.type.kind === 'texture' && texture.type.dimension;
    // `tex1D` is commonly given a 2D ramp.
    const fits = actual === dimension || (dimension === '1d' && actual === '2d') || isBareSampler(texture.type);
    if (!fits) rejectOperands(at, [texture, ...args]);
    const type: TextureType = { kind: 'texture', name: typeName(texture.type), dimension, texel: FLOAT4, size: 1 };
    return read(new Reader(context, at, { ...texture, type } as Expression), args);
  };
}

/** The `lod` and `bias` forms carry their extra value in `w`. */
function packedInW(key: 'level' | 'bias'): (reader: Reader, args: Expression[]) => Expression {
  return (reader, [value]) => {
    const packed = reader.as(value, 'float', 4);
    const last = packed.kind === 'construct' ? packed.parts.at(-1) : undefined;
    if (
      packed.kind === 'construct' &&
      last?.type.kind === 'scalar' &&
      packed.parts[0].type.size === reader.lanes.coordinates
    ) {
      return reader.sample(packed.parts[0], { [key]: last });
    }
    const shared = reader.context.build.share(packed);
    return reader.sample(shared, { [key]: part(shared, 3) });
  };
}

function projected(reader: Reader, [value]: Expression[]): Expression {
  const size = value.type.size === 3 && reader.lanes.coordinates < 3 ? 3 : 4;
  const shared = reader.context.build.share(reader.as(value, 'float', size));
  return reader.sample(binary('/', slice(shared, 0, reader.lanes.coordinates), part(shared, size - 1)));
}

function plain(reader: Reader, [coordinates, dx, dy]: Expression[]): Expression {
  return reader.sample(coordinates, dx && { gradients: reader.gradients(dx, dy) });
}

const LEGACY_NAMES: [string, Dimension][] = [
  ['tex1D', '1d'],
  ['tex2D', '2d'],
  ['tex3D', '3d'],
  ['texCUBE', 'cube'],
];

export const LEGACY_SAMPLING: IntrinsicRow[] = LEGACY_NAMES.flatMap(([name, dimension]): IntrinsicRow[] => [
  [name, [2, 4], legacy(dimension, plain)],
  [`${name}grad`, 4, legacy(dimension, plain)],
  [`${name}lod`, 2, legacy(dimension, packedInW('level'))],
  [`${name}bias`, 2, legacy(dimension, packedInW('bias'))],
  [`${name}proj`, 2, legacy(dimension, projected)],
]);

function method(read: (reader: Reader, args: Expression[], places: Expression[]) => Expression): IntrinsicCheck {
  return (context, at, [texture, ...args], places) => read(new Reader(context, at, texture), args, places.slice(1));
}

/** `Sample…(sampler, coordinates, …extras, offset)`. */
function sampling(
  extras: number,
  details: (reader: Reader, extras: Expression[]) => Partial<TextureAccess>,
): IntrinsicCheck {
  return method((reader, [sampler, coordinates, ...rest]) => {
    const value = reader.sample(coordinates, {
      sampler,
      offset: reader.offset(rest[extras]),
      ...details(reader, rest),
    });
    return value.type === FLOAT ? value : reader.texel(value);
  });
}

const comparing = sampling(1, (reader, [depth, offset]) => {
  const { dimension } = reader.type;
  if (dimension === '3d' || (offset && dimension === '2dArray')) rejectOperands(reader.at, [reader.texture, depth]);
  // Only a 2D comparison can name a level.
  return {
    type: FLOAT,
    reference: reader.as(depth, 'float', 1),
    level: reader.lanes.coordinates < 3 ? zero(FLOAT) : undefined,
  };
});

const load = method((reader, [value, offset]) => {
  const { coordinates } = reader.lanes;
  const packed = reader.context.build.share(reader.as(value, 'int', coordinates + 1));
  return reader.load(packed, part(packed, coordinates), offset);
});

/** WebGL2 cannot gather, so this samples the centres of the four texels that filtering would blend. */
const gather = method((reader, [sampler, uv, offset]) => {
  if (reader.type.dimension !== '2d')
    throw new Abort(messages.unsupported(reader.at, `gathering from a \`${typeName(reader.type)}\``));
  const { build } = reader.context;
  const channel = Math.max(0, ['GatherRed', 'GatherGreen', 'GatherBlue', 'GatherAlpha'].indexOf(reader.at.text));
  const size = build.share(convertScalars(reader.size(zero(INT)), 'float'));
  const position = binary('-', binary('*', reader.as(uv, 'float', 2), size), constant(FLOAT, 0.5));
  const floor: Expression = { kind: 'intrinsic', type: FLOAT2, name: 'floor', args: [position], span: reader.at };
  const corner = build.share(offset ? binary('+', floor, reader.as(offset, 'float', 2)) : floor);
  const centres = [
    [0.5, 1.5],
    [1.5, 1.5],
    [1.5, 0.5],
    [0.5, 0.5],
  ].map((centre) => binary('+', corner, literal(FLOAT2, centre)));
  return construct(
    FLOAT4,
    centres.map((centre) =>
      swizzle(reader.sample(binary('/', centre, size), { sampler, level: zero(FLOAT) }), [channel]),
    ),
  );
});

const getDimensions = method((reader, args, places) => {
  const { size } = reader.lanes;
  if (args.length === size + 2)
    throw new Abort(messages.unsupported(reader.at, 'asking how many mip levels a texture has'));
  if (args.length !== size) throw new Abort(messages.argumentCount(reader.at, [size], args.length));
  const dimensions = reader.size(zero(INT));
  for (const [lane, place] of places.entries()) store(reader.context, place, part(dimensions, lane), reader.at);
  return NOTHING;
});

const METHODS = intrinsicTable([
  ['Sample', [2, 3], sampling(0, () => ({}))],
  ['SampleLevel', [3, 4], sampling(1, (reader, [level]) => ({ level: reader.as(level, 'float', 1) }))],
  ['SampleBias', [3, 4], sampling(1, (reader, [bias]) => ({ bias: reader.as(bias, 'float', 1) }))],
  ['SampleGrad', [4, 5], sampling(2, (reader, [dx, dy]) => ({ gradients: reader.gradients(dx, dy) }))],
  ['SampleCmp SampleCmpLevelZero', [3, 4], comparing],
  ['Load', [1, 2], load],
  ['Gather GatherRed GatherGreen GatherBlue GatherAlpha', [2, 3], gather],
  ['GetDimensions', [1, 2, 3, 4, 5], getDimensions],
]);

/** The texture is the first of `args`. */
export const checkTextureMethod: IntrinsicCheck = (context, name, args, places) => {
  const found = METHODS.get(name.text);
  if (!found) {
    const exists = /^(GatherCmp|CalculateLevelOfDetail)/.test(name.text);
    throw new Abort(
      exists
        ? messages.unsupported(name, `\`${name.text}\``)
        : messages.unknownMember(name, args[0].type, METHODS.keys()),
    );
  }
  if (!found.arities.includes(args.length - 1))
    throw new Abort(messages.argumentCount(name, found.arities, args.length - 1));
  return found.check(context, name, args, places);
};

export function indexTexture(context: Context, texture: Expression, position: Expression, at: Token): Expression {
  return new Reader(context, at, texture).load(position, zero(INT));
}

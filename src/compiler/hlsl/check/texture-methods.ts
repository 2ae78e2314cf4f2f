import type { Expression, TextureAccess } from '../../ir/module.ts';
import { binary, constant, construct, convertScalars, literal, NOTHING, part, swizzle, zero } from '../../ir/nodes.ts';
import { FLOAT, FLOAT4, INT, typeName, vectorType } from '../../ir/types.ts';
import type { Token } from '../../preprocess/token.ts';
import { Abort } from '../../source/log.ts';
import { store } from './access.ts';
import type { Context } from './context.ts';
import { type IntrinsicCheck, intrinsicTable } from './intrinsic.ts';
import * as messages from './messages.ts';
import { rejectOperands } from './operators.ts';
import { TextureReader } from './texture-reader.ts';

const FLOAT2 = vectorType('float', 2);

function method(read: (reader: TextureReader, args: Expression[], places: Expression[]) => Expression): IntrinsicCheck {
  return (context, at, [texture, ...args], places) =>
    read(new TextureReader(context, at, texture), args, places.slice(1));
}

/** `Sample…(sampler, coordinates, …extras, offset)`. */
function sampling(
  extras: number,
  details: (reader: TextureReader, extras: Expression[]) => Partial<TextureAccess>,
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
  return new TextureReader(context, at, texture).load(position, zero(INT));
}

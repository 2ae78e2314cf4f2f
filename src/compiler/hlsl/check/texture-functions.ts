import type { Expression } from '../../ir/module.ts';
import { binary, part, slice } from '../../ir/nodes.ts';
import { FLOAT4, type TextureType, typeName } from '../../ir/types.ts';
import { isBareSampler } from '../built-in-types.ts';
import type { IntrinsicCheck, IntrinsicRow } from './intrinsic.ts';
import { rejectOperands } from './operators.ts';
import { type Dimension, TextureReader } from './texture-reader.ts';

/** URP shaders often declare `SAMPLER(_CameraOpaqueTexture)` alone, and Direct3D pairs it with a texture of that name. */
function standsForTexture(node: Expression): boolean {
  if (isBareSampler(node.type)) return true;
  // A name such as `sampler_MainTex` is no texture's.
  return (
    node.kind === 'variable' &&
    node.variable.storage === 'uniform' &&
    typeName(node.type) === 'SamplerState' &&
    node.variable.name.startsWith('_')
  );
}

function legacy(dimension: Dimension, read: (reader: TextureReader, args: Expression[]) => Expression): IntrinsicCheck {
  return (context, at, [texture, ...args]) => {
    const actual = texture.type.kind === 'texture' && texture.type.dimension;
    // `tex1D` is commonly given a 2D ramp.
    const fits = actual === dimension || (dimension === '1d' && actual === '2d') || standsForTexture(texture);
    if (!fits) rejectOperands(at, [texture, ...args]);
    const type: TextureType = { kind: 'texture', name: typeName(texture.type), dimension, texel: FLOAT4, size: 1 };
    return read(new TextureReader(context, at, { ...texture, type } as Expression), args);
  };
}

/** The `lod` and `bias` forms carry their extra value in `w`. */
function packedInW(key: 'level' | 'bias'): (reader: TextureReader, args: Expression[]) => Expression {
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

function projected(reader: TextureReader, [value]: Expression[]): Expression {
  const size = value.type.size === 3 && reader.lanes.coordinates < 3 ? 3 : 4;
  const shared = reader.context.build.share(reader.as(value, 'float', size));
  return reader.sample(binary('/', slice(shared, 0, reader.lanes.coordinates), part(shared, size - 1)));
}

function plain(reader: TextureReader, [coordinates, dx, dy]: Expression[]): Expression {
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

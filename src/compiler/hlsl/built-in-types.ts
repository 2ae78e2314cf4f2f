import {
  FLOAT4,
  matrixType,
  type Scalar,
  scalarType,
  type TextureType,
  type Type,
  VOID,
  vectorType,
} from '../ir/types.ts';

const SCALAR_SPELLINGS: Record<Scalar, string> = {
  bool: 'bool',
  int: 'int min16int min12int int32_t',
  uint: 'uint dword DWORD min16uint uint32_t',
  half: 'half fixed min16float min10float',
  float: 'float double float32_t',
};

const TEXTURE_SPELLINGS: Record<TextureType['dimension'], string> = {
  '1d': 'sampler1D Texture1D',
  '2d': 'sampler2D Texture2D texture2D texture',
  '3d': 'sampler3D Texture3D',
  cube: 'samplerCUBE TextureCube',
  '2dArray': 'sampler2DArray Texture2DArray',
};

const UNSUPPORTED = `Buffer RWBuffer StructuredBuffer RWStructuredBuffer AppendStructuredBuffer ConsumeStructuredBuffer
  ByteAddressBuffer RWByteAddressBuffer RWTexture1D RWTexture1DArray RWTexture2D RWTexture2DArray RWTexture3D
  Texture1DArray Texture2DMS Texture2DMSArray TextureCubeArray samplerRECT
  PointStream LineStream TriangleStream InputPatch OutputPatch`;

function* builtInTypes(): Generator<[string, Type]> {
  const sizes = [1, 2, 3, 4];
  for (const [scalar, spellings] of Object.entries(SCALAR_SPELLINGS) as [Scalar, string][]) {
    for (const name of spellings.split(' ')) {
      yield [name, scalarType(scalar)];
      for (const rows of sizes) {
        yield [`${name}${rows}`, vectorType(scalar, rows)];
        for (const columns of sizes) yield [`${name}${rows}x${columns}`, matrixType(scalar, rows, columns)];
      }
    }
  }
  for (const [dimension, spellings] of Object.entries(TEXTURE_SPELLINGS) as [TextureType['dimension'], string][]) {
    for (const name of spellings.split(' ')) {
      const type: TextureType = { kind: 'texture', name, dimension, texel: FLOAT4, size: 1 };
      for (const precision of ['', '_half', '_float']) yield [name + precision, type];
    }
  }
  for (const name of ['SamplerState', 'SamplerComparisonState', 'sampler'])
    yield [name, { kind: 'sampler', name, size: 1 }];
  for (const name of UNSUPPORTED.split(/\s+/)) yield [name, { kind: 'unsupported', name, size: 1 }];
  yield ['vector', FLOAT4];
  yield ['matrix', matrixType('float', 4, 4)];
  yield ['void', VOID];
}

/** Old Cg's bare `sampler` is whatever kind of texture it is used as. */
export const isBareSampler = (type: Type): boolean => type.kind === 'sampler' && type.name === 'sampler';

export const BUILT_IN_TYPES: ReadonlyMap<string, Type> = new Map(builtInTypes());

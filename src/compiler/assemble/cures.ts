import type { Property, TextureDimension } from '../../format/shader.ts';
import { includeThatDeclares } from '../library/names.ts';
import type { Problem } from '../source/log.ts';
import type { SourceFile } from '../source/source-file.ts';
import { missingDeclaration, missingLibraryInclude } from './messages.ts';

const NUMBER_TYPES = { float: 'float', integer: 'int', color: 'float4', vector: 'float4' };

const SAMPLER_TYPES: Record<TextureDimension, string> = {
  '2d': 'sampler2D',
  '3d': 'sampler3D',
  cube: 'samplerCUBE',
  '2dArray': 'Texture2DArray',
};

/** For a name that only lacks its declaration or its include, says which line to add. A program cannot tell by itself. */
export function withCure(problem: Problem, properties: ReadonlyMap<string, Property>, file: SourceFile): Problem {
  const { unknown } = problem;
  if (!unknown) return problem;
  const type = typeFromProperties(unknown, properties);
  if (type) return missingDeclaration(problem.span, unknown, type);
  const include = includeThatDeclares(unknown, file.text.includes('com.unity.render-pipelines') ? 'urp' : 'builtIn');
  return include ? missingLibraryInclude(problem.span, unknown, include) : problem;
}

function typeFromProperties(name: string, properties: ReadonlyMap<string, Property>): string | undefined {
  const property = properties.get(name);
  if (property) return property.type === 'texture' ? SAMPLER_TYPES[property.dimension] : NUMBER_TYPES[property.type];
  return properties.get(name.replace(/_(ST|TexelSize|HDR)$/, ''))?.type === 'texture' ? 'float4' : undefined;
}

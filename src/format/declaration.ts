import { isEngineName, texturesOf, uniformsOf } from './inputs.ts';
import type { CompiledShader, InputKind, Property, Uniform } from './shader.ts';

const PROPERTY_KINDS: Record<Property['type'], InputKind> = {
  float: 'number',
  integer: 'number',
  color: 'color',
  vector: 'vector',
  texture: 'texture',
};

function kindOf({ rows, columns, length }: Uniform): InputKind {
  if (length !== undefined) return 'list';
  if (columns) return 'matrix';
  // A colour that is no property is a plain `float3` or `float4`.
  return rows ? 'vector' : 'number';
}

/** The `.d.ts` text that types an import of this shader, of the graph it came from, or of a `.mat` file that uses it. */
export function writeDeclaration(shader: CompiledShader, imported: 'shader' | 'graph' | 'material'): string {
  const inputs = new Map<string, InputKind>(shader.properties.map(({ name, type }) => [name, PROPERTY_KINDS[type]]));
  const add = (name: string, kind: InputKind): unknown =>
    inputs.has(name) || isEngineName(name) || inputs.set(name, kind);
  for (const name of texturesOf(shader).keys()) {
    add(name, 'texture');
    add(`${name}_ST`, 'vector');
  }
  for (const uniform of uniformsOf(shader).values()) add(uniform.name, kindOf(uniform));

  const labels = new Map(shader.properties.map(({ name, label }) => [name, label.replaceAll('*/', '* /').trim()]));
  const members = Array.from(inputs, ([name, kind]) => {
    const comment = labels.get(name) ? `  /** ${labels.get(name)} */\n` : '';
    return `${comment}  ${JSON.stringify(name)}: "${kind}";\n`;
  });
  const typed = `import("ripplelab/compiler").TypedShader<{\n${members.join('')}}>`;
  const withTextures = `import("ripplelab/three").MaterialAsset & { shader: ${typed} }`;
  const [name, type] = imported === 'material' ? ['material', withTextures] : ['shader', typed];
  const named = imported === 'graph' ? `export declare const material: ${withTextures};\n` : '';
  return `// Written by ripplelab. Changes here will be lost.\ndeclare const ${name}: ${type};\nexport default ${name};\n${named}`;
}

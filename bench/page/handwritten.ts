// What a careful author would write for each effect in GLSL. A file holds uniforms, then `vertex()` and `fragment()`.
import { type DeclaredProgram, toDrawable } from '../../src/webgl/declared-inputs.ts';
import type { Drawable } from '../../src/webgl/program.ts';

import SHADING from './glsl/shading.inc?raw';

const files = import.meta.glob<string>('./glsl/*.glsl', { query: '?raw', import: 'default', eager: true });

const HEADER = '#version 300 es\nprecision highp float;\nprecision highp sampler2D;\n#define TAU 6.28318530718\n';

function shapeOf(type: string): { rows?: number; columns?: number } {
  const size = Number(type.at(-1));
  return type.startsWith('mat') ? { rows: size, columns: size } : type.startsWith('vec') ? { rows: size } : {};
}

function toProgram(source: string): DeclaredProgram {
  const declared = [...source.matchAll(/^uniform (\w+) (.*);/gm)].flatMap(([, type, names]) =>
    names.split(', ').map((name) => ({ name, type, ...shapeOf(type) })),
  );
  const ownVertex = source.includes('void vertex()') ? 'vertex();' : '';
  const [shared, fragment] = source.split(/(?=^vec4 fragment)/m);
  return {
    vertex: `${HEADER}#define varying out\nin vec2 in_POSITION; out vec2 uv;\n${shared}
      void main() { uv = in_POSITION; gl_Position = vec4(uv * 2. - 1., 0, 1); ${ownVertex} }`,
    fragment: `${HEADER}#define varying in\nin vec2 uv; out vec4 target;\n${SHADING}${shared.replace(/^void vertex.*?^}/ms, '')}${fragment}
      void main() { target = fragment(); }`,
    uniforms: declared.filter(({ type }) => type !== 'sampler2D'),
    samplers: declared.filter(({ type }) => type === 'sampler2D'),
  };
}

export const handwritten: Record<string, Drawable> = Object.fromEntries(
  Object.entries(files).map(([path, source]) => [
    path.slice('./glsl/'.length, -'.glsl'.length),
    toDrawable(toProgram(source)),
  ]),
);

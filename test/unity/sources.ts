import { compile, formatDiagnostic } from '../../src/compiler/index.ts';

export function program(body = '', { color = '1', language = 'CG' } = {}) {
  return `${language}PROGRAM
#pragma vertex vert
#pragma fragment frag
${body}
float4 vert(float4 vertex : POSITION) : SV_POSITION { return vertex; }
float4 frag() : SV_Target { return ${color}; }
END${language}`;
}

export const pass = (commands = '', body = '', options = {}) => `Pass {\n${commands}\n${program(body, options)}\n}`;

export function shader(passes = pass(), { name = 'Test', properties = '', after = '' } = {}) {
  return `Shader "${name}" {\nProperties {\n${properties}\n}\nSubShader {\n${passes}\n}\n${after}\n}`;
}

export function compiled(source, options = {}) {
  const result = compile(source, options);
  if (!result.ok) throw new Error(result.diagnostics.map(formatDiagnostic).join('\n'));
  return result.shader;
}

/** Each diagnostic as its code and the text that it underlines. */
export function problems(source, options = {}) {
  return compile(source, options).diagnostics.map(({ code, excerpt }) => {
    const [line, carets] = excerpt.split('\n');
    return `${code}: ${line.slice(carets.indexOf('^'), carets.length)}`;
  });
}

/** Options for a project held in memory. */
export function project(files, file = 'Assets/Water/main.shader') {
  const findShader = (name) => Object.keys(files).find((path) => files[path].startsWith(`Shader "${name}"`));
  return { file, readFile: (path) => files[path], findShader };
}

// How fast the built compiler is: `npm run bench:compile -- [FOLDER of .shader files]`.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Project } from '../src/compiler/assemble/project.ts';
import { Preprocessor } from '../src/compiler/preprocess/preprocessor.ts';
import { targetDefines } from '../src/compiler/program/pragmas.ts';

const [folder = 'src/effects'] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'ripplelab-bench-'));

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

interface Measurement {
  /** The median for each file. */
  milliseconds: number[];
  /** How far compiling raised the process's peak memory. */
  megabytes: number;
}

/** Compiles in a process of its own, where no bundler stands between the modules and no other work holds memory. */
function measure(files: string[], rounds: number): Measurement {
  const script = `
    import { readFileSync } from 'node:fs';
    import { compile } from 'ripplelab/compiler';
    const sources = ${JSON.stringify(files)}.map((file) => readFileSync(file));
    const before = process.resourceUsage().maxRSS;
    const times = sources.map(() => []);
    for (let round = 0; round < 2 * ${rounds}; round++) {
      for (const [at, source] of sources.entries()) {
        const start = performance.now();
        if (!compile(source).ok) throw new Error('file ' + at + ' does not compile');
        if (round >= ${rounds}) times[at].push(performance.now() - start);
      }
    }
    console.log(JSON.stringify([times, process.resourceUsage().maxRSS - before]));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  const [times, kilobytes] = JSON.parse(output) as [number[][], number];
  return { milliseconds: times.map(median), megabytes: kilobytes / 1024 };
}

/** The first program as plain HLSL, since glslang reads neither ShaderLab nor our includes' variadic macros. */
function preprocessed(source: string): string {
  const blocks = [/CGINCLUDE(.*?)ENDCG/s, /CGPROGRAM(.*?)ENDCG/s].map((block) => block.exec(source)?.[1] ?? '');
  const project = new Project(
    ['#include "HLSLSupport.cginc"', '#include "UnityShaderVariables.cginc"', ...blocks].join('\n'),
    {},
  );
  const { tokens } = new Preprocessor(project, targetDefines({})).run([project.main.span()]);
  return tokens.map(({ text }) => text.replace(/^fixed(?=[\dx]*$)/, 'half')).join(' ');
}

/** Both stages, through glslang to SPIR-V and SPIRV-Cross to GLSL. Nothing if either tool fails. */
function timeGlslang(source: string): number | undefined {
  const [hlsl, spirv] = [join(scratch, 'program.hlsl'), join(scratch, 'program.spv')];
  writeFileSync(hlsl, preprocessed(source));
  const start = performance.now();
  for (const stage of ['vert', 'frag']) {
    const entry = new RegExp(`#pragma ${stage}\\w* (\\w+)`).exec(source)?.[1] ?? stage;
    const options = ['-D', '-V', '--hlsl-dx9-compatible', '--auto-map-bindings', '--auto-map-locations'];
    const front = spawnSync('glslangValidator', [...options, '-S', stage, '-e', entry, '-o', spirv, hlsl]);
    if (front.status !== 0 || spawnSync('spirv-cross', ['--es', '--version', '300', spirv]).status !== 0)
      return undefined;
  }
  return performance.now() - start;
}

function compareWithGlslang(): void {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.shader'))
    .map((file) => join(folder, file));
  const { milliseconds } = measure(files, 100);
  const ratios: number[] = [];
  const rows = files.map((file, at) => {
    const runs = [1, 2, 3].flatMap(() => timeGlslang(readFileSync(file, 'utf8')) ?? []);
    if (runs.length > 0) ratios.push(median(runs) / milliseconds[at]);
    return {
      shader: basename(file),
      'ours, ms': milliseconds[at].toFixed(2),
      'glslang route, ms': median(runs)?.toFixed(0) ?? 'fails',
    };
  });
  console.table(rows);
  console.log(`Median: ${median(milliseconds).toFixed(2)} ms a shader`);
  console.log(
    ratios.length > 0
      ? `Median ratio: ${median(ratios).toFixed(0)}× the glslang route`
      : 'The glslang route ran on none: are glslang and SPIRV-Cross installed?',
  );
}

function showScaling(): void {
  const rows = [100, 1000, 10_000].map((count) => {
    const names = Array.from({ length: count }, (_, at) => `f${at}`);
    const source = `Shader "Scaling" { SubShader { Pass { CGPROGRAM
#pragma vertex vert_img
#pragma fragment frag
#include "UnityCG.cginc"
${names.map((name, at) => `float2 ${name}(float2 p) { float2 q = frac(p * ${at}.5); return lerp(p, q.yx, dot(p, q) > 1); }`).join('\n')}
float4 frag(v2f_img i) : SV_Target { ${names.map((name) => `i.uv = ${name}(i.uv);`).join('\n')} return i.uv.xyxy; }
ENDCG } } }`;
    const file = join(scratch, 'scaling.shader');
    writeFileSync(file, source);
    const { milliseconds, megabytes } = measure([file], Math.max(3, 5000 / count));
    return {
      'source, KB': Math.round(source.length / 1000),
      ms: milliseconds[0].toFixed(1),
      'peak memory added, MB': Math.round(megabytes),
    };
  });
  console.table(rows);
}

try {
  compareWithGlslang();
  showScaling();
} finally {
  rmSync(scratch, { recursive: true });
}

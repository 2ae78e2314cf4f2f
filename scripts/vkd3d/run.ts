// Runs vkd3d's HLSL tests: `npm run vkd3d -- <vkd3d>/tests/hlsl [--verbose]`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { launchOptions } from '../../src/cli/browser.ts';
import { analyze } from '../../src/compiler/program/analyze.ts';
import { compileProgram } from '../../src/compiler/program/compile-program.ts';
import type { ProgramSource, Session } from '../../src/compiler/program/request.ts';
import { LIMITS } from '../../src/compiler/source/limits.ts';
import { Log } from '../../src/compiler/source/log.ts';
import { SourceFile } from '../../src/compiler/source/source-file.ts';
import { type Case, readCases } from './cases.ts';
import { layOut } from './constant-buffer.ts';
import { drawAndProbe, type Job } from './draw.ts';

const FULL_SCREEN = `
#pragma vertex fullScreen
#pragma fragment main
float4 fullScreen(uint id : SV_VertexID) : SV_Position { return float4(id & 1 ? 3 : -1, id & 2 ? 3 : -1, -1, 1); }`;

/** The job to draw, or the first error. */
function compileCase({ name, source: text, rowMajor, draws }: Case): Job | string {
  const session: Session = { log: new Log(), include: () => undefined, tokenBudget: LIMITS.shaderTokens };
  const anchor = new SourceFile(name, text + FULL_SCREEN).span();
  const source: ProgramSource = { chunks: [anchor], anchor, defines: {} };
  const compiled = compileProgram(session, source, { keywords: new Set(), reach: 'first' });
  const module = compiled && analyze(session, source, new Set());
  if (!compiled || !module) return session.log.problems.find(({ severity }) => severity === 'error')?.message ?? '';

  const parameters = module.functions('main').flatMap((entry) => entry.parameters.filter(({ isUniform }) => isUniform));
  const layout = layOut([...module.uniforms, ...parameters], text, rowMajor);
  return { program: compiled.variants[0].program, layout, draws };
}

const [folder, verbose] = process.argv.slice(2);
if (!folder) throw new Error('Give the folder that holds the .shader_test files.');
const cases = readdirSync(folder)
  .filter((file) => file.endsWith('.shader_test'))
  .flatMap((file) => readCases(file, readFileSync(join(folder, file), 'utf8')));

const browser = await chromium.launch(await launchOptions());
const page = await browser.newPage();
await page.setContent('<canvas></canvas>');
const counts = { right: 0, refused: 0, wrong: 0, rejected: 0, accepted: 0 };
for (const test of cases) {
  const job = compileCase(test);
  const isRefused = typeof job === 'string';
  const fault = isRefused ? job : await page.evaluate(drawAndProbe, job);
  const pixelVerdict = isRefused ? 'refused' : fault ? 'wrong' : 'right';
  const verdict = test.kind === 'pixels' ? pixelVerdict : isRefused ? 'rejected' : 'accepted';
  counts[verdict]++;
  if (verdict === 'wrong' || (verbose && verdict !== 'right' && verdict !== 'rejected'))
    console.log(`${verdict} ${test.name} ${fault ?? ''}`);
}
await browser.close();

const { right, refused, wrong, rejected, accepted } = counts;
console.log(`Pixel cases: ${right} of ${right + refused + wrong} right, ${refused} refused, ${wrong} wrong`);
console.log(`Invalid programs: ${rejected} of ${rejected + accepted} rejected`);

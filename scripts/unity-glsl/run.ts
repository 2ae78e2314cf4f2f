// Draws each pass of a Unity 4 project with our GLSL and with Unity's own: `npm run unity-glsl -- <project>`.
// That version kept its compiled shaders, as text, in Library/metadata.
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { drawPasses } from '../../src/format/inputs.ts';
import { disk } from '../../src/project/disk.ts';
import { walk } from '../../src/project/files.ts';
import { Workspace } from '../../src/project/workspace.ts';
import { launchBrowser } from '../playwright.ts';
import { compareDraws, type Stages } from './draw.ts';

/** In 8-bit levels. */
const TOLERANCE = 2;

const project = resolve(process.argv[2] ?? '.');
const textOf = (path: string): string => readFileSync(path, 'latin1');
const nameOf = (text: string): string | undefined => /Shader\s*"([^"]*)"/.exec(text)?.[1];
const roleOf = (lightMode = 'always'): string => lightMode.toLowerCase().replace(/^vertex.*/, 'always');

/** Each pass under a directional light, in the first SubShader that has any. */
function unityPasses(compiled: string): { role: string; stages: Stages }[] {
  const subShader = compiled.split(/\bSubShader\s*\{/i).find((part) => part.includes('"!!GLES3')) ?? '';
  return subShader.split(/\bPass\s*\{/).flatMap((pass) => {
    const variants = [...pass.matchAll(/([^\n]*)\n"!!GLES3#version 300 es([^"]*)"/g)];
    const source = (variants.find(([, keywords]) => keywords.includes('"DIRECTIONAL"')) ?? variants[0])?.[2]
      // Unity 4's own lighting functions doubled the light.
      .replace(/ Lighting(Lambert|BlinnPhong)\(.*\{[^}]*/g, (code) => code.replace('* 2.0)', '* 1.0)'));
    const stage = (macro: string): string => `#version 300 es\n#define ${macro}\nprecision highp float;\n${source}`;
    const role = roleOf(/"LightMode"\s*=\s*"(\w+)"/i.exec(pass)?.[1]);
    return source ? { role, stages: { vertex: stage('VERTEX'), fragment: stage('FRAGMENT') } } : [];
  });
}

const workspace = new Workspace(disk);
const shaders = [...walk(disk, `${project}/Assets`)].filter((path) => path.endsWith('.shader'));
const sources = new Map(shaders.map((path) => [nameOf(textOf(path)), path]));
const browser = await launchBrowser();
const page = await browser.newPage();
const tally = new Map<string, number>();

for (const file of walk(disk, `${project}/Library/metadata`)) {
  const compiled = textOf(file);
  const path = compiled.includes('"!!GLES3') && sources.get(nameOf(compiled));
  if (!path) continue;
  const { shader } = workspace.compile(path, { variants: 'first' });
  const ours = shader ? drawPasses(shader) : [];
  for (const [index, { role, stages }] of unityPasses(compiled).entries()) {
    if (!/^(always|forward)/.test(role)) continue;
    const at = ours.findIndex(({ tags }) => roleOf(tags.lightmode) === role);
    const program = at < 0 ? undefined : ours.splice(at, 1)[0].variants[0].program;
    const worst = program
      ? await page.evaluate(compareDraws, { ours: program, theirs: stages })
      : 'we have no such pass';
    const verdict = typeof worst === 'string' ? worst : worst <= TOLERANCE ? 'agree' : 'differ';
    if (verdict !== 'agree' && !verdict.startsWith('Unity'))
      console.log(`${basename(path)}, pass ${index} (${role}): ${worst}`);
    tally.set(verdict, (tally.get(verdict) ?? 0) + 1);
  }
}
await browser.close();
console.table(Object.fromEntries(tally));

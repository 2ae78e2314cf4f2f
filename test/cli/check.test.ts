import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { Sandbox, shaderOf } from './support.ts';

const box = new Sandbox();
afterAll(() => box.remove());

const GOOD = shaderOf('return 1;');
const BAD = shaderOf('return saturat(i.uv.x);');
const verdicts = async (args) => JSON.parse((await box.run(args)).stdout);

describe('check', () => {
  box.write('mixed/a good.shader', GOOD);
  box.write('mixed/b/bad.shader', BAD);
  box.write('mixed/b/empty.shader', '');
  box.write('mixed/水 面/LAST.SHADER', GOOD);
  box.write('mixed/notes.txt', 'not a shader');
  symlinkSync(box.path('mixed'), box.path('mixed/loop'));

  test('gives each file of a folder its own verdict, and prints only JSON', async () => {
    const { status, stdout, stderr } = await box.run('check mixed missing.shader --json');
    expect([status, stderr]).toEqual([1, '']);
    expect(JSON.parse(stdout).map(({ file, ok }) => [file, ok])).toEqual([
      ['mixed/a good.shader', true],
      ['mixed/b/bad.shader', false],
      ['mixed/b/empty.shader', false],
      ['mixed/水 面/LAST.SHADER', true],
      ['missing.shader', false],
    ]);
  });

  test('shows where an error is', async () => {
    const { status, stderr } = await box.run('check mixed/b/bad.shader');
    const line = BAD.split('\n').findIndex((text) => text.includes('saturat'));
    const column = BAD.split('\n')[line].indexOf('saturat');
    expect(status).toBe(1);
    expect(stderr).toContain(`mixed/b/bad.shader:${line + 1}:${column + 1}: error:`);
    expect(stderr).toContain('did you mean `saturate`?');
  });

  test('does not pass a folder with nothing to check', async () => {
    box.write('bare/notes.txt', '');
    expect(await box.run('check bare')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no .shader file'),
    });
  });

  test('finds includes in any letter case, by project path, and shaders by name', async () => {
    box.write('game/Assets/Lib/Tint.cginc', 'float4 tint() { return 0.5; }');
    box.write('game/Assets/Far/base.shader', shaderOf('return 1;', { state: 'Name "MAIN"' }).replace('Test', 'Base'));
    box.write(
      'game/Assets/A/near.shader',
      shaderOf('return tint();', { declarations: '#include "../lib/TINT.cginc"' }),
    );
    box.write(
      'game/Assets/A/root.shader',
      shaderOf('return tint();', { declarations: '#include "Assets/Lib/Tint.cginc"' }),
    );
    box.write('game/Assets/A/use.shader', 'Shader "Use" { SubShader { UsePass "Base/MAIN" } }');
    expect((await verdicts('check game/Assets/A --json')).map(({ diagnostics }) => diagnostics)).toEqual([[], [], []]);
  });

  test('--link passes what the browser links, and fails what only the browser can refuse', async () => {
    const names = Array.from({ length: 80 }, (_, index) => `_Texture${index}`);
    const reads = names.map((name) => `tex2D(${name}, i.uv)`).join(' + ');
    box.write('link/greedy.shader', shaderOf(`return ${reads};`, { declarations: `sampler2D ${names};` }));
    box.write('link/modest.shader', GOOD);
    expect((await verdicts('check link --link --json')).map(({ ok }) => ok)).toEqual([false, true]);
  });
});

describe('compile', () => {
  box.write('plain.shader', GOOD);

  test('prints versioned JSON, or GLSL', async () => {
    expect(await verdicts('compile plain.shader')).toMatchObject({ version: 2, name: 'Test' });
    expect((await box.run('compile plain.shader --glsl')).stdout.match(/^#version 300 es$/gm)).toHaveLength(2);
  });

  test('leaves the earlier output alone when it fails', async () => {
    box.write('out/kept.json', 'earlier');
    expect((await box.run('compile mixed/b/bad.shader -o out/kept.json')).status).toBe(1);
    expect(readFileSync(box.path('out/kept.json'), 'utf8')).toBe('earlier');
    expect((await box.run('compile plain.shader -o out/kept.json')).status).toBe(0);
    expect(JSON.parse(readFileSync(box.path('out/kept.json'), 'utf8')).name).toBe('Test');
    expect(readdirSync(box.path('out'))).toEqual(['kept.json']);
  });

  test('never writes over its input, under any name', async () => {
    symlinkSync(box.path('plain.shader'), box.path('alias.json'));
    expect((await box.run('compile plain.shader -o alias.json')).stderr).toContain('it is an input');
    expect(readFileSync(box.path('plain.shader'), 'utf8')).toBe(GOOD);
  });
});

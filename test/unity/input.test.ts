import { describe, expect, test } from 'vitest';
import { compile } from '../../src/compiler/index.ts';
import { LIMITS } from '../../src/compiler/source/limits.ts';
import { compiled, pass, problems, project, shader } from './sources.ts';

const write = (comment = '', include = 'UnityCG.cginc') =>
  shader(
    pass(`Cull Off //${comment}`, `#include "${include}" //${comment}\n#define TINT \\\n UNITY_PI`, { color: 'TINT' }),
    {
      properties: `//${comment}\n_Depth ("Depth", Float) = 2`,
    },
  );
const CLEAN = write();
const utf8 = (text) => Buffer.from(text);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const withComment = (...bytes) => Buffer.from(write(String.fromCharCode(...bytes)), 'latin1');

describe('gives the same result as a clean file', () => {
  test.each([
    ['a byte-order mark', utf8(`\ufeff${CLEAN}`)],
    ['two byte-order marks', utf8(`\ufeff\ufeff${CLEAN}`)],
    ['a byte-order mark in a string', `\ufeff${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['UTF-16, little-endian', utf16(CLEAN)],
    ['UTF-16, big-endian', utf16(CLEAN).swap16()],
    ['comments in GBK', withComment(0xcb, 0xae, 0xb2, 0xa8)],
    ['comments in Shift-JIS', withComment(0x90, 0x85, 0x96, 0xca)],
    // The second byte of 能 is a backslash, which must not join the next line to the comment.
    ['a Shift-JIS comment that ends in 0x5c', withComment(0x8b, 0x40, 0x94, 0x5c)],
    ['no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
    ['full-width spaces', CLEAN.replaceAll(' ', '\u3000')],
    ['an include in the wrong case', write('', 'unitycg.cginc')],
    [
      'ShaderLab in lower case',
      CLEAN.replace(/Shader|Properties|SubShader|Pass|Cull Off|Float|CGPROGRAM|ENDCG/g, (word) => word.toLowerCase()),
    ],
  ])('%s', (_, source) => expect(compiled(source)).toEqual(compiled(CLEAN)));

  test('an include in UTF-16, at a path with spaces and Chinese', () => {
    const files = { '我的 项目/浪 花.cginc': utf16('#include "UnityCG.cginc"\r\n') };
    expect(
      compiled(write('', '浪 花.cginc'), { file: '我的 项目/水.shader', readFile: (path) => files[path] }),
    ).toEqual(compiled(CLEAN));
  });
});

describe('is refused at its cause', () => {
  const only = (source, options) => {
    const { ok, diagnostics } = compile(source, options);
    expect([ok, diagnostics.length]).toEqual([false, 1]);
    return diagnostics[0];
  };

  test.each(['', ' \n', '\ufeff', '// nothing\n'])('the empty file %j', (source) => {
    expect(only(source)).toMatchObject({ code: 'empty-file', line: 1, column: 1 });
  });

  test.each([
    ['a semicolon in code', CLEAN.replace('vertex; }', 'vertex； }'), '；'],
    ['a comma in a property', CLEAN.replace(', Float', '， Float'), '，'],
    ['a brace', CLEAN.replace('Pass {', 'Pass ｛'), '｛'],
  ])('full-width: %s', (_, source, character) => {
    const { message, line, column } = only(source);
    expect(message).toMatch(/full-width/);
    expect(source.split('\n')[line - 1][column - 1]).toBe(character);
  });

  test.each([
    ['with comments', write(' note').replaceAll('\n', '')],
    ['with spaces in their place', write(' note').replaceAll('\n', ' ')],
    ['with no comment', shader().replaceAll('\n', ' ')],
  ])('lost line breaks, %s', (_, source) => expect(only(source).code).toBe('lost-line-breaks'));

  test('a missing include', () => {
    expect(only(shader(pass('', '#include "gone.cginc"')))).toMatchObject({
      line: 11,
      message: expect.stringContaining('gone.cginc'),
    });
  });

  test('includes that loop', () => {
    const files = { 'Assets/Water/a.cginc': '#include "b.cginc"', 'Assets/Water/b.cginc': '#include "a.cginc"' };
    expect(only(shader(pass('', '#include "a.cginc"')), project(files)).message).toMatch(/loop|itself/);
  });

  test('a file or an include past the size limit', () => {
    const huge = ' '.repeat(LIMITS.sourceLength + 1);
    expect(only(CLEAN + huge).code).toBe('limit');
    expect(only(shader(pass('', '#include "a.cginc"')), project({ 'Assets/Water/a.cginc': huge })).code).toBe('limit');
  });

  test('blocks past the nesting limit', () => {
    expect(problems(`Shader "A" {${'Category {'.repeat(100_000)}`)).toEqual(['limit: {']);
  });

  test('passes past their limit, written out or borrowed', () => {
    expect(only(shader('Pass {}'.repeat(100_000))).code).toBe('limit');
    const many = `${'Pass { Name "A" }'.repeat(100)} ${'UsePass "Many/A"'.repeat(100)}`;
    expect(only(shader(many, { name: 'Many' })).code).toBe('limit');
  });

  test('errors stop at their limit', () => {
    expect(compile(shader(pass('Nonsense\n'.repeat(10_000)))).diagnostics).toHaveLength(LIMITS.errors);
  });
});

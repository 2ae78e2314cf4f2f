import { expect, test } from 'vitest';
import { memoryFiles } from '../../src/project/files.ts';
import { openForEditing } from '../../src/project/opening.ts';
import { Workspace } from '../../src/project/workspace.ts';
import { MATERIAL, PROJECT, TINTED } from './fixture.ts';

function valuesOf(changes) {
  const files = Object.entries({ ...PROJECT, ...changes }).map(([path, text]) => [`/${path}`, Buffer.from(text)]);
  return openForEditing(new Workspace(memoryFiles(new Map(files))), '/Assets/Materials/Water.mat').bundle.material
    .values;
}

test.each([
  ['on', MATERIAL, 0, 1],
  ['off', MATERIAL.replace('- GLOW', '- OTHER'), 1, 0],
])(
  'a switch follows the saved keyword, which is %s, as the picture does in Unity',
  (_, material, initial, expected) => {
    const shader = TINTED.replace('_Gain (', `[Toggle(GLOW)] _Glow ("Glow", Float) = ${initial} $&`);
    expect(valuesOf({ 'Assets/Shaders/Tinted.shader': shader, 'Assets/Materials/Water.mat': material })._Glow).toBe(
      expected,
    );
  },
);

test("a material's values are read even while its shader does not compile", () => {
  const broken = `// No SubShader here works.\n${TINTED.replace('float green', 'flaot green')}`;
  expect(valuesOf({ 'Assets/Shaders/Tinted.shader': broken })).toMatchObject({
    _Gain: 0.6,
    _Map_ST: [2, 0.5, 0, 0.25],
  });
});

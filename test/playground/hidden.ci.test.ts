import { expect, test } from 'vitest';
import { shaderOf } from '../cli/support.ts';
import { setUpPlayground } from './support.ts';

const { open } = await setUpPlayground();

test('properties that are all hidden for a CustomEditor have controls, and otherwise none', async () => {
  const properties = '[HideInInspector] _Level ("Level", Float) = 0.2';
  const source = shaderOf('return _Level;', { properties, declarations: 'float _Level;' });
  const visit = await open('#/editor');
  await visit.drop({ 'a.shader': source });
  await visit.becomes([51, 51, 51]);
  expect(await visit.field('Level').count()).toBe(0);
  await visit.type(source.replace(/\}\s*$/, 'CustomEditor "WaterEditor" }'));
  await visit.field('Level').fill('0.6');
  await visit.becomes([153, 153, 153]);
});

// What a release wrote must open in every later one. The samples are never written again: a new version adds new ones.
// Their shader draws its colour, halved by a keyword, and then adds the blue that a grab sees to the red.
// The sample of version 2 is the same shader in Linear space, where those two add up as light.
import { Mesh, OrthographicCamera, PlaneGeometry, Scene, WebGLRenderer } from 'three';
import { expect, test } from 'vitest';
import { shader } from '../../src/index.ts';
import { loadMaterial, UnityMaterial } from '../../src/three/index.ts';
import materialV1 from './stored/material-v1.json';
import shaderV1 from './stored/shader-v1.json';
import shaderV2 from './stored/shader-v2.json';

function colorOf(canvas) {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  context.drawImage(canvas, 0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
}

function drawInThree(material) {
  const renderer = new WebGLRenderer();
  renderer.render(
    new Scene().add(new Mesh(new PlaneGeometry(2, 2), material)),
    new OrthographicCamera(-1, 1, 1, -1, -1, 1),
  );
  const color = colorOf(renderer.domElement);
  renderer.dispose();
  return color;
}

const SHADERS = [
  [1, shaderV1, [204, 102, 153]],
  [2, shaderV2, [160, 102, 153]],
];

test.each(SHADERS)('a version %d shader draws in three.js', (_, stored, color) => {
  expect(drawInThree(new UnityMaterial(stored))).toEqual(color);
});

test.each(SHADERS)('a version %d shader draws on a page', async (_, stored, color) => {
  const element = document.body.appendChild(document.createElement('div'));
  element.style.cssText = 'width: 20px; height: 20px; background: black';
  const effect = shader(element, stored);
  await effect.ready;
  expect(colorOf(element.querySelector('canvas'))).toEqual(color);
  effect.destroy();
});

test('a version 1 material keeps its values, keyword and queue', async () => {
  const material = await loadMaterial(materialV1);
  expect(material.renderQueue).toBe(2100);
  expect(drawInThree(material)).toEqual([102, 102, 51]);
});

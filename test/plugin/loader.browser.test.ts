import { LoadingManager, WebGLRenderer, WebGLRenderTarget } from 'three';
import { expect, test } from 'vitest';
import { blit } from '../../src/three/index.ts';
import { UnityShaderLoader } from '../../src/three/loader/index.ts';
import { graph, property, subgraph, subgraphNode } from '../graph/build.ts';
import { rig } from '../three/rig.ts';

const loader = new UnityShaderLoader().setPath('/test/plugin/loader/');

test('the loader follows includes, and compiles a variant when a keyword asks for it', async () => {
  const material = await loader.loadAsync('level.shader');
  const renderer = new WebGLRenderer();
  const target = new WebGLRenderTarget(1, 1);
  const level = () => {
    const pixel = new Uint8Array(4);
    blit(renderer, null, target, material);
    renderer.readRenderTargetPixels(target, 0, 0, 1, 1, pixel);
    return pixel[0];
  };
  expect(level()).toBe(204);
  material.enableKeyword('HALF');
  expect(level()).toBe(102);
  renderer.dispose();
});

test('the loader compiles for the colour space that it is given', async () => {
  const linear = new UnityShaderLoader().setPath(loader.path).setColorSpace('linear');
  const materials = [await loader.loadAsync('level.shader'), await linear.loadAsync('level.shader')];
  expect(materials.map(({ shader }) => shader.colorSpace)).toEqual(['gamma', 'linear']);
});

test('a missing file and an error in the source are named', async () => {
  await expect(loader.loadAsync('none.shader')).rejects.toThrow('none.shader could not be loaded');
  expect(() => loader.parse('Shader "A" {\n  Nonsense { } }')).toThrow(/:2:3: error/);
});

test('the loader reads a graph, and finds its subgraph by GUID', async () => {
  const guid = 'a'.repeat(32);
  const urlOf = (text) => URL.createObjectURL(new Blob([text]));
  const outer = graph({ BaseColor: subgraphNode('Level', guid, {}, ['Out:Vector1']) }, 'UniversalFullscreen');
  const files = {
    '/water.shadergraph': urlOf(outer),
    '/parts/inner.shadersubgraph': urlOf(subgraph({ 'Out:Vector1': property('Level', 0.4) })),
  };
  const manager = new LoadingManager().setURLModifier((url) => files[new URL(url, location.href).pathname] ?? url);
  const material = await new UnityShaderLoader(manager)
    .setAssets({ [guid]: 'parts/inner.shadersubgraph' })
    .loadAsync('/water.shadergraph');
  const view = rig();
  blit(view.renderer, null, null, material);
  view.sees([0.4]);
});

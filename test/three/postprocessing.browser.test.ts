// pmndrs/postprocessing's composer must give the picture that three.js's gives.
import * as pmndrs from 'postprocessing';
import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { DistortPass, EmittersPass, RipplesPass, UnityPass, WavesPass } from '../../src/three/index.ts';
import { differences, flat, imagePass, material, rig } from './rig.ts';

function checkered() {
  const view = rig();
  view.quad(flat(0.2, 0.4, 0.6), 0, 0, -1);
  for (const corner of [-0.5, 0.5]) view.quad(flat(0.8, 0.6, 0.1), corner, corner, 0, 1);
  return view;
}

function composerOf({ renderer, scene, camera }, passes, options) {
  const composer = new pmndrs.EffectComposer(renderer, options);
  for (const each of [new pmndrs.RenderPass(scene, camera), ...passes]) composer.addPass(each);
  return composer;
}

const at = (time, pass) => Object.assign(pass, { time });

const PASSES = {
  WavesPass: () => at(1, new WavesPass({ amplitude: 0.05 })),
  EmittersPass: () => at(1, new EmittersPass()),
  DistortPass: () => at(1, new DistortPass({ amplitude: 0.1 })),
  RipplesPass: () => at(0.5, new RipplesPass({ rain: 30, resolution: 32 })),
  UnityPass: () => new UnityPass(material(imagePass('0.2', 'Blend One One'))),
};

describe.each([
  ['half floats', { frameBufferType: THREE.HalfFloatType, multisampling: 4 }],
  ['bytes', {}],
])('with buffers of %s', (_, options) => {
  test.each(Object.entries(PASSES))('%s, last or before an effect', (_name, make) => {
    const view = checkered();
    view.render();
    const plain = view.bytes();
    view.composer({ passes: [make()] }).render();
    const expected = view.bytes();
    expect(differences(plain, expected)).toBeGreaterThan(0);
    for (const after of [[], [new pmndrs.EffectPass(view.camera, new pmndrs.HueSaturationEffect())]]) {
      composerOf(view, [make(), ...after], options).render();
      expect(differences(view.bytes(), expected, 3)).toBe(0);
    }
  });
});

test("a pass takes the composer's scene and camera, and lives beside effects that need depth", () => {
  const view = checkered();
  const depth = new UnityPass(material(imagePass('tex2D(_CameraDepthTexture, i.uv).r')));
  const other = new pmndrs.EffectPass(view.camera, new pmndrs.DepthEffect());
  const composer = composerOf(view, [other, depth]);
  composer.setMainScene(view.scene);
  composer.setMainCamera(view.camera);
  composer.render();
  view.sees([0.4], 0.5, 0.5);
  composer.removePass(other);
  composer.render();
  view.sees([0.5], -0.5, 0.5);
  composer.dispose();
});

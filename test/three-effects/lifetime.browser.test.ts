import * as THREE from 'three';
import { expect, test, vi } from 'vitest';
import {
  DistortMaterial,
  DistortPass,
  EmittersPass,
  globals,
  LitMaterial,
  RippleSurface,
  RipplesMaterial,
  RipplesPass,
  Sea,
  SpriteSheetMaterial,
  WavesMaterial,
  WavesPass,
} from '../../src/three/index.ts';
import { flat, rig, sharedRig } from '../three/rig.ts';
import { largestDifference, loseAndRestore, wide } from './tools.ts';

function stage(makeRig = sharedRig) {
  const view = wide(16, 16, {}, makeRig);
  view.camera = new THREE.PerspectiveCamera(50, 1, 0.5, 100).translateY(3).rotateX(-0.6);
  view.add(new THREE.DirectionalLight(), 1, 2, 1);
  view.quad(flat(0.9, 0.8, 0.6), 0, 0, -6, 20).rotateX(-1.3);
  globals.time = 0.1;
  return view;
}

/** One of everything. */
function populate(view, options = {}) {
  const sea = view.add(new Sea({ mirror: true }));
  const materials = [LitMaterial, WavesMaterial, DistortMaterial, SpriteSheetMaterial, RipplesMaterial].map(
    (Kind) => new Kind(),
  );
  const meshes = materials.map((material, i) => view.quad(material, i / 2 - 1, 1.5, -3, 0.4));
  const surfaces = [sea, meshes[4]].map((mesh) => new RippleSurface(mesh, { resolution: 16, ...options }));
  const passes = [
    new WavesPass(),
    new EmittersPass(),
    new DistortPass(),
    new RipplesPass({ resolution: 16, ...options }),
  ];
  expect(surfaces[1].normalMap.isTexture).toBe(true);
  return {
    frame() {
      view.render();
      for (const pass of passes) pass.apply(view.renderer);
    },
    hide: () => view.scene.remove(sea, ...meshes),
    dispose() {
      this.hide();
      for (const part of [sea, ...materials, ...meshes.map(({ geometry }) => geometry), ...surfaces, ...passes])
        part.dispose();
    },
  };
}

test('200 rounds of creating and disposing every effect leave nothing on the GPU', () => {
  const view = stage(rig);
  const count = () => ({ ...view.renderer.info.memory, programs: view.renderer.info.programs.length });
  view.render();
  const before = count();
  globals.time = 0;

  // Holding one set keeps the programs linked, which is most of the time that a round takes.
  const kept = populate(view, { rain: 60 });
  kept.frame();
  kept.frame();
  kept.hide();
  const during = count();
  // A round allocates the same whether or not the GPU goes on to draw, which in software takes most of its time.
  const gl = view.renderer.getContext();
  for (let round = 0; round < 200; round++) {
    if (round === 2) for (const name of ['drawElements', 'drawArrays', 'generateMipmap']) gl[name] = () => {};
    const effects = populate(view, { rain: 60 });
    effects.frame();
    effects.dispose();
  }
  expect(count()).toEqual(during);
  kept.dispose();
  expect(count()).toEqual(before);
});

test('a steady frame in the rain creates nothing on the GPU, and reads nothing back', () => {
  const view = stage();
  const { frame } = populate(view, { rain: 60 });
  const advance = () => {
    globals.time += 1 / 60;
    frame();
  };
  for (let i = 0; i < 3; i++) advance();
  const gl = view.renderer.getContext();
  const names = Object.keys(WebGL2RenderingContext.prototype).filter((name) =>
    /^(create|tex(Storage|Image)|bufferData|readPixels)/.test(name),
  );
  const spies = names.map((name) => vi.spyOn(gl, name));
  for (let i = 0; i < 3; i++) advance();
  expect(names.filter((_, i) => spies[i].mock.calls.length > 0)).toEqual([]);
});

test('the picture returns after a lost context', async () => {
  const view = stage();
  const { frame } = populate(view);
  frame();
  const before = view.read().bytes;
  expect(new Set(before).size).toBeGreaterThan(50);
  await loseAndRestore(view);
  frame();
  expect(largestDifference(view.read().bytes, before)).toBe(0);
});

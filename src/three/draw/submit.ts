import type { BufferGeometry, GeometryGroup, Object3D } from 'three';
import { uniformUploader } from '../../format/glsl.ts';
import { BIND_ONLY, hasExtraState, resetExtraState, setExtraState } from '../adapter/extra-state.ts';
import { uniformLocation } from '../adapter/programs.ts';
import type { View } from '../view/view.ts';
import type { PassMaterial } from './pass-material.ts';

/** Draws one prepared pass. What three.js cannot set is added between binding the material and drawing it. */
export function submit(
  { context, camera }: View,
  material: PassMaterial,
  geometry: BufferGeometry,
  object: Object3D,
  group: GeometryGroup | null,
): void {
  const { adapter, renderer, gl, samplers } = context;
  const { textures, oblongs } = material.inputs;
  if (!hasExtraState(material) && !textures.needsSamplerObjects && oblongs.length === 0) {
    adapter.draw(camera, null, geometry, material, object, group);
    return;
  }

  adapter.draw(camera, null, geometry, material, object, BIND_ONLY);
  setExtraState(renderer, material);
  if (textures.needsSamplerObjects) samplers.bind(material, textures.samplers);
  for (let i = 0; i < oblongs.length; i++) {
    const { uniform, glslName, data } = oblongs[i];
    uniformUploader(gl, uniform)(uniformLocation(renderer, material, glslName) ?? null, data);
  }
  adapter.draw(camera, null, geometry, material, object, group);
  resetExtraState(renderer, material);
  samplers.unbind();
}

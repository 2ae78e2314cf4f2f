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
  const { table, needsSamplerObjects } = material;
  const { oblongs } = table;
  if (!hasExtraState(material) && !needsSamplerObjects && oblongs.length === 0) {
    adapter.draw(camera, null, geometry, material, object, group);
    return;
  }

  adapter.draw(camera, null, geometry, material, object, BIND_ONLY);
  setExtraState(renderer, material);
  if (needsSamplerObjects) samplers.bind(material, table.samplers);
  for (let i = 0; i < oblongs.length; i++) {
    const { uniform, cell } = oblongs[i];
    uniformUploader(gl, uniform)(
      uniformLocation(renderer, material, uniform.glslName ?? uniform.name) ?? null,
      cell.value,
    );
  }
  adapter.draw(camera, null, geometry, material, object, group);
  resetExtraState(renderer, material);
  samplers.unbind();
}

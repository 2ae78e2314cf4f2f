import {
  type BufferGeometry,
  CullFaceBack,
  CullFaceFront,
  type GeometryGroup,
  type Material,
  type Object3D,
} from 'three';
import type { Frame } from '../scene/frame.ts';
import { activeUniform } from './active-uniform.ts';
import type { Host } from './host.ts';
import type { PassMaterial } from './pass-material.ts';
import { ALL_CHANNELS, type StencilTest } from './render-state.ts';

/** With this range, three.js binds a material's program, uniforms and state, and then draws nothing. */
const NO_VERTICES: GeometryGroup = { start: 0, count: -1 };

type MatrixSetter = 'uniformMatrix2x3fv';

const OBLONG_SETTERS: Record<string, string> = {
  mat2x3: 'uniformMatrix2x3fv',
  mat2x4: 'uniformMatrix2x4fv',
  mat3x2: 'uniformMatrix3x2fv',
  mat3x4: 'uniformMatrix3x4fv',
  mat4x2: 'uniformMatrix4x2fv',
  mat4x3: 'uniformMatrix4x3fv',
};

/** Draws one pass, adding the state that three.js has no field for and leaving WebGL as three.js believes it is. */
export function submit(
  { host, camera }: Frame,
  material: PassMaterial,
  geometry: BufferGeometry,
  object: Object3D,
  group: GeometryGroup | null,
): void {
  if (!needsOwnState(material)) {
    host.drawDirectly(camera, geometry, material, object, group);
    return;
  }

  const { gl } = host;
  const { colorMask, cullsFront } = material;
  const { overridesSamplers } = material.inputs;
  host.drawDirectly(camera, geometry, material, object, NO_VERTICES);
  if (masksColor(material)) gl.colorMask(!!(colorMask & 8), !!(colorMask & 4), !!(colorMask & 2), !!(colorMask & 1));
  if (cullsFront) host.renderer.state.setCullFace(CullFaceFront);
  if (stencilsBack(material)) setBackStencil(gl, material, material.stencilBack);
  if (overridesSamplers) host.samplers.bind(material);
  uploadOblongs(host, material);

  host.drawDirectly(camera, geometry, material, object, group);

  if (masksColor(material)) gl.colorMask(true, true, true, true);
  if (cullsFront) host.renderer.state.setCullFace(CullFaceBack);
  if (stencilsBack(material)) setBackStencil(gl, material, material);
  if (overridesSamplers) host.samplers.unbind();
}

/** Whether a pass has state that three.js cannot set. */
export function needsOwnState(material: PassMaterial): boolean {
  const { overridesSamplers, oblongs } = material.inputs;
  return (
    material.cullsFront || overridesSamplers || oblongs.length > 0 || masksColor(material) || stencilsBack(material)
  );
}

function masksColor({ colorWrite, colorMask }: PassMaterial): boolean {
  return colorWrite && colorMask !== ALL_CHANNELS;
}

function stencilsBack(front: PassMaterial): boolean {
  const back = front.stencilBack;
  return (
    front.stencilWrite &&
    (front.stencilFunc !== back.stencilFunc ||
      front.stencilFail !== back.stencilFail ||
      front.stencilZFail !== back.stencilZFail ||
      front.stencilZPass !== back.stencilZPass)
  );
}

function setBackStencil(gl: WebGL2RenderingContext, material: Material, test: StencilTest): void {
  gl.stencilFuncSeparate(gl.BACK, test.stencilFunc, material.stencilRef, material.stencilFuncMask);
  gl.stencilOpSeparate(gl.BACK, test.stencilFail, test.stencilZFail, test.stencilZPass);
}

function uploadOblongs({ gl, renderer }: Host, material: PassMaterial): void {
  for (const { glslName, type, data } of material.inputs.oblongs) {
    const location = activeUniform(renderer, material, glslName)?.addr;
    if (location) gl[OBLONG_SETTERS[type] as MatrixSetter](location, false, data as Float32Array);
  }
}

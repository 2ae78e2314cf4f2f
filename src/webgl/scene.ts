// The scene that a shader finds itself in on a page: the picture is a quad at the origin that faces the camera along -Z,
// and its shorter side is one unit.
import { extent } from '../effects/effect.ts';
import type { Gpu } from './gpu.ts';
import { ATTRIBUTES, type Values } from './program.ts';

const DISTANCE = 2;
const NEAR = 0.3;
const FAR = 10;
const AMBIENT = 0.2;

/** A matrix that scales and then moves, column by column. */
function scaleAndMove(sx: number, sy: number, sz: number, x = 0, y = 0, z = 0): number[] {
  return [sx, 0, 0, 0, 0, sy, 0, 0, 0, 0, sz, 0, x, y, z, 1];
}

/** Unity's built-in uniforms, apart from time. There is one white light, from the upper left. */
export function sceneValues({ gl, width, height }: Gpu): Values {
  gl.vertexAttrib4f(ATTRIBUTES.indexOf('NORMAL'), 0, 0, -1, 0);
  gl.vertexAttrib4f(ATTRIBUTES.indexOf('TANGENT'), 1, 0, 0, -1);
  gl.vertexAttrib4f(ATTRIBUTES.indexOf('COLOR'), 1, 1, 1, 1);

  const [w, h] = extent(width, height);
  const depthScale = 2 / (FAR - NEAR);
  const depthMiddle = (FAR + NEAR) / 2;
  const projection = scaleAndMove(2 / w, 2 / h, -depthScale, 0, 0, -depthMiddle * depthScale);
  const unprojection = scaleAndMove(w / 2, h / 2, -1 / depthScale, 0, 0, -depthMiddle);
  const view = scaleAndMove(1, 1, -1, 0, 0, -DISTANCE);
  const screen = [width, height, 1 + 1 / width, 1 + 1 / height];
  const light = [-0.36, 0.48, -0.8, 0];
  const white = [1, 1, 1, 1];
  const ambient = [AMBIENT, AMBIENT, AMBIENT, 1];
  const linearAmbient = [0, 0, 0, AMBIENT ** 2.2];
  return {
    unity_ObjectToWorld: scaleAndMove(w, h, 1, -w / 2, -h / 2),
    unity_WorldToObject: scaleAndMove(1 / w, 1 / h, 1, 0.5, 0.5),
    unity_MatrixV: view,
    unity_MatrixInvV: view,
    unity_MatrixVP: scaleAndMove(2 / w, 2 / h, depthScale, 0, 0, (DISTANCE - depthMiddle) * depthScale),
    unity_MatrixInvVP: scaleAndMove(w / 2, h / 2, 1 / depthScale, 0, 0, depthMiddle - DISTANCE),
    glstate_matrix_projection: projection,
    unity_CameraProjection: projection,
    unity_MatrixInvP: unprojection,
    unity_CameraInvProjection: unprojection,
    unity_WorldToCamera: scaleAndMove(1, 1, 1, 0, 0, DISTANCE),
    unity_CameraToWorld: scaleAndMove(1, 1, 1, 0, 0, -DISTANCE),
    unity_OrthoParams: [w / 2, h / 2, 0, 1],
    _WorldSpaceCameraPos: [0, 0, -DISTANCE, 1],
    _ProjectionParams: [1, NEAR, FAR, 1 / FAR],
    _ZBufferParams: [1 - FAR / NEAR, FAR / NEAR, 1 / FAR - 1 / NEAR, 1 / NEAR],
    _ScreenParams: screen,
    _ScaledScreenParams: screen,
    _ScreenSize: [width, height, 1 / width, 1 / height],
    _WorldSpaceLightPos0: light,
    _MainLightPosition: light,
    _LightColor0: white,
    _MainLightColor: white,
    unity_LightData: [0, 0, 1, 0],
    glstate_lightmodel_ambient: ambient.map((channel) => channel / 2),
    unity_AmbientSky: ambient,
    unity_AmbientEquator: ambient,
    unity_AmbientGround: ambient,
    unity_SHAr: linearAmbient,
    unity_SHAg: linearAmbient,
    unity_SHAb: linearAmbient,
  };
}

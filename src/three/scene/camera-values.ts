import { type Camera, Frustum, Matrix4, type PerspectiveCamera, Vector3, Vector4 } from 'three';
import { MIRROR, setMirrored, setOrdinaryProjection } from './unity-space.ts';

/** three.js lists a frustum's planes as right, left, bottom, top, far, near; Unity begins with left and near. */
const PLANE_ORDER = [1, 0, 2, 3, 5, 4];

const point = /* @__PURE__ */ new Vector3();
const eyeViewProjection = /* @__PURE__ */ new Matrix4();

/** The uniforms that describe a camera and the picture's size. */
export class CameraValues {
  readonly values = {
    unity_MatrixV: new Matrix4(),
    unity_MatrixInvV: new Matrix4(),
    unity_MatrixVP: new Matrix4(),
    unity_MatrixInvVP: new Matrix4(),
    glstate_matrix_projection: new Matrix4(),
    unity_MatrixInvP: new Matrix4(),
    unity_CameraProjection: new Matrix4(),
    unity_CameraInvProjection: new Matrix4(),
    unity_WorldToCamera: new Matrix4(),
    unity_CameraToWorld: new Matrix4(),
    unity_CameraWorldClipPlanes: PLANE_ORDER.map(() => new Vector4()),
    _WorldSpaceCameraPos: new Vector4(),
    _ProjectionParams: new Vector4(),
    _ZBufferParams: new Vector4(),
    unity_OrthoParams: new Vector4(),
    _ScreenParams: new Vector4(),
    _ScaledScreenParams: new Vector4(),
    _ScreenSize: new Vector4(),
  };
  /** The eye's, in three.js's world. */
  readonly frustum = new Frustum();

  /** `camera` projects the vertices. `eye` is the scene's camera, which differs in a shadow map or an image effect. */
  update(camera: Camera, eye: Camera, width: number, height: number): void {
    const { values } = this;
    values.unity_MatrixV.multiplyMatrices(camera.matrixWorldInverse, MIRROR);
    values.unity_MatrixInvV.copy(values.unity_MatrixV).invert();
    const projection = setOrdinaryProjection(values.glstate_matrix_projection, camera);
    values.unity_MatrixInvP.copy(projection).invert();
    values.unity_MatrixVP.multiplyMatrices(projection, values.unity_MatrixV);
    values.unity_MatrixInvVP.multiplyMatrices(values.unity_MatrixInvV, values.unity_MatrixInvP);

    const eyeProjection = setOrdinaryProjection(values.unity_CameraProjection, eye);
    values.unity_CameraInvProjection.copy(eyeProjection).invert();
    values.unity_WorldToCamera.multiplyMatrices(MIRROR, eye.matrixWorldInverse).multiply(MIRROR);
    values.unity_CameraToWorld.copy(values.unity_WorldToCamera).invert();
    setMirrored(values._WorldSpaceCameraPos, point.setFromMatrixPosition(eye.matrixWorld), 1);

    const { near = 0.3, far = 1000 } = eye as PerspectiveCamera;
    const { elements } = eyeProjection;
    values._ProjectionParams.set(1, near, far, 1 / far);
    values._ZBufferParams.set(1 - far / near, far / near, 1 / far - 1 / near, 1 / near);
    values.unity_OrthoParams.set(1 / elements[0], 1 / elements[5], 0, elements[15]);
    values._ScreenParams.set(width, height, 1 + 1 / width, 1 + 1 / height);
    values._ScaledScreenParams.copy(values._ScreenParams);
    values._ScreenSize.set(width, height, 1 / width, 1 / height);

    this.frustum.setFromProjectionMatrix(eyeViewProjection.multiplyMatrices(eyeProjection, eye.matrixWorldInverse));
    for (let i = 0; i < PLANE_ORDER.length; i++) {
      const { normal, constant } = this.frustum.planes[PLANE_ORDER[i]];
      setMirrored(values.unity_CameraWorldClipPlanes[i], normal, constant);
    }
  }
}

// Drawing an object again in the middle of a frame, for which three.js has only a whole nested render.
import type {
  Camera,
  GeometryGroup,
  Group,
  Material,
  Matrix4,
  Mesh,
  Object3D,
  Scene,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';

const NO_CHILDREN: Object3D[] = [];
const NO_MATERIALS: Material[] = [];

/**
 * The eye with another projection. It inherits the eye's view, in whose space three.js keeps the lights, and the eye's
 * id, by which three.js finds the picture that glass refracts. `known` is used again if it stands for the same eye.
 */
export function reprojected(eye: Camera, projection: Matrix4, inverse: Matrix4, known?: Camera): Camera {
  if (known && Object.getPrototypeOf(known) === eye) return known;
  return Object.create(eye, { projectionMatrix: { value: projection }, projectionMatrixInverse: { value: inverse } });
}

/** One draw with no hooks. It works only during a render, and the geometry must be on the GPU. */
export function drawMesh(
  renderer: WebGLRenderer,
  scene: Scene,
  camera: Camera,
  mesh: Mesh,
  material: Material,
  group: GeometryGroup | null = null,
): void {
  renderer.renderBufferDirect(camera, scene, mesh.geometry, material, mesh, group as GeometryGroup);
}

/** What three.js does for each item of its render list. The camera is a `reprojected` one. */
export function drawWithHooks(
  renderer: WebGLRenderer,
  scene: Scene,
  camera: Camera,
  { object, material, group }: { object: Mesh; material: Material; group: GeometryGroup | null },
): void {
  const { geometry } = object;
  // three.js's typings name the wrong kind of group.
  const hookGroup = group as unknown as Group;
  // These take a picture of their own for the camera that they are given, and need the eye itself.
  const takesPicture = 'isReflector' in object || 'isRefractor' in object || 'isWater' in object;
  const eye = takesPicture ? Object.getPrototypeOf(camera) : camera;
  object.onBeforeRender(renderer, scene, eye, geometry, material, hookGroup);
  object.modelViewMatrix.multiplyMatrices(camera.matrixWorldInverse, object.matrixWorld);
  object.normalMatrix.getNormalMatrix(object.modelViewMatrix);
  material.onBeforeRender(renderer, scene, camera, geometry, object, hookGroup);
  drawMesh(renderer, scene, camera, object, material, group);
  object.onAfterRender(renderer, scene, camera, geometry, material, hookGroup);
}

/** Whether this is three.js's own picture for glass to refract. Only its settings tell it from a user's. */
export function isTransmissionTarget(target: WebGLRenderTarget | null): boolean {
  return target?.texture.generateMipmaps === true && !target.resolveDepthBuffer;
}

/** Hides the objects' children while `render` runs, and leaves their parents and their `visible` alone. */
export function withoutChildren(objects: readonly Object3D[], render: () => void): void {
  const children = objects.map((object) => object.children);
  for (const object of objects) object.children = NO_CHILDREN;
  try {
    render();
  } finally {
    for (const [i, object] of objects.entries()) object.children = children[i];
  }
}

/** three.js uploads bones and instances only as it gathers their mesh, so `render` gathers one that draws nothing. */
export function uploadPose(mesh: Mesh, render: () => void): void {
  const { material, frustumCulled } = mesh;
  Object.assign(mesh, { material: NO_MATERIALS, frustumCulled: false });
  try {
    withoutChildren([mesh], render);
  } finally {
    Object.assign(mesh, { material, frustumCulled });
  }
}

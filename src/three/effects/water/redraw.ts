import {
  AdditiveBlending,
  type Camera,
  CustomBlending,
  Frustum,
  type GeometryGroup,
  type Material,
  Matrix4,
  type Mesh,
  type MeshPhysicalMaterial,
  NormalBlending,
  type Object3D,
  OneFactor,
  type PointsMaterial,
  type Sprite,
  SrcAlphaFactor,
  Vector3,
  WebGLCoordinateSystem,
  ZeroFactor,
} from 'three';
import { drawWithHooks, isTransmissionTarget, uploadPose } from '../../adapter/second-draw.ts';
import { queueOf } from '../../scene/queue.ts';
import { isSkyMesh } from '../../scene/sky-mesh.ts';
import type { WaterView } from './view.ts';

/** One object's draw with one of its materials. */
interface Part {
  object: Mesh;
  material: Material;
  group: GeometryGroup | null;
  /** Parts are drawn in this order, if their `renderOrder` and queue are the same. */
  rank: number;
}

const viewProjection = /* @__PURE__ */ new Matrix4();
const place = /* @__PURE__ */ new Vector3();

function frame(frustum: Frustum, { projectionMatrix, matrixWorldInverse, reversedDepth }: Camera): void {
  viewProjection.multiplyMatrices(projectionMatrix, matrixWorldInverse);
  frustum.setFromProjectionMatrix(viewProjection, WebGLCoordinateSystem, reversedDepth);
}

function isInside(frustum: Frustum, object: Object3D): boolean {
  if (!object.frustumCulled) return true;
  return 'isSprite' in object ? frustum.intersectsSprite(object as Sprite) : frustum.intersectsObject(object);
}

/**
 * Draws part of the frame that is under way again, from the same place with another projection. A nested `render`
 * would gather and sort the scene anew, set up its lights, and look up every lit material's program twice a frame.
 */
export class Redraw {
  /** Opaque parts, and then those that are blended over them. */
  readonly opaque: Part[] = [];
  readonly transparent: Part[] = [];
  /** Transmissive objects are in neither list if they are set apart. */
  readonly glass = new Set<Mesh>();
  setsGlassApart = false;
  /** The picture's height over the viewport's. */
  scale = 1;

  readonly #pool: Part[] = [];
  readonly #eyeFrustum = new Frustum();
  readonly #frustum = new Frustum();
  readonly #uncut = new Frustum();

  /** Notes the view before it is cut at the water, which leaves it no near or far plane to cull by. */
  aim(camera: Camera): void {
    frame(this.#uncut, camera);
  }

  /** Finds what `camera` sees. Returns false if there is nothing. */
  gather(view: WaterView, camera: Camera): boolean {
    frame(this.#eyeFrustum, view.camera);
    frame(this.#frustum, camera);
    this.opaque.length = this.transparent.length = 0;
    this.glass.clear();
    for (const object of view.objects) {
      // A lens flare is drawn on the lens, and is in no picture of the scene.
      if (isSkyMesh(object) || 'isLensflare' in object) continue;
      if (!isInside(this.#frustum, object) || !isInside(this.#uncut, object)) continue;
      if (!isInside(this.#eyeFrustum, object)) upload(view, object);
      const { material, geometry } = object;
      if (!Array.isArray(material)) this.#add(view, object, material, null);
      else for (const group of geometry.groups) this.#add(view, object, material[group.materialIndex ?? 0], group);
    }
    view.host.offscreen.uploadQueued();
    this.opaque.sort(byOrder);
    this.transparent.sort(byOrder);
    return this.opaque.length + this.transparent.length + this.glass.size > 0;
  }

  draw(view: WaterView, camera: Camera, parts: Part[]): void {
    for (const part of parts) {
      const { material } = part;
      if (material.blending !== AdditiveBlending) this.#drawPart(view, camera, part);
      else this.#drawGlow(view, camera, part);
    }
  }

  /** Writes the depth of those parts that show, but leave none of their own. */
  drawDepths(view: WaterView, camera: Camera, parts: Part[]): void {
    for (const part of parts) {
      const { material } = part;
      if (material.depthWrite || !material.colorWrite) continue;
      material.depthWrite = true;
      material.colorWrite = false;
      try {
        this.#drawPart(view, camera, part);
      } finally {
        material.depthWrite = false;
        material.colorWrite = true;
      }
    }
  }

  #add(view: WaterView, object: Mesh, material: Material | undefined, group: GeometryGroup | null): void {
    // What has no depth test is drawn over the water anyway.
    if (!material?.visible || !material.depthTest) return;
    const isGlass = (material as MeshPhysicalMaterial).transmission > 0;
    // Glass reads a picture of the rest of the scene, and must not be in it.
    if (isGlass && isTransmissionTarget(view.target)) return;
    if (isGlass && this.setsGlassApart) {
      this.glass.add(object);
      return;
    }
    const index = this.opaque.length + this.transparent.length;
    this.#pool[index] ??= { object, material, group, rank: 0 };
    const part = this.#pool[index];
    part.object = object;
    part.material = material;
    part.group = group;
    const multiplies = material.blending > AdditiveBlending && material.blending !== CustomBlending;
    const isLate = material.transparent || isGlass || material.blending !== NormalBlending;
    part.rank = isLate ? -place.setFromMatrixPosition(object.matrixWorld).distanceTo(view.eye) : -1e30;
    (material.transparent && material.colorWrite && !multiplies ? this.transparent : this.opaque).push(part);
  }

  /** three.js's additive blending adds to alpha too, which would hide what the light is added to. */
  #drawGlow(view: WaterView, camera: Camera, part: Part): void {
    const { material } = part;
    const { blendSrc, blendDst, blendSrcAlpha, blendDstAlpha } = material;
    material.blending = CustomBlending;
    material.blendSrc = material.premultipliedAlpha ? OneFactor : SrcAlphaFactor;
    material.blendDst = material.blendDstAlpha = OneFactor;
    material.blendSrcAlpha = ZeroFactor;
    try {
      this.#drawPart(view, camera, part);
    } finally {
      Object.assign(material, { blending: AdditiveBlending, blendSrc, blendDst, blendSrcAlpha, blendDstAlpha });
    }
  }

  #drawPart({ renderer, scene }: WaterView, camera: Camera, part: Part): void {
    // The size of a point is in pixels, whatever the size of the target.
    const points = 'isPointsMaterial' in part.material ? (part.material as PointsMaterial) : undefined;
    const size = points?.size ?? 0;
    if (points) points.size *= this.scale;
    try {
      drawWithHooks(renderer, scene, camera, part);
    } finally {
      if (points) points.size = size;
    }
  }
}

function byOrder(a: Part, b: Part): number {
  return a.object.renderOrder - b.object.renderOrder || queueOf(a.material) - queueOf(b.material) || a.rank - b.rank;
}

/** three.js uploads only what the eye sees. */
function upload({ host, camera, target }: WaterView, object: Mesh): void {
  const isPosed = 'isSkinnedMesh' in object || 'isInstancedMesh' in object;
  if (isPosed) uploadPose(object, () => host.offscreen.render(object, camera, target));
  else host.offscreen.queueUpload(object.geometry);
}

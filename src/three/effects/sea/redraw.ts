import {
  type Camera,
  Frustum,
  type GeometryGroup,
  type Group,
  type Material,
  Matrix4,
  type Mesh,
  type MeshPhysicalMaterial,
  Object3D,
  type Scene,
  type WebGLRenderer,
} from 'three';
import type { Host } from '../../host/host.ts';
import { queueOf } from '../../scene/queue.ts';
import { isSkyMesh } from '../../scene/sky-mesh.ts';
import { isSeaMaterial } from './is-sea.ts';

/** These draw the frame's own picture, or on it, from their hooks. */
const SCREEN_EFFECTS = ['isLensflare', 'isReflector', 'isRefractor', 'isWater'];

const viewProjection = /* @__PURE__ */ new Matrix4();

function frame(frustum: Frustum, { projectionMatrix, matrixWorldInverse }: Camera): void {
  frustum.setFromProjectionMatrix(viewProjection.multiplyMatrices(projectionMatrix, matrixWorldInverse));
}

/**
 * Draws part of the frame that is under way again, from the same place with another projection. A nested `render`
 * would gather and sort the scene anew, set up its lights, and look up every lit material's program twice a frame.
 */
export class Redraw {
  private readonly eyeFrustum = new Frustum();
  private readonly frustum = new Frustum();
  private readonly uncut = new Frustum();
  private readonly found: (Mesh | undefined)[] = [];
  private count = 0;
  private isInOrder = true;
  /** A mirror shows things that the eye does not see. The bed is a part of what the eye sees. */
  private readonly isMirror: boolean;

  constructor(isMirror: boolean) {
    this.isMirror = isMirror;
  }

  /** Notes the view before it is cut at the water, which leaves it no near or far plane to cull by. */
  aim(camera: Camera): void {
    frame(this.uncut, camera);
  }

  /** Finds what `camera` sees. Returns false if there is nothing. */
  gather(host: Host, scene: Scene, eye: Camera, camera: Camera): boolean {
    frame(this.eyeFrustum, eye);
    frame(this.frustum, camera);
    this.count = 0;
    this.isInOrder = true;
    this.visit(host, scene, eye);
    host.offscreen.uploadQueued();
    if (!this.isInOrder) this.found.sort(byOrder);
    return this.count > 0;
  }

  /** Opaque things first. Each kind goes by `renderOrder`, then by queue, and then in the scene's order. */
  draw(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    for (let at = 0; at < 2 * this.count; at++) {
      const isLate = at >= this.count;
      const object = this.found[at % this.count] as Mesh;
      const { material, geometry } = object;
      const parts = Array.isArray(material) ? geometry.groups.length : 1;
      for (let i = 0; i < parts; i++) {
        const group = Array.isArray(material) ? geometry.groups[i] : null;
        const drawn = Array.isArray(material) ? material[group?.materialIndex ?? 0] : material;
        if (canDraw(drawn) && drawn.transparent === isLate) drawPart(renderer, scene, camera, object, drawn, group);
      }
    }
    this.found.fill(undefined);
  }

  private visit(host: Host, object: Object3D, eye: Camera): void {
    if (!object.visible) return;
    const mesh = object as Mesh;
    const isDrawn = (mesh.isMesh || 'isLine' in object || 'isPoints' in object) && object.layers.test(eye.layers);
    if (isDrawn && this.shows(mesh) && this.isOnGpu(host, mesh)) {
      if (this.count > 0 && byOrder(this.found[this.count - 1], mesh) > 0) this.isInOrder = false;
      this.found[this.count++] = mesh;
    }
    const { children } = object;
    for (let i = 0; i < children.length; i++) this.visit(host, children[i], eye);
  }

  private shows(mesh: Mesh): boolean {
    if (isSeaMaterial(mesh.material) || isSkyMesh(mesh) || isScreenEffect(mesh)) return false;
    return !mesh.frustumCulled || (this.frustum.intersectsObject(mesh) && this.uncut.intersectsObject(mesh));
  }

  /** three.js uploads only what the eye sees. A geometry can be sent after it, but bones and instances cannot. */
  private isOnGpu({ offscreen }: Host, mesh: Mesh): boolean {
    if (!mesh.frustumCulled || this.eyeFrustum.intersectsObject(mesh)) return true;
    if (!this.isMirror || 'isSkinnedMesh' in mesh || 'isInstancedMesh' in mesh || 'isBatchedMesh' in mesh) return false;
    offscreen.queueUpload(mesh.geometry);
    return true;
  }
}

function isScreenEffect(mesh: Mesh): boolean {
  if (mesh.onBeforeRender === Object3D.prototype.onBeforeRender) return false;
  for (let i = 0; i < SCREEN_EFFECTS.length; i++) if (SCREEN_EFFECTS[i] in mesh) return true;
  return false;
}

/** `sort` never passes on the empty places at the end of the list. */
function byOrder(a: Mesh | undefined, b: Mesh | undefined): number {
  return a && b ? a.renderOrder - b.renderOrder || firstQueue(a) - firstQueue(b) : 0;
}

function firstQueue({ material }: Mesh): number {
  const first = Array.isArray(material) ? material[0] : material;
  return first ? queueOf(first) : 0;
}

/** A transmissive material reads a picture that three.js makes for the frame's own camera alone. */
function canDraw(material: Material | undefined): boolean {
  return material?.visible === true && !((material as MeshPhysicalMaterial).transmission > 0);
}

/** What three.js does for each item of its render list. */
function drawPart(
  renderer: WebGLRenderer,
  scene: Scene,
  camera: Camera,
  object: Mesh,
  material: Material,
  group: GeometryGroup | null,
): void {
  const { geometry } = object;
  // three.js's typings name the wrong kind of group.
  const hookGroup = group as unknown as Group;
  object.onBeforeRender(renderer, scene, camera, geometry, material, hookGroup);
  object.modelViewMatrix.multiplyMatrices(camera.matrixWorldInverse, object.matrixWorld);
  object.normalMatrix.getNormalMatrix(object.modelViewMatrix);
  material.onBeforeRender(renderer, scene, camera, geometry, object, hookGroup);
  renderer.renderBufferDirect(camera, scene, geometry, material, object, group as GeometryGroup);
  object.onAfterRender(renderer, scene, camera, geometry, material, hookGroup);
}

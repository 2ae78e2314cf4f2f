import {
  type Camera,
  DepthTexture,
  type GeometryGroup,
  type Material,
  type Mesh,
  type Object3D,
  type PerspectiveCamera,
  type RenderTargetOptions,
  type Texture,
  UnsignedByteType,
  type WebGLRenderTarget,
} from 'three';
import { isUnityMaterial } from '../draw/queue.ts';
import { TargetPool, unfiltered } from '../textures/target-pool.ts';
import type { Frame } from './frame.ts';

function withDepthTexture(): RenderTargetOptions {
  return { ...unfiltered(), depthBuffer: true, depthTexture: new DepthTexture(1, 1) };
}

/** `_CameraDepthTexture` and `_CameraDepthNormalsTexture`: the opaque objects, drawn again with cheap programs. */
export class SceneDepth {
  private readonly frame: Frame;
  private readonly depths = new TargetPool(withDepthTexture);
  private readonly normals = new TargetPool(withDepthTexture);
  private readonly packed = new TargetPool(unfiltered);
  private withNormals = false;

  /** `frame` is this pass's own. */
  constructor(frame: Frame) {
    this.frame = frame;
  }

  drawDepth(of: Frame): Texture {
    return this.draw(of, this.depths, false).depthTexture as Texture;
  }

  drawDepthNormals(of: Frame): Texture {
    const { texture, depthTexture, width, height } = this.draw(of, this.normals, true);
    const { near, far } = of.eye as PerspectiveCamera;
    const { copier } = of.host;
    const target = this.packed.get(width, height, UnsignedByteType);
    copier.params.set(near, far, Number('isOrthographicCamera' in of.eye), 0);
    copier.depth.value = depthTexture;
    copier.copy('DEPTH_NORMALS', texture, target, 'none');
    return target.texture;
  }

  dispose(): void {
    for (const pool of [this.depths, this.normals, this.packed]) pool.dispose();
  }

  private draw({ host, scene, eye, viewport }: Frame, pool: TargetPool, withNormals: boolean): WebGLRenderTarget {
    const target = pool.get(viewport.z, viewport.w, UnsignedByteType);
    this.withNormals = withNormals;
    host.copier.enter(target);
    host.renderer.state.buffers.depth.setMask(true);
    host.renderer.clear(false, true, false);
    this.frame.begin('depth', Number.NaN, null, eye, eye);
    if (scene) this.visit(scene, eye);
    host.copier.leave();
    return target;
  }

  /** Picks objects as three.js does, so their geometry is on the GPU already. */
  private visit(object: Object3D, eye: Camera): void {
    if (!object.visible) return;
    const mesh = object as Mesh;
    const inView = mesh.isMesh && object.layers.test(eye.layers);
    if (inView && (!object.frustumCulled || this.frame.frustum.intersectsObject(object))) {
      const { material, geometry } = mesh;
      object.modelViewMatrix.multiplyMatrices(eye.matrixWorldInverse, object.matrixWorld);
      if (this.withNormals) object.normalMatrix.getNormalMatrix(object.modelViewMatrix);
      if (!Array.isArray(material)) this.drawPart(mesh, material, null);
      else for (const group of geometry.groups) this.drawPart(mesh, material[group.materialIndex ?? 0], group);
    }
    const { children } = object;
    for (let i = 0; i < children.length; i++) this.visit(children[i], eye);
  }

  private drawPart(mesh: Mesh, material: Material | undefined, group: GeometryGroup | null): void {
    const { frame, withNormals } = this;
    if (!material?.visible || material.transparent || !material.depthWrite || !material.depthTest) return;
    if (isUnityMaterial(material) && !material.draw.hasDepth) return;
    if (isUnityMaterial(material) && !withNormals) {
      material.draw.drawDepth(frame, mesh.geometry, mesh, group);
      return;
    }
    const custom = withNormals ? undefined : mesh.customDepthMaterial;
    const standIn = custom ?? frame.host.standIns.get(material, mesh, withNormals);
    frame.host.drawDirectly(frame.camera, mesh.geometry, standIn, mesh, group);
  }
}

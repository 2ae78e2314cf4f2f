import {
  DepthTexture,
  FloatType,
  type GeometryGroup,
  type Material,
  type Mesh,
  type Object3D,
  type PerspectiveCamera,
  RedFormat,
  type RenderTargetOptions,
  type Texture,
  UnsignedByteType,
  UnsignedIntType,
  Vector3,
  type WebGLRenderTarget,
} from 'three';
import { isDrawnMaterial } from '../draw/material-passes.ts';
import depthNormals from '../glsl/depth-normals.glsl?raw';
import ordinaryDepth from '../glsl/ordinary-depth.glsl?raw';
import { ScreenProgram } from '../offscreen/screen-program.ts';
import { TargetPool, unfiltered } from '../offscreen/target-pool.ts';
import { forEachVisible } from '../scene/traverse.ts';
import type { RenderContext } from '../view/render-context.ts';
import { type DepthSource, View } from '../view/view.ts';
import { DEPTH_NORMALS_TEXTURE } from '../view/view-textures.ts';
import type { DepthMaterials } from './depth-materials.ts';

/** `_CameraDepthTexture` and `_CameraDepthNormalsTexture`: the opaque objects, drawn again with cheap programs. */
export class DepthPrepass implements DepthSource {
  readonly #context: RenderContext;
  readonly #materials: DepthMaterials;
  readonly #view: View;
  readonly #depths = new TargetPool(() => this.#withDepthTexture());
  readonly #normals = new TargetPool(() => this.#withDepthTexture());
  readonly #ordinary = new TargetPool(() => ({ ...unfiltered(), format: RedFormat }));
  readonly #packed = new TargetPool(unfiltered);
  readonly #uniforms = {
    depth: { value: null as Texture | null },
    normals: { value: null as Texture | null },
    lens: { value: new Vector3() },
    isReversed: { value: false },
  };
  readonly #toOrdinary = new ScreenProgram(ordinaryDepth, this.#uniforms);
  readonly #pack = new ScreenProgram(depthNormals, this.#uniforms);
  #withNormals = false;

  constructor(context: RenderContext, materials: DepthMaterials) {
    this.#context = context;
    this.#materials = materials;
    this.#view = new View(context);
  }

  draw(name: string, of: View): Texture {
    if (of.purpose === 'screen' && (!of.scene || of.eye === of.camera)) {
      throw new Error(`ripplelab: an image effect that reads ${name} needs the options "scene" and "camera"`);
    }
    const { near, far } = of.eye as PerspectiveCamera;
    const isOrthographic = 'isOrthographicCamera' in of.eye;
    this.#withNormals = name === DEPTH_NORMALS_TEXTURE;
    const drawn = this.#drawScene(of);
    this.#uniforms.lens.value.set(near, far, Number(isOrthographic));
    const depth = this.#asOrdinary(drawn, isOrthographic);
    if (!this.#withNormals) return depth;

    const packed = this.#packed.get(drawn.width, drawn.height, UnsignedByteType);
    this.#uniforms.depth.value = depth;
    this.#uniforms.normals.value = drawn.texture;
    this.#context.offscreen.fillTarget(this.#pack, packed);
    return packed.texture;
  }

  dispose(): void {
    const pools = [this.#depths, this.#normals, this.#ordinary, this.#packed];
    for (const part of [...pools, this.#toOrdinary, this.#pack, this.#view]) part.dispose();
  }

  #withDepthTexture(): RenderTargetOptions {
    const type = this.#context.depthBuffer === 'reversed' ? FloatType : UnsignedIntType;
    return { ...unfiltered(), depthBuffer: true, depthTexture: new DepthTexture(1, 1, type) };
  }

  #asOrdinary({ depthTexture, width, height }: WebGLRenderTarget, isOrthographic: boolean): Texture {
    const { depthBuffer, offscreen } = this.#context;
    if (depthBuffer === 'ordinary' || (depthBuffer === 'logarithmic' && isOrthographic)) return depthTexture as Texture;
    const ordinary = this.#ordinary.get(width, height, FloatType);
    this.#uniforms.depth.value = depthTexture;
    this.#uniforms.isReversed.value = depthBuffer === 'reversed';
    offscreen.fillTarget(this.#toOrdinary, ordinary);
    return ordinary.texture;
  }

  #drawScene({ scene, eye, output: { viewport } }: View): WebGLRenderTarget {
    const { offscreen } = this.#context;
    const target = (this.#withNormals ? this.#normals : this.#depths).get(viewport.z, viewport.w, UnsignedByteType);
    offscreen.clear(target);
    offscreen.enter(target);
    try {
      this.#view.begin('depth', null, eye, eye, 'data');
      if (scene) forEachVisible(scene, eye, this.#drawObject);
    } finally {
      offscreen.leave();
    }
    return target;
  }

  /** Culls as three.js does, so that what is left is on the GPU already. */
  readonly #drawObject = (object: Object3D): void => {
    const { camera, cameraValues } = this.#view;
    const mesh = object as Mesh;
    if (!mesh.isMesh || (mesh.frustumCulled && !cameraValues.frustum.intersectsObject(mesh))) return;
    const { material, geometry } = mesh;
    mesh.modelViewMatrix.multiplyMatrices(camera.matrixWorldInverse, mesh.matrixWorld);
    if (this.#withNormals) mesh.normalMatrix.getNormalMatrix(mesh.modelViewMatrix);
    if (!Array.isArray(material)) this.#drawPart(mesh, material, null);
    else for (const group of geometry.groups) this.#drawPart(mesh, material[group.materialIndex ?? 0], group);
  };

  #drawPart(mesh: Mesh, material: Material | undefined, group: GeometryGroup | null): void {
    if (!material?.visible || material.transparent || !material.depthWrite || !material.depthTest) return;
    if (isDrawnMaterial(material) && !material.passes.traits.hasDepth) return;
    if (isDrawnMaterial(material) && !this.#withNormals) {
      material.passes.drawDepth(this.#view, mesh.geometry, mesh, group);
      return;
    }
    const custom = this.#withNormals ? undefined : mesh.customDepthMaterial;
    const substitute = custom ?? this.#materials.get(material, mesh, this.#withNormals);
    this.#context.adapter.draw(this.#view.camera, null, mesh.geometry, substitute, mesh, group);
  }
}

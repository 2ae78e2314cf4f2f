import { type BufferGeometry, type Camera, type Material, type Matrix4, Object3D, type WebGLRenderTarget } from 'three';
import type { UnityMaterial } from '../material.ts';
import type { Frame } from '../scene/frame.ts';
import { type ActiveUniform, activeUniform } from './active-uniform.ts';
import type { Host } from './host.ts';
import { isRigid } from './layout.ts';
import type { PassMaterial } from './pass-material.ts';
import { isUnityMaterial } from './queue.ts';
import { needsOwnState } from './submit.ts';

function isMirrored({ elements: e }: Matrix4): boolean {
  return (
    e[0] * (e[5] * e[10] - e[6] * e[9]) - e[4] * (e[1] * e[10] - e[2] * e[9]) + e[8] * (e[1] * e[6] - e[2] * e[5]) < 0
  );
}

function isKin(material: Material, other: UnityMaterial): boolean {
  return isUnityMaterial(material) && material.shader === other.shader && material.renderQueue === other.renderQueue;
}

/**
 * Draws a mesh that differs from the one before only in its transform and its material's numbers. The program, state,
 * textures and buffers are all still bound, and with no hook between the two nothing can have changed: so it takes a
 * few uploads and one call.
 */
export class Repeater {
  private readonly host: Host;
  private material: UnityMaterial | undefined;
  /** The pass that three.js has bound, and the one whose numbers the program holds. */
  private pass!: PassMaterial;
  private uploaded!: PassMaterial;
  /** A pass whose numbers three.js believes the program to hold, though another's have replaced them. */
  private overwritten: PassMaterial | undefined;
  private frame!: Frame;
  private previous!: Object3D;
  private geometry!: BufferGeometry;
  private target: WebGLRenderTarget | null = null;
  /** Whether the fields below have been worked out, which waits until a second mesh comes. */
  private isReady = false;
  private model: ActiveUniform | undefined;
  private readonly numbers: (ActiveUniform | undefined)[] = [];
  private mirrored = false;
  private indexType = 0;
  private count = 0;

  constructor(host: Host) {
    this.host = host;
  }

  /** Notes a mesh that was drawn whole, by the single pass that the host drew last. */
  follow(frame: Frame, geometry: BufferGeometry, material: UnityMaterial, object: Object3D): void {
    this.material = material;
    this.pass = this.uploaded = this.host.lastMaterial as PassMaterial;
    this.previous = object;
    this.geometry = geometry;
    this.frame = frame;
    this.target = this.host.renderer.getRenderTarget();
    this.isReady = false;
  }

  forget(): void {
    this.material = undefined;
  }

  /** Called before three.js draws. It skips the uniforms of the material that it drew last. */
  restore(material: Material): void {
    if (material === this.overwritten) this.overwritten.uniformsNeedUpdate = true;
    this.overwritten = undefined;
  }

  /** Returns false if the mesh needs a full draw. */
  repeat(camera: Camera, geometry: BufferGeometry, material: Material, object: Object3D): boolean {
    if (!this.material || geometry !== this.geometry || camera !== this.frame.camera) return false;
    if (material !== this.material && !isKin(material, this.material)) return false;
    const { previous, host } = this;
    const { onBeforeRender, onAfterRender } = Object3D.prototype;
    if (object.onBeforeRender !== onBeforeRender || previous.onAfterRender !== onAfterRender) return false;
    if (object.receiveShadow !== previous.receiveShadow || host.renderer.getRenderTarget() !== this.target)
      return false;
    if (!isRigid(object) || !(this.isReady || this.getReady()) || isMirrored(object.matrixWorld) !== this.mirrored)
      return false;
    if (material !== this.material && !this.change(material as UnityMaterial, object)) return false;

    const { gl } = host;
    this.model?.setValue(gl, object.matrixWorld);
    if (this.indexType) gl.drawElements(gl.TRIANGLES, this.count, this.indexType, 0);
    else gl.drawArrays(gl.TRIANGLES, 0, this.count);
    host.renderer.info.update(this.count, gl.TRIANGLES, 1);
    this.previous = object;
    return true;
  }

  /** Uploads the numbers of another material of the same shader. Returns false if more than those differ. */
  private change(material: UnityMaterial, object: Object3D): boolean {
    const { host, frame, numbers } = this;
    if (!material.draw.isRepeatable(frame)) return false;
    const pass = material.draw.prepareBase(frame, this.geometry, object);
    // Getting a texture ready can take a draw of its own.
    if (!this.material || host.lastMaterial !== this.pass || !pass.drawsLike(this.pass)) return false;

    // Cells of the camera and the lights are shared, and need no upload.
    const cells = pass.inputs.numberCells;
    const held = this.uploaded.inputs.numberCells;
    for (let i = 0; i < cells.length; i++) if (cells[i] !== held[i]) numbers[i]?.setValue(host.gl, cells[i].value);
    this.material = material;
    this.uploaded = pass;
    this.overwritten = this.pass;
    return true;
  }

  private getReady(): boolean {
    const { pass, previous, geometry } = this;
    const { gl, renderer } = this.host;
    const { index, attributes, morphAttributes, drawRange } = geometry;
    this.count = (index ?? attributes.position)?.count ?? 0;
    const isWhole = drawRange.start === 0 && drawRange.count >= this.count && this.count > 0;
    const morphs = morphAttributes.position ?? morphAttributes.normal ?? morphAttributes.color;
    const isPlain = !morphs && !('isInstancedBufferGeometry' in geometry) && !pass.wireframe && !needsOwnState(pass);
    if (!isWhole || !isPlain || !isRigid(previous)) return false;

    const bytes = index?.array.BYTES_PER_ELEMENT;
    this.indexType = bytes === 4 ? gl.UNSIGNED_INT : bytes === 2 ? gl.UNSIGNED_SHORT : bytes ? gl.UNSIGNED_BYTE : 0;
    this.model = activeUniform(renderer, pass, 'modelMatrix');
    const { numberNames } = pass.inputs;
    for (let i = 0; i < numberNames.length; i++) this.numbers[i] = activeUniform(renderer, pass, numberNames[i]);
    this.mirrored = isMirrored(previous.matrixWorld);
    this.isReady = true;
    return true;
  }
}

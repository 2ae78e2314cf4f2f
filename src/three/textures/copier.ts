import {
  BufferGeometry,
  type Camera,
  GLSL3,
  Group,
  Mesh,
  NoBlending,
  type Object3D,
  OrthographicCamera,
  RawShaderMaterial,
  type Texture,
  Vector4,
  WebGLRenderTarget,
} from 'three';
import type { Host } from '../draw/host.ts';
import { PRECISION } from '../draw/wrap-program.ts';
import color from '../glsl/color.glsl?raw';
import fragment from '../glsl/copy-fragment.glsl?raw';
import vertex from '../glsl/copy-vertex.glsl?raw';

export type CopyKind = 'FLAT' | 'CUBE_FACE' | 'PANORAMA' | 'DEPTH_NORMALS';

const CONVERSIONS = { none: 0, toGamma: 1, toLinear: 2 };

export type Conversion = keyof typeof CONVERSIONS;

interface Place {
  target: WebGLRenderTarget | null;
  face: number;
  level: number;
  viewport: Vector4;
}

/**
 * Makes `getCurrentViewport` give the renderer's own vector. Choosing a target resets that vector, and three.js has no
 * other way to put back the part of it that one eye of an `ArrayCamera` draws on.
 */
const LIVE = /* @__PURE__ */ Object.assign(/* @__PURE__ */ new Vector4(), { copy: (own: Vector4) => own });

/** Draws that the host makes for itself in the middle of a frame, which then goes on where it was. */
export class Copier {
  /** Scale and offset of uv for the next copy. */
  readonly region = new Vector4(1, 1, 0, 0);
  /** See copy-fragment.glsl. */
  readonly params = new Vector4();
  readonly depth = { value: null as Texture | null };

  private readonly host: Host;
  private readonly source = { value: null as Texture | null };
  private readonly conversion = { value: 0 };
  private readonly materials = new Map<CopyKind, RawShaderMaterial>();
  private readonly triangle = new Mesh(new BufferGeometry());
  private readonly unseen = new Mesh(new BufferGeometry(), new RawShaderMaterial({ visible: false }));
  private readonly camera = new OrthographicCamera();
  private readonly nowhere = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  private readonly places: Place[] = [];
  private entered = 0;
  /** Unseen meshes, of which the first `queued` each hold a geometry to upload. */
  private readonly carriers = new Group();
  private queued = 0;

  constructor(host: Host) {
    this.host = host;
    this.triangle.geometry.setDrawRange(0, 3);
    this.triangle.frustumCulled = this.unseen.frustumCulled = false;
  }

  /** Draws on `target` until `leave`. */
  enter(target: WebGLRenderTarget | null, face = 0): void {
    const { renderer } = this.host;
    this.places[this.entered] ??= { target: null, face: 0, level: 0, viewport: new Vector4() };
    const place = this.places[this.entered++];
    place.target = renderer.getRenderTarget();
    place.face = renderer.getActiveCubeFace();
    place.level = renderer.getActiveMipmapLevel();
    renderer.getCurrentViewport(place.viewport);
    renderer.setRenderTarget(target, face);
  }

  leave(): void {
    const { renderer } = this.host;
    const place = this.places[--this.entered];
    renderer.setRenderTarget(place.target, place.face, place.level);
    renderer.state.viewport(renderer.getCurrentViewport(LIVE).copy(place.viewport));
    place.target = null;
  }

  /** Fills the current viewport from a texture. */
  fill(kind: CopyKind, source: Texture, conversion: Conversion): void {
    const material = this.prepare(kind, source, conversion);
    this.host.drawDirectly(this.camera, this.triangle.geometry, material, this.triangle, null);
    this.region.set(1, 1, 0, 0);
  }

  /** Fills a target that three.js has finished with, in a render of its own. */
  refill(target: WebGLRenderTarget, face: number, source: Texture, conversion: Conversion): void {
    this.triangle.material = this.prepare('FLAT', source, conversion);
    this.render(this.triangle, this.camera, target, face);
    this.region.set(1, 1, 0, 0);
  }

  copy(kind: CopyKind, source: Texture, target: WebGLRenderTarget, conversion: Conversion): void {
    for (let face = 0; face < (kind === 'CUBE_FACE' ? 6 : 1); face++) {
      if (kind === 'CUBE_FACE') this.params.x = face;
      this.enter(target, face);
      this.fill(kind, source, conversion);
      this.leave();
    }
    if (target.texture.generateMipmaps) this.settle(target);
  }

  /** Resolves a target's samples and makes its mipmaps, which three.js does only at the end of a render. */
  private settle(target: WebGLRenderTarget): void {
    this.render(this.unseen, this.camera, target);
  }

  /** Sends attributes to the GPU during a frame, which three.js does only for the objects that it gathers. */
  upload(geometry: BufferGeometry): void {
    this.queueUpload(geometry);
    this.uploadQueued();
  }

  queueUpload(geometry: BufferGeometry): void {
    const { carriers } = this;
    if (this.queued === carriers.children.length) carriers.add(this.unseen.clone());
    const carrier = carriers.children[this.queued++] as Mesh;
    carrier.geometry = geometry;
    carrier.visible = true;
  }

  uploadQueued(): void {
    if (this.queued > 0) this.render(this.carriers, this.camera, this.nowhere);
    while (this.queued > 0) {
      const carrier = this.carriers.children[--this.queued] as Mesh;
      carrier.geometry = this.unseen.geometry;
      carrier.visible = false;
    }
  }

  /** A render that clears nothing and leaves the frame's statistics alone. */
  render(object: Object3D, camera: Camera, target: WebGLRenderTarget | null, face = 0): void {
    const { renderer } = this.host;
    const { autoClear, info, xr } = renderer;
    const { autoReset } = info;
    const { enabled } = xr;
    renderer.autoClear = info.autoReset = xr.enabled = false;
    this.enter(target, face);
    try {
      renderer.render(object, camera);
    } finally {
      this.leave();
      renderer.autoClear = autoClear;
      info.autoReset = autoReset;
      xr.enabled = enabled;
    }
  }

  dispose(): void {
    for (const material of this.materials.values()) material.dispose();
    this.materials.clear();
    this.source.value = this.depth.value = null;
    this.triangle.geometry.dispose();
    this.unseen.geometry.dispose();
    this.nowhere.dispose();
  }

  private prepare(kind: CopyKind, source: Texture, conversion: Conversion): RawShaderMaterial {
    const material = this.materials.get(kind) ?? this.makeMaterial(kind);
    this.source.value = source;
    this.conversion.value = CONVERSIONS[conversion];
    material.uniformsNeedUpdate = true;
    return material;
  }

  private makeMaterial(kind: CopyKind): RawShaderMaterial {
    const { source, depth, conversion, region, params } = this;
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      defines: { [kind]: 1 },
      vertexShader: vertex,
      fragmentShader: [PRECISION, color, fragment].join('\n'),
      uniforms: { source, depth, conversion, region: { value: region }, params: { value: params } },
      blending: NoBlending,
      depthTest: false,
      depthWrite: false,
    });
    this.materials.set(kind, material);
    return material;
  }
}

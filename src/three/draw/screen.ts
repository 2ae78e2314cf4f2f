import {
  BufferAttribute,
  BufferGeometry,
  type Material,
  Mesh,
  OrthographicCamera,
  type Texture,
  type WebGLRenderTarget,
} from 'three';
import type { CompiledShader } from '../../format/shader.ts';
import { demand } from '../../runtime/options.ts';
import type { BlitOptions } from '../blit.ts';
import type { UnityMaterial } from '../material.ts';
import type { Frame } from '../scene/frame.ts';
import { drawPasses } from '../values/shader-names.ts';
import type { Host } from './host.ts';
import { SCREEN_LAYOUT, SEE_THROUGH_LAYOUT } from './layout.ts';

const PROJECTIONS = ['unity_MatrixVP', 'glstate_matrix_projection'];

/** From `low` to 1 on both axes. Its first three vertices also suit a full-screen triangle made from their ids. */
function square(low: number): BufferGeometry {
  const corners = new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]);
  const positions = new Float32Array([low, low, 0, 1, low, 0, low, 1, 0, 1, 1, 0]);
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('uv', new BufferAttribute(corners, 2))
    .setIndex([0, 1, 2, 2, 1, 3]);
}

const verdicts = /* @__PURE__ */ new WeakMap<CompiledShader, boolean>();

/** Unity's blit draws the unit square. A URP effect that projects nothing is written for a square in clip space. */
function takesClipSpace(shader: CompiledShader): boolean {
  let verdict = verdicts.get(shader);
  if (verdict === undefined) {
    const uniforms = drawPasses(shader).flatMap(({ variants }) => variants[0].program.uniforms);
    verdict = 'renderpipeline' in shader.tags && !uniforms.some(({ name }) => PROJECTIONS.includes(name));
    verdicts.set(shader, verdict);
  }
  return verdict;
}

/** Full-screen draws. The public fields describe the next one; they are fields so that a frame allocates nothing. */
export class Screen {
  private readonly unitSquare = square(0);
  private readonly clipSquare = square(-1);
  readonly mesh = new Mesh<BufferGeometry, Material>(this.unitSquare);
  /** `target` is a copy of what the target holds. */
  source: Texture | 'target' | null = null;
  /** If undefined, the source's own colour space says. */
  sourceIsLinear: boolean | undefined;
  targetIsLinear = false;
  targetIsData = false;
  /** Whether a shader that blends or discards should find the source beneath it. */
  coversSource = false;

  private readonly host: Host;
  private readonly camera = new OrthographicCamera(0, 1, 1, 0, -1, 100);
  private options: BlitOptions = {};

  constructor(host: Host) {
    this.host = host;
    this.mesh.frustumCulled = false;
  }

  draw(target: WebGLRenderTarget | null, material: UnityMaterial, options: BlitOptions): void {
    const { pass } = options;
    demand(material?.isUnityMaterial, 'blit', 'material', 'a UnityMaterial', material);
    if (pass !== undefined && !material.shader.passes[pass]) {
      throw new RangeError(
        `ripplelab: ${material.name} has passes 0 to ${material.shader.passes.length - 1}, not ${pass}`,
      );
    }
    if (target && this.source === target.texture) this.source = 'target';
    this.options = options;
    this.mesh.material = material;
    this.mesh.geometry = takesClipSpace(material.shader) ? this.clipSquare : this.unitSquare;
    this.host.copier.render(this.mesh, this.camera, target);
  }

  /** Called by the host, from inside the render that `draw` starts. */
  drawPasses(frame: Frame, material: UnityMaterial): void {
    const { source, mesh, camera, options } = this;
    frame.begin('screen', Number.NaN, options.scene ?? null, camera, options.camera ?? camera);
    frame.linear = this.targetIsLinear;
    frame.holdsData = this.targetIsData;
    if (source === 'target') frame.source = frame.copyOfTarget('_MainTex');
    else if (source) frame.source = this.host.textures.readable(source, frame, this.sourceIsLinear);
    frame.layout |= SCREEN_LAYOUT;
    if (frame.source && this.host.renderer.getClearAlpha() < 1) frame.layout |= SEE_THROUGH_LAYOUT;
    if (frame.source && this.coversSource && material.draw.showsBeneath) {
      this.host.copier.fill('FLAT', frame.source, frame.linear ? 'toLinear' : 'none');
    }
    material.draw.drawColor(frame, mesh.geometry, mesh, null, options.pass);
    frame.gammaRun.finish();
  }

  dispose(): void {
    this.unitSquare.dispose();
    this.clipSquare.dispose();
  }
}

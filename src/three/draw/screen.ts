import {
  BufferAttribute,
  BufferGeometry,
  type Material,
  Mesh,
  OrthographicCamera,
  type Texture,
  type WebGLRenderTarget,
} from 'three';
import { demand } from '../../runtime/options.ts';
import type { BlitOptions } from '../blit.ts';
import type { UnityMaterial } from '../material.ts';
import type { Frame } from '../scene/frame.ts';
import type { Host } from './host.ts';

/** Unity's blit draws the unit square. Its first three vertices also suit a full-screen triangle made from their ids. */
function unitSquare(): BufferGeometry {
  const corners = new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]);
  const positions = new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0]);
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('uv', new BufferAttribute(corners, 2))
    .setIndex([0, 1, 2, 2, 1, 3]);
}

/** Full-screen draws. The public fields describe the next one; they are fields so that a frame allocates nothing. */
export class Screen {
  readonly mesh = new Mesh<BufferGeometry, Material>(unitSquare());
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
    if (frame.source && this.coversSource && material.draw.showsBeneath) {
      this.host.copier.fill('FLAT', frame.source, frame.linear ? 'toLinear' : 'none');
    }
    material.draw.drawColor(frame, mesh.geometry, mesh, null, options.pass);
    frame.gammaRun.finish();
  }

  dispose(): void {
    this.mesh.geometry.dispose();
  }
}

import type { GeometryGroup, Material, Mesh, Object3D, RenderItem, Scene, WebGLRenderTarget } from 'three';
import { isUnityMaterial } from '../draw/queue.ts';
import type { Frame } from './frame.ts';
import type { Grabber } from './grabber.ts';

/** Each run costs four copies of the picture. Past this many in a frame, passes blend in linear space. */
const MOST_RUNS = 16;

/**
 * Unity blends gamma values, and so does the canvas, but three.js's render targets hold linear ones. For the same
 * colours on both, the target is turned to gamma for a blended pass, and back after the Unity materials that follow it.
 */
export class GammaRun {
  isOn = false;

  private readonly frame: Frame;
  private readonly grabber: Grabber;
  private count = 0;
  private last: RenderItem | undefined;

  constructor(frame: Frame, grabber: Grabber) {
    this.frame = frame;
    this.grabber = grabber;
  }

  reset(): void {
    this.isOn = false;
    this.count = 0;
  }

  start(object: Object3D): void {
    if (this.isOn || this.count === MOST_RUNS || this.frame.target?.textures.length !== 1) return;
    this.count++;
    this.isOn = true;
    this.last = this.findLast(object);
    this.convert('toGamma');
  }

  endObject(object: Object3D, group: GeometryGroup | null): void {
    if (!this.isOn || (this.last && (this.last.object !== object || (this.last.group as unknown) !== group))) return;
    this.isOn = false;
    this.last = undefined;
    this.convert('toLinear');
  }

  /** The last of the Unity materials that three.js will draw in a row, from this object on. */
  private findLast(object: Object3D): RenderItem | undefined {
    const { host, scene, camera, purpose } = this.frame;
    if (purpose !== 'color' || !scene || scene.overrideMaterial || Array.isArray((object as Mesh).material))
      return undefined;
    const { opaque, transparent } = host.renderer.renderLists.get(scene as Scene, Math.max(host.depth - 1, 0));
    const items = ((object as Mesh).material as Material).transparent ? transparent : opaque;
    let index = 0;
    while (index < items.length && items[index].object !== object) index++;
    while (isUnityMaterial(items[index + 1]?.material) && items[index + 1].object.layers.test(camera.layers)) index++;
    return items[index];
  }

  private convert(conversion: 'toGamma' | 'toLinear'): void {
    const { host, target } = this.frame;
    host.copier.fill('FLAT', this.grabber.resolve(target as WebGLRenderTarget), conversion);
  }
}

import type { Camera, WebGLRenderer, WebGLRenderTarget } from 'three';

/** One camera's view of one level of water in one frame. Meshes that share it can share its bed and its mirror. */
export class Sighting {
  private info: WebGLRenderer['info'] | undefined;
  private frame = 0;
  private target: WebGLRenderTarget | null = null;
  private camera: Camera | undefined;
  private level = 0;

  matches(renderer: WebGLRenderer, camera: Camera, level: number): boolean {
    const isSameFrame = this.info === renderer.info && this.frame === renderer.info.render.frame;
    return isSameFrame && this.target === renderer.getRenderTarget() && this.camera === camera && this.level === level;
  }

  record(renderer: WebGLRenderer, camera: Camera, level: number): void {
    this.info = renderer.info;
    this.frame = renderer.info.render.frame;
    this.target = renderer.getRenderTarget();
    this.camera = camera;
    this.level = level;
  }
}

import { GLSL3, Mesh, NoColorSpace, PlaneGeometry, RawShaderMaterial, SRGBColorSpace, type Texture } from 'three';

/** A picture behind everything, byte for byte. `scene.background` would convert its colours and drop its alpha. */
export class Backdrop extends Mesh<PlaneGeometry, RawShaderMaterial> {
  constructor() {
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      uniforms: { picture: { value: null }, isDecoded: { value: false } },
      vertexShader: `
        in vec2 uv;
        out vec2 at;
        void main() { at = uv; gl_Position = vec4(2.0 * uv - 1.0, 0.0, 1.0); }`,
      fragmentShader: `
        precision highp float;
        uniform highp sampler2D picture;
        uniform bool isDecoded;
        in vec2 at;
        out vec4 color;
        #include <colorspace_pars_fragment>
        void main() { color = isDecoded ? sRGBTransferOETF(texture(picture, at)) : texture(picture, at); }`,
      depthTest: false,
      depthWrite: false,
    });
    super(new PlaneGeometry(), material);
    this.frustumCulled = false;
    this.renderOrder = Number.MIN_SAFE_INTEGER;
    this.visible = false;
  }

  /** A Linear shader must read the picture decoded. What shows behind it stays the same. */
  decode(isDecoded: boolean): void {
    const { picture } = this;
    const colorSpace = isDecoded ? SRGBColorSpace : NoColorSpace;
    this.material.uniforms.isDecoded.value = isDecoded;
    if (picture && picture.colorSpace !== colorSpace) Object.assign(picture, { colorSpace, needsUpdate: true });
  }

  get picture(): Texture | null {
    return this.material.uniforms.picture.value;
  }

  set picture(texture: Texture | null) {
    this.material.uniforms.picture.value = texture;
  }
}

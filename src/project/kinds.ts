export const MATERIAL_FILE = /\.mat$/i;
export const INCLUDE_FILE = /\.(cginc|hlsl|hlslinc|glslinc|cg|inc|h)$/i;
/** Those that a browser decodes, and TGA. */
export const IMAGE_FILE = /\.(png|jpe?g|webp|avif|gif|bmp|tga)$/i;

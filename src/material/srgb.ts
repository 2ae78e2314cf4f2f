export function srgbToLinear(value: number): number {
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

export function linearToSrgb(value: number): number {
  return value <= 0.0031308 ? Math.max(value, 0) * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055;
}

/** How a Linear project reads a colour property: sRGB up to 1, and a plain power above. */
export function decodeProperty(value: number): number {
  return value > 1 ? value ** 2.2 : srgbToLinear(value);
}

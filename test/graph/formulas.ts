// The longer formulas of Shader Graph's manual, on the CPU. Vectors are arrays.
export const frac = (x) => x - Math.floor(x);
export const saturate = (x) => Math.min(Math.max(x, 0), 1);
export const lerp = (a, b, t) => a + (b - a) * t;
export const dot = (a, b) => a.reduce((sum, x, at) => sum + x * b[at], 0);
export const scaled = (v, by) => v.map((x) => x * by);
export const plus = (a, b) => a.map((x, at) => x + b[at]);
export const minus = (a, b) => plus(a, scaled(b, -1));
export const unit = (v) => scaled(v, 1 / Math.hypot(...v));
export const toLinear = (x) => (x <= 0.04045 ? x / 12.92 : ((x + 0.055) / 1.055) ** 2.4);
export const toSrgb = (x) => (x <= 0.0031308 ? x * 12.92 : 1.055 * x ** (1 / 2.4) - 0.055);

/** In the order of the node's menu. */
export const BLENDS = {
  Burn: (base, blend) => 1 - (1 - blend) / base,
  Darken: Math.min,
  Difference: (base, blend) => Math.abs(blend - base),
  Dodge: (base, blend) => base / (1 - blend),
  Divide: (base, blend) => base / blend,
  Exclusion: (base, blend) => blend + base - 2 * blend * base,
  HardLight: (base, blend) => (blend > 0.5 ? 1 - 2 * (1 - base) * (1 - blend) : 2 * base * blend),
  HardMix: (base, blend) => Number(blend >= 1 - base),
  Lighten: Math.max,
  LinearBurn: (base, blend) => base + blend - 1,
  LinearDodge: (base, blend) => base + blend,
  LinearLight: (base, blend) =>
    blend < 0.5 ? Math.max(base + 2 * blend - 1, 0) : Math.min(base + 2 * (blend - 0.5), 1),
  LinearLightAddSub: (base, blend) => blend + 2 * base - 1,
  Multiply: (base, blend) => base * blend,
  Negation: (base, blend) => 1 - Math.abs(1 - blend - base),
  Overlay: (base, blend) => (base > 0.5 ? 1 - 2 * (1 - base) * (1 - blend) : 2 * base * blend),
  PinLight: (base, blend) => (blend >= 0.5 ? Math.max(2 * (base - 0.5), blend) : Math.min(2 * base, blend)),
  Screen: (base, blend) => 1 - (1 - blend) * (1 - base),
  SoftLight: (base, blend) =>
    blend >= 0.5
      ? Math.sqrt(base) * (2 * blend - 1) + 2 * base * (1 - blend)
      : 2 * base * blend + base * base * (1 - 2 * blend),
  Subtract: (base, blend) => base - blend,
  VividLight: (base, blend) => (base >= 0.5 ? blend / (2 * (1 - base)) : 1 - (1 - blend) / (2 * base)),
  Overwrite: (_, blend) => blend,
};

function tchou(x, y) {
  const key = y ^ 1103515245;
  let mixed = Math.imul(x + key, key);
  mixed = Math.imul(mixed ^ (mixed >>> 5), 0x27d4eb2d);
  return [mixed, key ^ (mixed << 3)].map((bits) => (bits >>> 8) / 0xffffff);
}

function permutation(x, y) {
  const first = ((34 * (x % 289) + 1) * (x % 289)) % 289;
  const second = first + (y % 289);
  return 2 * frac((((34 * second + 1) * second) % 289) / 41) - 1;
}

/** `sine` stands for the legacy value hash, which magnifies a GPU's own rounding of a sine 43,758 times. */
export const hashes = (sine) => ({
  Deterministic: { value: (x, y) => tchou(x, y)[0], slope: (x, y) => tchou(x, y)[0], point: tchou },
  Legacy: {
    value: sine,
    slope: permutation,
    point: (x, y) => [15.27 * x + 99.41 * y, 47.63 * x + 89.98 * y].map((angle) => frac(Math.sin(angle))),
  },
});

function acrossCell([u, v], fade, corner) {
  const [x, y] = [Math.floor(u), Math.floor(v)];
  const row = (up) => lerp(corner(x, y + up), corner(x + 1, y + up), fade(u - x));
  return lerp(row(0), row(1), fade(v - y));
}

export function simpleNoise(p, { value }) {
  const octave = (at) => acrossCell(scaled(p, 0.5 ** at), (t) => t * t * (3 - 2 * t), value) * 0.5 ** (3 - at);
  return octave(0) + octave(1) + octave(2);
}

export function gradientNoise(p, { slope }) {
  const corner = (x, y) => {
    const hash = slope(x, y);
    return dot(unit([hash - Math.floor(hash + 0.5), Math.abs(hash) - 0.5]), minus(p, [x, y]));
  };
  return acrossCell(p, (t) => 6 * t ** 5 - 15 * t ** 4 + 10 * t ** 3, corner) + 0.5;
}

/** The distance, and the cell's value. */
export function voronoi(p, angle, { point }) {
  const found = [-1, 0, 1].flatMap((dy) =>
    [-1, 0, 1].map((dx) => {
      const cell = plus(p.map(Math.floor), [dx, dy]);
      const [a, b] = point(...cell);
      const offset = [0.5 + 0.5 * Math.sin(b * angle), 0.5 + 0.5 * Math.cos(a * angle)];
      return [Math.hypot(...minus(plus(cell, offset), p)), offset[0]];
    }),
  );
  return found.sort((a, b) => a[0] - b[0])[0];
}

export function whiteBalance(color, temperature, tint) {
  const [t1, t2] = scaled([temperature, tint], 10 / 6);
  const x = 0.31271 - t1 * (t1 < 0 ? 0.1 : 0.05);
  const y = 2.87 * x - 3 * x * x - 0.27509507 + t2 * 0.05;
  const times = (matrix, v) => [0, 3, 6].map((at) => dot(matrix.slice(at, at + 3), v));
  const white = times(
    [0.7328, 0.4296, -0.1624, -0.7036, 1.6975, 0.0061, 0.003, 0.0136, 0.9834],
    [x / y, 1, (1 - x - y) / y],
  );
  const cones = times(
    [0.390405, 0.549941, 0.00892632, 0.0708416, 0.963172, 0.00135775, 0.0231082, 0.128021, 0.936245],
    color,
  );
  const balanced = [0.949237, 1.03542, 1.08728].map((d65, at) => (cones[at] * d65) / white[at]);
  return times([2.85847, -1.62879, -0.024891, -0.210182, 1.1582, 0.000324281, -0.041812, -0.118169, 1.06867], balanced);
}

import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { PNG } from 'pngjs';

export const CLI = resolve('dist/cli.js');

/** A scratch folder, in which the built CLI is run as a user runs it. */
export class Sandbox {
  root = mkdtempSync(join(tmpdir(), 'ripplelab-'));

  path(name) {
    return join(this.root, name);
  }

  write(name, content) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
    return name;
  }

  /** `color` gets uv, from the bottom-left, and gives channels from 0 to 1. */
  paint(name, width, height, color) {
    const png = new PNG({ width, height });
    eachPixel(width, height, (at, u, v) => png.data.set([...color(u, v), 1].slice(0, 4).map(toByte), at));
    this.write(name, PNG.sync.write(png));
    return png;
  }

  picture(name) {
    return PNG.sync.read(readFileSync(this.path(name)));
  }

  run(args, env = {}) {
    const list = typeof args === 'string' ? args.split(' ') : args;
    const options = { cwd: this.root, env: { ...process.env, ...env }, maxBuffer: 1 << 26 };
    return new Promise((done) =>
      execFile(process.execPath, [CLI, ...list], options, (error, stdout, stderr) =>
        done({ status: error?.code ?? 0, stdout, stderr }),
      ),
    );
  }

  #renders = 0;

  async render(file, flags = '') {
    const output = `render-${this.#renders++}.png`;
    const { status, stderr } = await this.run(['render', file, '-o', output, ...flags.split(' ').filter(Boolean)]);
    if (status !== 0) throw new Error(stderr);
    return this.picture(output);
  }

  remove() {
    rmSync(this.root, { recursive: true, force: true });
  }
}

const toByte = (value) => Math.round(255 * Math.min(1, Math.max(0, value)));

function eachPixel(width, height, visit) {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) visit(4 * (y * width + x), (x + 0.5) / width, 1 - (y + 0.5) / height);
  }
}

/** The largest difference from a model, in 8-bit levels. The model may skip a pixel, but not most of them. */
export function worstError({ width, height, data }, model) {
  let [worst, compared] = [0, 0];
  eachPixel(width, height, (at, u, v) => {
    const expected = model(u, v);
    if (expected) compared++;
    for (const [channel, value] of (expected ?? []).entries()) {
      worst = Math.max(worst, Math.abs(data[at + channel] - toByte(value)));
    }
  });
  if (compared < (width * height) / 10) throw new Error(`only ${compared} pixels were compared`);
  return worst;
}

/** Bilinear filtering, as the OpenGL ES specification defines it. */
export function sampler({ width, height, data }, wrap) {
  const index = (i, size) => (wrap === 'repeat' ? ((i % size) + size) % size : Math.min(size - 1, Math.max(0, i)));
  const texel = (x, y) => {
    const at = 4 * ((height - 1 - index(y, height)) * width + index(x, width));
    return [...data.subarray(at, at + 4)].map((byte) => byte / 255);
  };
  return (u, v) => {
    const [x, y] = [u * width - 0.5, v * height - 0.5];
    const [left, below] = [Math.floor(x), Math.floor(y)];
    const row = (at) => mix(texel(left, at), texel(left + 1, at), x - left);
    return mix(row(below), row(below + 1), y - below);
  };
}

export const add = (...vectors) => vectors[0].map((_, at) => vectors.reduce((sum, vector) => sum + vector[at], 0));
export const times = (a, b) => a.map((value, at) => value * (b[at] ?? b));
export const mix = (a, b, t) => add(times(a, 1 - t), times(b, t));
export const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
export const unit = (a) => times(a, 1 / Math.hypot(...a));
export const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];

/** The ray through a point of the picture, for a Unity camera that looks at the origin with a 60° field of view. */
export function ray(eye, aspect, u, v) {
  const forward = unit(times(eye, -1));
  const right = unit(cross([0, 1, 0], forward));
  const reach = Math.tan(Math.PI / 6);
  return unit(
    add(forward, times(right, (2 * u - 1) * reach * aspect), times(cross(forward, right), (2 * v - 1) * reach)),
  );
}

/** Where a ray meets the plane on which one coordinate is `level`. */
export function hitPlane(eye, direction, axis, level = 0) {
  return add(eye, times(direction, (level - eye[axis]) / direction[axis]));
}

/** Where a ray meets Unity's sphere, away from its outline. */
export function hitSphere(eye, direction) {
  const along = -dot(eye, direction);
  const inside = 0.25 - (dot(eye, eye) - along * along);
  return inside > 0.03 ? add(eye, times(direction, along - Math.sqrt(inside))) : undefined;
}

/** A one-pass shader whose fragment function is `body`. `i` has the mesh's data, and `i.world`. */
export function shaderOf(body, { properties = '', state = '', before = '', declarations = '' } = {}) {
  return `Shader "Test" {
  Properties { ${properties} }
  SubShader {
    ${before}
    Pass {
      ${state}
      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #include "UnityCG.cginc"
      ${declarations}
      struct v2f { float4 pos : SV_POSITION; float2 uv : TEXCOORD0; float3 world : TEXCOORD1; float3 normal : TEXCOORD2; float4 tangent : TEXCOORD3; float4 grab : TEXCOORD4; };
      v2f vert(appdata_tan v) {
        v2f o;
        o.pos = UnityObjectToClipPos(v.vertex);
        o.uv = v.texcoord.xy;
        o.world = mul(unity_ObjectToWorld, v.vertex).xyz;
        o.normal = v.normal;
        o.tangent = v.tangent;
        o.grab = ComputeGrabScreenPos(o.pos);
        return o;
      }
      float4 frag(v2f i) : SV_Target { ${body} }
      ENDCG
    }
  }
}
`;
}

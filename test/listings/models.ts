// For each listing: the flags to render it with, and the colour that its maths gives at a point of the picture.
import { add, dot, hitPlane, mix, ray, sampler, times, unit } from '../cli/support.ts';

const [WIDTH, HEIGHT] = [96, 64];
const TIME = 1.7;
const TAU = 2 * Math.PI;
const EYE = [0.3, 0.2, -0.9];
const LIGHT = unit([-0.4, 0.5, -0.8]);
const AMBIENT = [0.1, 0.15, 0.2];
const FACING = [0, 0, -1];

export function listingModels(sandbox) {
  // Smooth pictures with no symmetry: a flip or a shift shows, while the GPU's coarse filter weights do not.
  const photo = sampler(
    sandbox.paint('photo.png', WIDTH, HEIGHT, (u, v) => [u, v * v, 0.5 + 0.5 * Math.sin(7 * u + 4 * v)]),
    'clamp',
  );
  const tile = (name, color) => sampler(sandbox.paint(name, 64, 64, color), 'repeat');
  const wave = (turns) => Math.sin(TAU * turns);
  const map = tile('map.png', (u, v) => [
    0.5 + 0.4 * wave(u + 0.1),
    0.5 + 0.4 * wave(u + v + 0.3),
    0.4 + 0.3 * wave(v),
  ]);
  const bumps = tile('bumps.png', (u, v) =>
    unit([0.4 * wave(u + 0.2), 0.4 * wave(2 * v + u), 1]).map((part) => 0.5 + 0.5 * part),
  );
  const unpack = (u, v) =>
    bumps(u, v)
      .slice(0, 3)
      .map((part) => 2 * part - 1);

  const onScreen = (flags, model) => ({ flags: `--image photo.png --time ${TIME} ${flags}`, model });
  const grab = (flags, amount, shift = [0, 0], tiling = [1, 1]) =>
    onScreen(`--texture _DistortTex=map.png ${flags}`, (u, v) => {
      const pulled = map(...add(times([u, v], tiling), times(shift, TIME))).slice(0, 2);
      return photo(...mix([u, v], pulled, amount));
    });

  /** `shade` gets uv, and the vector from the surface to the eye. */
  const onQuad = (flags, shade) => ({
    flags: `--mesh quad --size ${WIDTH}x${HEIGHT} --camera ${EYE} --light ${LIGHT} --ambient ${AMBIENT} ${flags}`,
    model(u, v) {
      const [x, y] = hitPlane(EYE, ray(EYE, WIDTH / HEIGHT, u, v), 2);
      if (Math.max(Math.abs(x), Math.abs(y)) < 0.49) return shade(x + 0.5, y + 0.5, add(EYE, [-x, -y, 0]));
    },
  });
  // On Unity's quad the tangent is +X, the bitangent +Y and the normal −Z.
  const toTangentSpace = ([x, y, z]) => [x, y, -z];
  const lambert = (albedo, normal, light) => times(albedo.slice(0, 3), Math.max(0, dot(normal, light)));
  const phong = (albedo, normal, light, view) => {
    const mirrored = add(times(normal, 2 * dot(normal, light)), times(light, -1));
    const glint = dot(normal, light) > 0 ? Math.max(0, dot(mirrored, unit(view))) ** 6 : 0;
    return add(times(AMBIENT, albedo), lambert(albedo, normal, light), times([0.4, 0.3, 0.2], glint));
  };
  const shiny = '--texture _MainTex=map.png --set _SpecColor=0.4,0.3,0.2,1 --set _Shininess=6';

  const emitters = [
    [0.5, 0.5, 200],
    [0.6, 0.11, 20],
    [0.9, 0.6, 90],
    ...[
      [0.1, 0.84],
      [0.32, 0.81],
      [0.16, 0.211],
      [0.39, 0.46],
      [0.51, 0.484],
      [0.732, 0.91],
    ].map((place) => [...place, 150]),
  ];

  return {
    'grab-static': grab('--set _Distort=0.3', 0.3),
    'grab-scrolling': grab('--set _Distort=0.25 --set _SpeedX=0.2 --set _SpeedY=-0.35', 0.25, [0.2, -0.35]),
    'grab-packed': grab('--set _Distort=-0.3,0.1,0.2,0 --set _DistortTex_ST=2,1,0,0', 0.2, [-0.3, 0.1], [2, 1]),
    'uv-waves': onScreen('--set _F=7 --set _A=0.08 --set _R=0.6', (u, v) => {
      const moved = [u, v].map((part) => part + 0.005 * Math.sin(part * 3.14 * 7 + TIME));
      const radius = Math.hypot(moved[0] - 0.5, moved[1] - 0.5);
      return photo(...times(moved, 1 + 0.08 * Math.max(0, 1 - radius / 0.6) * Math.sin(TIME - radius * 3.14 * 7)));
    }),
    'click-ripples': onScreen('--texture _WaveTex=map.png', (u, v) => {
      const [across, up] = map(u, v);
      return photo(u + 0.05 * (2 * across - 1), v + 0.05 * (2 * up - 1));
    }),
    'emitter-ripple': onScreen('--set _Speed=3 --set _Power=0.2', (u, v) => {
      const crests = emitters.map(
        ([x, y, rate]) => (0.5 + 0.5 * Math.sin(Math.hypot(u - x, v - y) * rate - 3 * TIME)) ** 2,
      );
      const shift = 0.116 * 0.2 * crests.reduce((sum, crest) => sum + crest);
      return photo(u + shift, v + shift);
    }),
    // At 4 frames a second, 1.7 s is frame 6: the third of the second row from the top.
    'sprite-sheet': onScreen(
      '--texture _SpriteTex=map.png --set _SpriteRowCount=5 --set _SpriteColumnCount=4',
      (u, v) => map((u + 2) / 4, (v + 3) / 5),
    ),
    diffuse: onQuad('--texture _MainTex=map.png', (u, v) => lambert(map(u, v), FACING, LIGHT)),
    specular: onQuad(shiny, (u, v, view) => phong(map(u, v), FACING, LIGHT, view)),
    'normal-map': onQuad(`${shiny} --texture _NormalMap=bumps.png`, (u, v, view) =>
      phong(map(u, v), unpack(u, v), toTangentSpace(LIGHT), toTangentSpace(view)),
    ),
    'sea-water': onQuad(
      '--texture _Foam=map.png --texture _WaterNormal=bumps.png --set _NormalScale=0.7 --set _ShalowColor=0.1,0.6,0.5,1 --set _DeepColor=0,0.1,0.4,1 --set _SpecularColor=0.4,0.4,0.3,1',
      (u, v, view) => {
        const [x, y] = times(unpack(u, v), 0.7);
        const normal = [x, y, Math.sqrt(1 - x * x - y * y)];
        const light = toTangentSpace(LIGHT);
        const albedo = mix([0.1, 0.6, 0.5], [0, 0.1, 0.4], map(u, v)[0]);
        const glint = Math.max(0, dot(normal, unit(add(light, unit(toTangentSpace(view)))))) ** 20;
        return add(times(AMBIENT, albedo), lambert(albedo, normal, light), times([0.4, 0.4, 0.3], glint));
      },
    ),
  };
}

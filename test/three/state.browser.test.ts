import * as THREE from 'three';
import { describe, expect, test, vi } from 'vitest';
import { flat, gamma, material, pass, ROUTES, rig } from './rig.ts';

const RED = 'float4(1, 0, 0, 1)';
const GREEN = 'float4(0, 1, 0, 1)';
const TRANSPARENT = '"Queue" = "Transparent"';

describe.each(ROUTES)('through %s', (_, parameters, route) => {
  test('colours and blends are those of gamma space', () => {
    const view = rig(parameters);
    const render = route(view);
    view.quad(flat(0.2, 0.4, 0.6), 0, 0, -1);
    const mesh = view.quad(undefined, 0, 0, 0, 1);
    const cases = {
      '': [0.5, 0.3, 0.1],
      'Blend SrcAlpha OneMinusSrcAlpha': [0.275, 0.375, 0.475],
      'Blend One One': [0.7, 0.7, 0.7],
      'Blend DstColor Zero': [0.1, 0.12, 0.06],
      'Blend OneMinusDstColor One': [0.6, 0.58, 0.64],
      'Blend One One BlendOp RevSub': [0, 0.1, 0.5],
      'Blend One One BlendOp Max': [0.5, 0.4, 0.6],
      'ColorMask RB': [0.5, 0.4, 0.1],
      'ColorMask 0': [0.2, 0.4, 0.6],
    };
    for (const [state, expected] of Object.entries(cases)) {
      mesh.material = material(pass('float4(0.5, 0.3, 0.1, 0.25)', { state }), { tags: TRANSPARENT });
      render();
      view.sees([...expected, 1]);
      view.sees([0.2, 0.4, 0.6, 1], 0.75);
    }
  });

  test("blended objects take turns with three.js's own", () => {
    const view = rig(parameters);
    const adding = material(pass('0.2', { state: 'Blend One One ZWrite Off' }), { tags: TRANSPARENT });
    view.quad(adding, 0, 0, 0);
    view.quad(adding, 0, 0, 1);
    view.quad(flat(0.1, 0.3, 0.5, { transparent: true }), 1, 0, 2);
    view.quad(adding, 0, 0, 3);
    const render = route(view);
    for (let frame = 0; frame < 2; frame++) {
      render();
      view.sees([0.6, 0.6, 0.6], -0.5);
      view.sees([0.3, 0.5, 0.7], 0.5);
    }
  });

  test('the queue orders the very first frame', () => {
    const view = rig(parameters);
    view.quad(flat(0, 0, 1), 0.5, 0, 0, 1);
    view.quad(material(pass(RED, { state: 'ZTest Always' }), { tags: '"Queue" = "Geometry+1"' }), 0, 1, -2);
    const { material: sky } = view.quad(
      material(pass(GREEN, { state: 'ZTest Always ZWrite Off' }), { tags: '"Queue" = "Background"' }),
      0,
      0,
      1,
    );
    const render = route(view);
    render();
    view.sees([1, 0, 0], 0.5, 0.25);
    view.sees([0, 0, 1], 0.5, -0.25);
    view.sees([0, 1, 0], -0.5, -0.25);
    sky.renderQueue = 4000;
    render();
    view.sees([0, 1, 0], 0.5, 0.25);
  });
});

test('passes are drawn in order', () => {
  const view = rig();
  view.quad(
    material(pass('0.8') + pass('0.5', { state: 'Blend DstColor Zero' }) + pass('0.2', { state: 'Blend One One' })),
  );
  view.shows([0.6, 0.6, 0.6]);
});

test("UsePass draws another shader's pass with this material's values", () => {
  const view = rig();
  const other = `Shader "Other" { SubShader { ${pass('_Level', { state: 'Name "Fill"', declare: 'float _Level;' })} } }`;
  const project = {
    findShader: () => 'other.shader',
    readFile: (path) => (path === 'other.shader' ? other : undefined),
  };
  const passes = `UsePass "Other/FILL" ${pass('0.2', { state: 'Blend One One' })}`;
  view.quad(material(passes, { properties: '_Level ("", Float) = 0.4', ...project }));
  view.shows([0.6, 0.6, 0.6]);
});

test('AlphaToMask covers a share of the samples', () => {
  const view = rig({ antialias: true });
  view.quad(material(pass('float4(0.8, 0.8, 0.8, 0.5)', { state: 'AlphaToMask On' })));
  view.shows([0.4, 0.4, 0.4]);
});

test('properties set the state', () => {
  const view = rig();
  view.scene.background = gamma(0.2);
  const properties = ['_Src', '_Dst', '_Cull', '_Test', '_Mask']
    .map((name, i) => `${name} ("", Float) = ${[1, 0, 2, 4, 15][i]}`)
    .join('\n');
  const state = 'Blend [_Src] [_Dst] Cull [_Cull] ZTest [_Test] ColorMask [_Mask]';
  const { material: drawn } = view.quad(material(pass('0.4', { state }), { properties }));
  view.shows([0.4, 0.4, 0.4]);
  drawn.set('_Dst', 1).set('_Mask', 4);
  view.shows([0.2, 0.6, 0.2]);
  drawn.set('_Cull', 1);
  view.shows([0.2, 0.2, 0.2]);
  expect(drawn.side).toBe(THREE.BackSide);
  drawn.set('_Cull', 0).set('_Test', 5);
  view.shows([0.2, 0.2, 0.2]);
});

test.each([
  ['Back', 1, [0, 1, 0.25]],
  ['Front', 1, [1, 0, 0.75]],
  ['Back', -1, [0, 1, 0.25]],
  ['Front', -1, [1, 0, 0.75]],
])('Cull %s at scale %d keeps VFACE true', (cull, scale, expected) => {
  const view = rig();
  const drawn = material(
    pass('float4(face < 0, face > 0, i.world.z / 2 + 0.5, 1)', {
      state: `Cull ${cull}`,
      params: ', float face : VFACE',
    }),
  );
  view.add(new THREE.Mesh(new THREE.BoxGeometry(), drawn)).scale.x = scale;
  view.quad(flat(0, 0, 1, { transparent: true }), 0.75, 0, 0, 0.4);
  view.shows(expected);
  view.sees([0, 0, 1], 0.75);
});

test.each([
  ['', -1, [0, 0, 1]],
  ['ZTest Greater', -1, [1, 0, 0]],
  ['ZTest Less', 0, [0, 0, 1]],
  ['ZTest Less Offset 0, -1000', 0, [1, 0, 0]],
])('"%s" at z = %d', (state, z, expected) => {
  const view = rig();
  view.quad(material(pass('float4(0, 0, 1, 1)')));
  view.quad(material(pass(RED, { state }), { tags: TRANSPARENT }), 0, 0, z);
  view.shows(expected);
});

test.each([
  ['On', [1, 0, 0]],
  ['Off', [0, 0, 1]],
])('ZWrite %s', (write, expected) => {
  const view = rig();
  view.quad(material(pass(RED, { state: `ZWrite ${write}` })), 0, 0, 1);
  view.quad(flat(0, 0, 1, { transparent: true }));
  view.shows(expected);
});

describe('stencil', () => {
  const reader = (ref) => material(pass(GREEN, { state: `ZTest Always Stencil { Ref ${ref} Comp Equal }` }));

  test('a mask in an earlier queue opens a window', () => {
    const view = rig({ stencil: true });
    view.quad(reader(3));
    const state = 'ColorMask 0 ZWrite Off Stencil { Ref 7 WriteMask 3 Pass Replace }';
    view.quad(material(pass(RED, { state }), { tags: '"Queue" = "Geometry-1"' }), 0, 0, 1, 1);
    view.shows([0, 1, 0]);
    view.sees([0, 0, 0], 0.75);
  });

  test('front and back faces have their own operations', () => {
    const view = rig({ stencil: true });
    const state =
      'Cull Off ColorMask 0 Stencil { Ref 5 CompFront Always CompBack Always PassFront IncrSat PassBack Replace }';
    const marker = material(pass(RED, { state }), { tags: '"Queue" = "Geometry-1"' });
    view.quad(marker, -0.5, 0, 0, 1);
    view.quad(marker, 0.5, 0, 0, 1).rotateY(Math.PI);
    view.quad(reader(5));
    view.render();
    view.sees([0, 0, 0], -0.5);
    view.sees([0, 1, 0], 0.5);
  });

  test('a renderer with no stencil buffer is pointed out once', () => {
    const view = rig();
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    view.quad(reader(1));
    view.render();
    view.render();
    expect(warn.mock.calls).toEqual([[expect.stringContaining('stencil: true')]]);
  });
});

test('alpha is coverage on a clear canvas, unless it is wanted as written', () => {
  const view = rig({ alpha: true });
  const { material: opaque } = view.quad(material(pass('float4(0.2, 0.2, 0.2, 0.4)')), -0.5, 0, 0, 1);
  view.quad(material(pass('float4(1, 1, 1, 0.4)', { state: 'Blend SrcAlpha OneMinusSrcAlpha' })), 0.5, 0, 0, 1);
  view.render();
  view.sees([0.2, 0.2, 0.2, 1], -0.5);
  view.sees([0.4, 0.4, 0.4, 0.4], 0.5);
  opaque.rawAlpha = true;
  view.render();
  view.sees([0.2, 0.2, 0.2, 0.4], -0.5);
});

test("the queue comes before the renderer's own sort function, which still orders the rest", () => {
  const view = rig();
  view.renderer.setOpaqueSort((a, b) => b.id - a.id);
  const over = (color, queue) => material(pass(color, { state: 'ZTest Always' }), { tags: `"Queue" = "${queue}"` });
  view.quad(over(RED, 'Geometry'));
  view.quad(over(GREEN, 'Geometry'));
  view.quad(over('1', 'Geometry+1'), 0, 1.25);
  view.render();
  view.sees([1, 0, 0], 0, -0.5);
  view.sees([1, 1, 1], 0, 0.5);
});

describe('clipping planes', () => {
  const keeping = (x, y) => new THREE.Plane(new THREE.Vector3(x, y, 0), 0);
  const QUARTERS = [
    [0.5, 0.5],
    [-0.5, 0.5],
    [-0.5, -0.5],
    [0.5, -0.5],
  ];
  const drawn = (view) => {
    view.render();
    return QUARTERS.map(([x, y]) => view.pixel(x, y)[0]);
  };

  test("the renderer's cut where the vertex stage puts the surface, and can come and go", () => {
    const view = rig();
    const moved = pass('clippingPlanes + 1', { vertex: 'v.vertex.x -= 4;', declare: 'float clippingPlanes;' });
    view.quad(material(moved), 4).frustumCulled = false;
    expect(drawn(view)).toEqual([1, 1, 1, 1]);
    view.renderer.clippingPlanes = [keeping(1, 0)];
    expect(drawn(view)).toEqual([1, 0, 0, 1]);
    view.renderer.clippingPlanes = [];
    expect(drawn(view)).toEqual([1, 1, 1, 1]);
  });

  test("the material's cut singly, or only together", () => {
    const view = rig();
    view.renderer.localClippingEnabled = true;
    const { material: cut } = view.quad(material(pass(RED)));
    cut.clippingPlanes = [keeping(1, 0), keeping(0, 1)];
    expect(drawn(view)).toEqual([1, 0, 0, 0]);
    cut.clipIntersection = true;
    expect(drawn(view)).toEqual([1, 1, 0, 1]);
    view.quad(Object.assign(cut.clone(), { clippingPlanes: null }), -1, -1, 0, 1.5);
    expect(drawn(view)).toEqual([1, 1, 1, 1]);
  });
});

test("an assigned side replaces the shader's Cull, and outlasts a set() and a clone", () => {
  const view = rig();
  const drawn = material(pass('_Level', { declare: 'float _Level;' }), { properties: '_Level ("", Float) = 1' });
  const quad = view.quad(drawn).rotateY(Math.PI);
  view.shows([0, 0, 0]);
  drawn.side = THREE.DoubleSide;
  view.shows([1, 1, 1]);
  quad.material = drawn.set('_Level', 0.6).clone();
  view.shows([0.6, 0.6, 0.6]);
  quad.rotateY(Math.PI).material.side = THREE.BackSide;
  view.shows([0, 0, 0]);
});

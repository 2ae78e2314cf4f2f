import * as THREE from 'three';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BUDGETS } from '../../src/effects/water/options.ts';
import { spectrumTexels } from '../../src/effects/water/spectrum.ts';
import { Cascades, fftPasses } from '../../src/three/effects/sea/cascades.ts';
import { RippleSurface, Sea, SeaMaterial } from '../../src/three/index.ts';
import { dataTexture, flat, gamma } from '../three/rig.ts';
import { expectColor, largestDifference, ramp, wide } from './tools.ts';
import { FLAT, level, mean, overhead, slanted, texelsOf } from './water.ts';

const WAVES = { waveHeight: 0.8, waveLength: 12 };
const WHITE_FOAM = () => dataTexture([[128, 255, 128, 255]], 1);

test.each(['medium', 'high'])('the FFT agrees with a plain DFT, at %s quality', (quality) => {
  const { renderer } = wide(1);
  const size = BUDGETS[quality].cascade;
  const cascades = new Cascades(BUDGETS[quality], fftPasses());
  cascades.update(renderer, { swell: 0.05, chop: 0.1, heading: 0, steepness: [1, 1, 1, 1], breaking: 3 }, 7.3);
  const spectrum = spectrumTexels(size);
  for (const cascade of [0, 1, 3]) {
    const texels = texelsOf(renderer, cascades.textureOf(cascade));
    for (const [x, z] of [
      [0, 0],
      [5, 77],
      [size - 1, 30],
    ]) {
      const slope = new THREE.Vector2();
      let squeeze = 0;
      for (let cell = 0; cell < size * size; cell++) {
        const [swell, chop, phase, rate] = spectrum.subarray(4 * (cascade * size * size + cell));
        const [m, n] = [cell % size, Math.floor(cell / size)].map((index) => (index < size / 2 ? index : index - size));
        const angle = 2 * Math.PI * ((m * x + n * z) / size + phase - rate * 7.3);
        const steepness = 0.05 * swell + 0.1 * chop;
        slope.addScaledVector(new THREE.Vector2(m, n).normalize(), -steepness * Math.sin(angle));
        squeeze += steepness * Math.cos(angle);
      }
      const [slopeX, slopeZ, drawnSqueeze] = texels.subarray(4 * (z * size + x));
      expect(largestDifference([Math.hypot(slopeX, slopeZ), drawnSqueeze], [slope.length(), squeeze])).toBeLessThan(
        0.001,
      );
    }
  }
});

describe('heightAt agrees with the drawn surface to 3% of waveHeight', () => {
  /** White fog from 19 to 21 below the camera turns the height of black water into its brightness. */
  function expectAgreement({ view, pixels }, heightAt, spread = 0.3) {
    view.scene.fog = new THREE.Fog(0xffffff, 19, 21);
    const samples = pixels().filter((_, i) => i % 7 === 0);
    const drawn = samples.map(({ color }) => 2 * Math.sin(Math.asin(1 - 2 * color[0]) / 3));
    expect(Math.max(...drawn) - Math.min(...drawn)).toBeGreaterThan(spread);
    expect(
      largestDifference(
        drawn,
        samples.map(({ x, z }) => heightAt(x, z)),
      ),
    ).toBeLessThan(0.03 * WAVES.waveHeight);
  }
  const options = { ...WAVES, clarity: 0.001 };

  test.each([
    ['at first', {}, 0, 130],
    ['with sharp crests in a current', { choppiness: 3, heading: 2, flow: [1, 2] }, 7.3, 130],
    ['at low quality', { quality: 'low' }, 2, 130],
    ['after a day, 1,000 km away', { speed: 1.7 }, 86400.4, 1e6 + 0.3],
  ])('%s', (_, more, time, x) => {
    const setting = overhead({ ...options, ...more }, { side: 8 });
    setting.sea.time = time;
    setting.sea.position.set(5, 0.1, 2);
    setting.view.camera.position.set(x, 20, -70);
    expectAgreement(setting, (...place) => setting.sea.heightAt(...place));
  });

  test('over a shoal', () => {
    const setting = overhead(options);
    setting.floor(flat(0, 0, 0), -2, 40).rotateZ(0.2);
    expectAgreement(setting, (...place) => setting.sea.heightAt(...place), 0.2);
  });

  test('on a mesh of your own, however it is placed', () => {
    const setting = overhead();
    const lake = new THREE.Mesh(new THREE.PlaneGeometry(1, 1, 128, 128), new SeaMaterial({ ...FLAT, ...options }));
    lake
      .rotateX(-Math.PI / 2)
      .rotateZ(0.5)
      .scale.setScalar(14);
    setting.view.add(lake, 0.5).material.time = 3;
    setting.sea.visible = false;
    expectAgreement(setting, (...place) => lake.material.heightAt(...place));
  });
});

/** The surface's slopes, read from how far they shift a ramp on a deep bed. */
function refracting(options, side = 8) {
  const setting = overhead({ clarity: 10000, refraction: 0.5, bedResolution: 1, ...options }, { side });
  const picture = Object.assign(ramp(), { colorSpace: THREE.SRGBColorSpace });
  const bed = setting.floor(new THREE.MeshBasicMaterial({ map: picture }), -10, side);
  const slopes = () =>
    setting.pixels().map(({ x, z, color }) => {
      const [u, v] = color.map((value) => (value * 255 + 0.5) / 256);
      return {
        x,
        z,
        slope: [(side * (u - 0.5) + bed.position.x - x) / 2, (side * (0.5 - v) + bed.position.z - z) / 2],
      };
    });
  return { ...setting, bed, slopes };
}

test('the drawn slopes are those of normalAt, and bend the bed', () => {
  const { sea, slopes } = refracting(WAVES);
  const inner = slopes().filter(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) < 3);
  const computed = inner.flatMap(({ x, z }) => {
    const normal = sea.normalAt(x, z);
    return [-normal.x / normal.y, -normal.z / normal.y];
  });
  const misses = inner.flatMap(({ slope }) => slope).map((slope, i) => slope - computed[i]);
  const rms = (values) => Math.sqrt(mean(values.map((value) => value * value)));
  expect(rms(misses)).toBeLessThan(0.3 * rms(computed));
});

test('a normal map takes the place of the smallest waves', () => {
  const { slopes } = refracting({
    detail: 4,
    heading: 0,
    waveLength: 200,
    normalMap: dataTexture([[191, 128, 238, 255]], 1),
  });
  const middle = slopes().filter(({ x, z }) => Math.hypot(x, z) < 2);
  expect(mean(middle.map(({ slope }) => slope[0]))).toBeLessThan(-0.2);
});

describe('ripples', () => {
  function disturbed(slopes, disturb) {
    const before = slopes();
    disturb();
    return slopes().filter(({ slope }, i) => largestDifference(slope, before[i].slope) > 0.02);
  }

  test.each([
    ['within the ripple area', 0],
    ['far beyond it', 500],
  ])("a RippleSurface's drop %s makes a round ring where the ray met the sea", (_, away) => {
    const { view, sea, bed, slopes } = refracting({ rippleArea: 16 });
    view.camera.position.x = bed.position.x = away;
    const surface = Object.assign(new RippleSurface(sea, { radius: 8 }), { time: 0 });
    const ring = disturbed(slopes, () => {
      surface.drop(
        new THREE.Raycaster(
          new THREE.Vector3(away + 5, 4, 1),
          new THREE.Vector3(-1, -1, 0).normalize(),
        ).intersectObject(sea)[0],
      );
      surface.time = 0.4;
    });
    const radii = ring.map(({ x, z }) => Math.hypot(x - away - 1, z - 1));
    expect(Math.hypot(mean(ring.map(({ x }) => x)) - away - 1, mean(ring.map(({ z }) => z)) - 1)).toBeLessThan(0.1);
    // It has gone 0.87 cells in each of 24 steps, and a cell is a sixteenth.
    expect(mean(radii)).toBeCloseTo(1.3, 0.6);
    expect(Math.max(...radii)).toBeLessThan(2.3);
  });

  test("a surface's texture brings its rings to a sea that it is not on, until it is taken away", () => {
    const { view, sea, slopes } = refracting({ rippleArea: 16 });
    sea.position.set(2, 0, 0);
    const surface = Object.assign(new RippleSurface(null, { radius: 8 }), { time: 0 });
    sea.material.set('_WaveTex', surface.texture);
    surface.update(view.renderer);
    const ring = disturbed(slopes, () => {
      surface.drop({ x: 0.5 - 1 / 16, y: 0.5 - 1 / 16 });
      surface.time = 0.4;
      surface.update(view.renderer);
    });
    expect(mean(ring.map(({ x, z }) => Math.hypot(x - 1, z - 1)))).toBeCloseTo(1.3, 0.6);
    expect(disturbed(slopes, () => sea.material.set('_WaveTex', surface.texture))).toEqual([]);
    expect(disturbed(slopes, () => sea.material.set('_WaveTex', null))).toHaveLength(ring.length);
  });

  test('a ring crosses the edge of the ripple area, and nothing comes back', () => {
    const { sea, slopes } = refracting({ rippleArea: 2 });
    const ring = disturbed(slopes, () => {
      sea.drop(new THREE.Vector3(), { strength: 1 });
      sea.time += 3.5;
    });
    expect(ring.length).toBeGreaterThan(100);
    expect(Math.min(...ring.map(({ x, z }) => Math.hypot(x, z)))).toBeGreaterThan(0.9);
  });

  test.each([2.5, 4])(
    "a wake at %f m/s is strongest along Kelvin's 19.5°, with waves of 2πv²/g behind the hull",
    (speed) => {
      const view = wide(256);
      const sea = view.add(Object.assign(new Sea({ ...FLAT, quality: 'high' }), { time: 0 }));
      const hull = view.add(new THREE.Mesh(new THREE.BoxGeometry(0.5, 0.5, 1), flat(0, 0, 0)));
      const reach = 4 * speed;
      view.camera = new THREE.OrthographicCamera(-reach, reach, reach, -reach, 1, 100)
        .translateY(20)
        .rotateX(-Math.PI / 2);
      sea.float(hull);
      for (let frame = 0; frame <= 300; frame++) {
        sea.time = frame / 30;
        hull.position.z = 0.5 - reach + speed * (10 - sea.time);
        view.scene.updateMatrixWorld();
      }
      view.render();
      const texels = texelsOf(view.renderer, sea.material.get('_WakeTex'));
      // The bow is in the middle of the first row.
      const at = (aside, behind) => texels.subarray(4 * (behind * 256 + 128 + aside));
      const steepness = (degrees) =>
        mean(
          Array.from({ length: 140 }, (_, i) =>
            Math.hypot(...at(Math.round((80 + i) * Math.tan((degrees * Math.PI) / 180)), 80 + i).subarray(0, 2)),
          ),
        );
      const angles = Array.from({ length: 57 }, (_, i) => i / 2);
      const strongest = angles.reduce((best, angle) => (steepness(angle) > steepness(best) ? angle : best));
      expect(Math.abs(strongest - 19.47)).toBeLessThan(1.5);
      expect(steepness(25)).toBeLessThan(0.02 * steepness(strongest));

      const rises = Array.from({ length: 220 }, (_, i) => i + 10).filter(
        (row) => at(0, row)[3] < 0 && at(0, row + 1)[3] >= 0,
      );
      expect((((rises[1] - rises[0]) / 128) * reach) / ((2 * Math.PI * speed * speed) / 9.81)).toBeCloseTo(1, 1);
      expect(at(0, 20)[2]).toBeGreaterThan(0.3);
    },
  );
});

describe('a current', () => {
  /** How far along x the small waves have moved in a tenth of a second, in pixels of an eighth, beyond their own way. */
  function carried(options) {
    const { sea, slopes } = refracting({ detail: 4, waveLength: 60, heading: Math.PI / 2, ...options });
    const before = slopes();
    sea.time += 0.1;
    const after = slopes();
    const inner = before.flatMap(({ x, z }, i) => (Math.max(Math.abs(x), Math.abs(z)) < 3 ? i : []));
    const miss = (shift) => mean(inner.map((i) => (after[i + shift].slope[0] - before[i].slope[0]) ** 2));
    return [-4, -2, 0, 2, 4].reduce((best, shift) => (miss(shift) < miss(best) ? shift : best));
  }

  test.each([
    ['that is steady', { flow: [-5, 0] }, -4],
    ['from a flow map', { flowMap: dataTexture([[255, 128, 0, 255]], 1), flowSpeed: 5 }, 4],
    ['that is still', { flowMap: dataTexture([[128, 128, 0, 255]], 1), flowSpeed: 5 }, 0],
  ])('%s carries the small waves', (_, options, pixels) => {
    expect(Math.abs(carried(options) - pixels)).toBeLessThanOrEqual(Math.abs(pixels) / 2);
  });
});

describe('foam', () => {
  test('lines the shore out to its depth', () => {
    const { floor, pixels } = overhead({ shoreFoam: 1, clarity: 0.001, foamMap: WHITE_FOAM() });
    floor(flat(0, 0, 0), 0).rotateZ(Math.atan(0.5));
    for (const { x, color } of pixels().slice(640, 671)) {
      if (-x / 2 < 0.5) expect(color[1]).toBeGreaterThan(0.5);
      if (-x / 2 > 1.05) expectColor(color, [0, 0, 0], 0);
    }
  });

  test('starts on the crests, stays behind them, and fades', () => {
    const { sea, pixels } = overhead({ waveHeight: 1, waveLength: 14, foam: 0.7, foamMap: WHITE_FOAM() }, { side: 48 });
    const first = pixels();
    const brightest = first.flatMap(({ color }, i) => (color[0] > 0.85 ? i : []));
    expect(brightest.length).toBeGreaterThan(10);
    const heightThere = () => mean(brightest.map((i) => sea.heightAt(first[i].x, first[i].z)));
    const foamThere = (seconds) => {
      let now = first;
      for (let frame = 0; frame < 2 * seconds; frame++) {
        sea.time += 0.5;
        now = pixels();
      }
      return mean(brightest.map((i) => now[i].color[0])) - mean(now.map(({ color }) => color[0]));
    };
    expect(heightThere()).toBeGreaterThan(0.2);
    const lingering = foamThere(1.5);
    expect(heightThere()).toBeLessThan(0);
    expect(lingering).toBeGreaterThan(0.15);
    expect(foamThere(7)).toBeLessThan(lingering / 2);
  });
});

describe('the mesh', () => {
  test('however the camera is turned, leaving out the sectors that it cannot see changes no pixel', () => {
    const { view, sea } = slanted(
      10,
      { waveHeight: 1.5, choppiness: 3, deepColor: '#48c', quality: 'low', underwater: false },
      {},
      60,
    );
    const placeGrid = sea.onBeforeRender.bind(sea);
    const triangles = new Set();
    for (let i = 0; i < 16; i++) {
      view.camera.position.y = 1.6 + (i % 5) ** 2;
      view.camera.rotation.set(0.1 - 0.2 * (i % 8), i * 0.83, (i % 3) * 0.7, 'YXZ');
      sea.onBeforeRender = placeGrid;
      const { bytes } = view.shoot();
      triangles.add(view.renderer.info.render.triangles);
      sea.onBeforeRender = () => sea.geometry.setDrawRange(0, Number.POSITIVE_INFINITY);
      expect(largestDifference(view.shoot().bytes, bytes)).toBe(0);
    }
    expect(Math.min(...triangles)).toBeLessThan(Math.max(...triangles) / 2);
  });

  test('under scene.overrideMaterial, it lies under every pixel whichever way the camera has looked', () => {
    const { view } = slanted(30, {}, {}, 20);
    view.render();
    view.scene.overrideMaterial = flat(1, 0, 0);
    for (const turn of [0, 2, 4]) {
      view.camera.rotation.set(-0.5, turn, 0, 'YXZ');
      expect(Math.min(...view.shoot().bytes.filter((_, i) => i % 4 === 0))).toBe(255);
    }
  });

  test('an antialiased horizon vanishes in fog', () => {
    const { view } = slanted(10, {}, { antialias: true }, 0.5);
    view.scene.background = gamma(1, 1, 1);
    view.scene.fog = new THREE.Fog(0xffffff, 10, 100);
    view.camera.position.set(0, 1, 0);
    for (const rows of [0.1, 0.2, 0.3, 0.4]) {
      view.camera.rotation.set(THREE.MathUtils.degToRad((0.5 * rows) / 33), 0, 0);
      expect(Math.min(...view.shoot().bytes)).toBe(255);
    }
  });

  test('reaches the horizon, past the far plane', () => {
    const { view } = slanted(10, { deepColor: '#f00' }, {}, 20);
    view.camera.position.set(0, 40, 0);
    view.camera.rotation.set(0, 0, 0);
    Object.assign(view.camera, { far: 100 }).updateProjectionMatrix();
    const { at } = view.shoot();
    expect(at(16, 15)[0]).toBeGreaterThan(0.7);
    expectColor(at(16, 17), [0, 0, 0]);
  });
});

describe('at its defaults', () => {
  function beach(x) {
    const view = wide(64);
    const sea = view.add(Object.assign(new Sea(), { time: 1 }));
    view.add(new THREE.Mesh(level(new THREE.PlaneGeometry(40, 40)).rotateX(0.17), flat(0.9, 0.8, 0.6)), x, 0, -12);
    view.camera = new THREE.PerspectiveCamera(20).translateX(x).translateY(2).rotateX(-0.9);
    return { view, sea };
  }
  const meanDifference = (a, b) => mean(Array.from(a, (value, i) => Math.abs(value - b[i])));

  test('it is no grainier 1,000 km from the origin, or a week later', () => {
    const grain = (x, time) => {
      const { view, sea } = beach(x);
      sea.time = time;
      const { bytes } = view.shoot();
      return meanDifference(bytes.subarray(4), bytes);
    };
    expect(grain(1e6, 6e5)).toBeLessThan(1.6 * grain(0, 1));
  });

  test('at low quality, a large picture is enlarged from a small one, with its fog and a sharp horizon', () => {
    const { view, sea } = beach(0);
    view.scene.fog = new THREE.Fog(0xff0000, 5, 200);
    view.camera = new THREE.PerspectiveCamera(60).translateY(2).rotateY(2);
    const whole = sea.set({ quality: 'low' }) && view.shoot().bytes;
    const { pixels } = BUDGETS.low;
    onTestFinished(() => {
      BUDGETS.low.pixels = pixels;
    });
    BUDGETS.low.pixels = 32 * 32;
    const enlarged = view.shoot().bytes;
    expect(meanDifference(enlarged, whole)).toBeGreaterThan(0.1);
    expect(meanDifference(enlarged, whole)).toBeLessThan(4);
    expect(largestDifference(enlarged.subarray(4 * 64 * 32), whole.subarray(4 * 64 * 32))).toBe(0);
  });

  test('it has no jump where its time wraps', () => {
    const { view, sea } = beach(0);
    const change = (time) =>
      meanDifference(
        ...[time - 0.01, time + 0.01].map((each) => Object.assign(sea, { time: each }) && view.shoot().bytes),
      );
    const frame = change(1);
    expect(frame).toBeGreaterThan(0.1);
    expect(change(512 * Math.sqrt((2 * Math.PI * 18) / 9.81))).toBeLessThan(2 * frame);
  });
});

import { expect, test } from 'vitest';
import { Simulation } from '#engine/simulation';
import { findGame } from '#games/index';
import { SKINS } from '#view/skins/table';
import { DANGER } from '#view/space-3d/palette';
import { SHIP_PARTS } from '#view/space-3d/ship-model';
import { ShipView } from '#view/space-3d/ship';
import { createSights } from '#games/space/view/sights';

const ORIGIN = { x: 0, y: 0, z: 0 };
const A_SECOND = { alpha: 1, elapsed: 1, time: 0 };

/** Stands in for a mesh or a light, and keeps the last arguments of each method. */
function recorder() {
  const calls = {};
  const object = new Proxy(calls, {
    get:
      (_, name) =>
      (...parameters) => {
        calls[name] = parameters;
        return name === 'getWorldPoint' ? ORIGIN : object;
      },
  });
  return { calls, object };
}

function glowsFor(kind, x) {
  const glows = [];
  const glow = (picture, at, _size, tint, alpha) => glows.push({ picture, z: at.z, tint, alpha });
  const body = {
    kind,
    at: { x, y: 0, z: -30 },
    velocity: { x: 0, y: 0, z: 0.4 },
    radius: 1,
    alpha: 1,
  };
  createSights({ glow }, findGame('space').rules)(ORIGIN, [body], A_SECOND);
  return glows.filter(({ alpha }) => alpha > 0);
}

test('a near and a far reticle react to a target in line, and to nothing else', () => {
  const reticles = (kind, x) =>
    glowsFor(kind, x).filter(({ picture }) => /sight|cross/.test(picture));
  const idle = reticles('meteor', 5);
  expect(idle).toHaveLength(2);
  expect(idle[0].z).toBeGreaterThan(idle[1].z);
  reticles('meteor', 1).forEach(({ tint }, i) => expect(tint).not.toBe(idle[i].tint));
  for (const kind of ['alienBolt', 'planet', 'health'])
    expect(reticles(kind, 0), kind).toEqual(idle);
});

test('only a hazard on course to hit gets a warning', () => {
  const isWarned = (kind, x) => glowsFor(kind, x).some(({ tint }) => tint === DANGER);
  expect([isWarned('meteor', 1.5), isWarned('meteor', 2.5), isWarned('shield', 0)]).toEqual([
    true,
    false,
    false,
  ]);
});

test('the ship is read from its OBJ file, and every material glows', () => {
  expect(SHIP_PARTS.map(({ name }) => name)).toEqual(expect.arrayContaining(['hull', 'engine']));
  for (const { name, vertices, emissive } of SHIP_PARTS) {
    expect(vertices.length, name).toBeGreaterThan(0);
    expect(vertices.length % 9, name).toBe(0);
    expect(emissive, name).toBeGreaterThan(0);
  }
});

test.each([-1, 0, 1])('steered %i, the ship banks that way with its light ahead', (x) => {
  const [model, light] = [recorder(), recorder()];
  const space = {
    createGeometry: () => ({}),
    addMesh: () => recorder().object,
    addContainer: () => model.object,
    addLight: () => light.object,
  };
  const { world, run } = new Simulation(findGame('space'));
  run.step({ x });
  const painter = { space, glow() {}, streak() {} };
  new ShipView(painter, world, SKINS.ship[0], { turnInSpace: (point) => point }, 120).draw(
    ORIGIN,
    0,
    A_SECOND,
  );
  // A roll to the right is clockwise, and so negative.
  expect(model.calls.setRotation[2]).toBeCloseTo(-0.7 * x, 2);
  expect(light.calls.setPosition[2]).toBeLessThan(0);
});

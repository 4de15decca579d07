import { describe, expect, test } from 'vitest';
import { createRun, type Run } from '#index';
import { byId, ofKind, player, steps } from '../../support/runs.ts';
import {
  aloft,
  armed,
  bring,
  cameraY,
  fall,
  fly,
  hovering,
  ids,
  landOn,
  moveFox,
  only,
  put,
  ram,
  riseOf,
  rules,
  SHOWN_TICKS,
  stats,
  types,
  until,
} from './setup.ts';

function collect(run: Run, kind: string) {
  put(run, kind);
  return fly(run, 1);
}

test('a spring throws higher than a hop, and a trampoline higher still', () => {
  const [hop, spring, trampoline] = ['normalPlatform', 'spring', 'trampoline'].map((kind) => {
    const { run } = aloft();
    landOn(run, kind);
    return riseOf(run);
  });
  expect(spring).toBeGreaterThan(1.5 * hop);
  expect(trampoline).toBeGreaterThan(spring);
});

test('spring shoes make a few hops higher, and are not worn by a spring', () => {
  const { run } = aloft();
  const { bounce, hops } = rules.shoes;
  const launch = (kind: string) => (run.remove(landOn(run, kind)), -player(run).vy);
  collect(run, 'shoes');
  expect(launch('spring')).toBe(rules.spring.bounce);
  const launches = Array.from({ length: hops + 1 }, () => launch('normalPlatform'));
  expect(launches).toEqual([...Array(hops).fill(bounce), rules.platform.bounce]);
  expect(bounce).toBeGreaterThan(rules.platform.bounce);
});

test.each(['propeller', 'jetpack'] as const)(
  'a %s flies steadily, can be steered, and ends',
  (gear) => {
    const { run } = aloft();
    const { speed, ticks } = rules[gear];
    collect(run, gear);
    const { x, y } = player(run);
    steps(run, 20, { x: 1 });
    expect(player(run)).toMatchObject({ gear, y: expect.closeTo(y - 20 * speed) });
    expect(player(run).x).toBeGreaterThan(x + 50);
    until(run, 'flightEnded');
    expect(player(run).y).toBeCloseTo(y - ticks * speed);
    expect(player(run).gear).toBeUndefined();
  },
);

test('a jetpack goes further than a propeller', () => {
  const [propeller, jetpack] = ['propeller', 'jetpack'].map((gear) => {
    const { run } = aloft();
    collect(run, gear);
    run.step();
    return riseOf(run);
  });
  expect(jetpack).toBeGreaterThan(propeller);
});

test('a shield takes one hit in place of a heart and the chain, and two are no better', () => {
  const { run } = hovering();
  const [first, second] = armed(run, 'prickle', 2);
  expect(types(collect(run, 'shield'))).toContain('shieldRaised');
  collect(run, 'shield');
  run.editStats({ chain: 3 });
  expect(types(ram(run, first))).toContain('shieldLost');
  expect(stats(run)).toMatchObject({ hearts: 3, chain: 3 });
  steps(run, rules.hearts.safeTicks);
  ram(run, second);
  expect(stats(run).hearts).toBe(2);
});

test('a heart adds one, up to 5', () => {
  const { run } = hovering();
  expect([1, 2, 3].map(() => (collect(run, 'heart'), stats(run).hearts))).toEqual([4, 5, 5]);
});

test.each(['star', 'bigStar'] as const)('a %s pays once, times the chain', (kind) => {
  const { run } = hovering();
  run.editStats({ chain: 3 });
  const events = [...collect(run, kind), ...fly(run, 5)];
  expect(only(events, 'scored')).toMatchObject([
    { amount: 3 * rules.points.deeds.collected[kind] },
  ]);
});

describe('no boost throws the fox into what it could not see:', () => {
  const boosts = {
    spring: (run: Run) => landOn(run, 'spring'),
    trampoline: (run: Run) => landOn(run, 'trampoline'),
    shoes: (run: Run) => (collect(run, 'shoes'), landOn(run, 'normalPlatform')),
    propeller: (run: Run) => collect(run, 'propeller'),
    jetpack: (run: Run) => collect(run, 'jetpack'),
    stomp: (run: Run) => (put(run, 'grub', 0, 60), until(run, 'stomped')),
    balloon: (run: Run) => (fall(run), until(run, 'hit')),
  };

  test.each(Object.keys(boosts))(
    'a %s is safe to its top, under a column of black holes',
    (name) => {
      const { run } = aloft();
      const [waiting] = armed(run, 'blackHole');
      moveFox(run, { y: rules.view.foxHeadroom, vy: 0 });
      boosts[name](run);
      // One can harm already, and the rest come into view as the tower's own do.
      bring(run, waiting, 0, -60);
      let nextY = player(run).y - 100;
      const shownFor = new Map([[waiting, SHOWN_TICKS]]);
      let [hit, peakedAt] = [undefined, Infinity];
      for (let i = 0; i < 600 && !hit; i++) {
        for (; nextY > cameraY(run) - rules.buildAheadPixels; nextY -= 40)
          put(run, 'blackHole', 0, 0, { y: nextY });
        const top = cameraY(run);
        for (const { id, y } of ofKind(run, 'blackHole')) {
          if (y > top) shownFor.set(id, (shownFor.get(id) ?? 0) + 1);
        }
        [hit] = only(fly(run, 1), 'hit');
        const { vy, gear } = player(run);
        if (vy >= 0 && !gear) peakedAt = Math.min(peakedAt, run.state().tick);
      }
      expect(hit.kind).toBe('blackHole');
      expect(hit.tick - peakedAt).toBeGreaterThanOrEqual(rules.boost.graceTicks);
      expect(shownFor.get(hit.id)).toBeGreaterThanOrEqual(SHOWN_TICKS);
    },
  );

  test.each(Object.keys(boosts))('a %s smashes a monster in its way', (name) => {
    const { run } = aloft();
    const [id] = armed(run, 'prickle');
    moveFox(run, { y: rules.view.foxHeadroom, vy: 0 });
    boosts[name](run);
    bring(run, id, 0, -100);
    const events = fly(run, 30);
    expect(ids(only(events, 'smashed'))).toEqual([id]);
    expect(only(events, 'hit')).toEqual([]);
    expect(byId(run, id)).toBeUndefined();
  });
});

test('a star that has glided to rest below the view is removed', () => {
  const run = createRun('jump-overdrive', { rulesVersion: 1 });
  const star = run.spawn('star', { x: 100, y: 2000, vy: -1e-9 });
  run.step();
  expect(run.state().entities.map(({ id }) => id)).not.toContain(star);
});

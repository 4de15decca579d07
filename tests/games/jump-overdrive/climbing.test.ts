import { describe, expect, test } from 'vitest';
import { Climate } from '#games/jump-overdrive/sim/components';
import type { Run } from '#index';
import { ofKind, player, steps } from '../../support/runs.ts';
import {
  aloft,
  armed,
  bare,
  cameraY,
  fly,
  HEIGHT,
  hintsShown,
  hovering,
  landOn,
  moveFox,
  only,
  put,
  ram,
  riseOf,
  rules,
  score,
  simulate,
  stats,
  until,
  WIDTH,
  stagePlans,
} from './setup.ts';

const speeds = (run: Run, ticks: number, x: number) =>
  Array.from({ length: ticks }, () => (run.step({ x }), player(run).vx));

describe('steering', () => {
  test.each([-1, 1])('toward %i reaches 6 px a tick in 10 ticks, and stops in 8', (x) => {
    const { run } = hovering();
    const gaining = speeds(run, 15, x).map((vx) => vx * x);
    expect(gaining.findIndex((speed) => speed > 6 - 1e-9) + 1).toBe(10);
    expect(gaining.at(-1)).toBe(6);
    expect(speeds(run, 12, 0).indexOf(0) + 1).toBe(8);
  });

  test('off one side comes in at the other', () => {
    const { run } = hovering();
    moveFox(run, { x: WIDTH - 10 });
    const travelled = speeds(run, 12, 1).reduce((a, b) => a + b);
    expect(player(run).x).toBeCloseTo(travelled - 10);
  });
});

describe('the view', () => {
  test('is 422 x 750, with the floor along its bottom', () => {
    expect([WIDTH, HEIGHT]).toEqual([422, 750]);
    const [floor] = ofKind(simulate().run, 'floor');
    expect(floor).toMatchObject({ x: 211, y: 750 - rules.platform.height / 2 });
  });

  test('follows the fox up, never comes down, and drops what it leaves behind', () => {
    const { run } = aloft();
    landOn(run, 'spring');
    riseOf(run);
    const top = cameraY(run);
    expect(player(run).y - top).toBeCloseTo(rules.view.foxHeadroom);
    steps(run, 20);
    expect(cameraY(run)).toBe(top);
    expect(ofKind(run, 'floor')).toEqual([]);
  });
});

describe('height', () => {
  const lifts = {
    hop: (run: Run) => landOn(run, 'normalPlatform'),
    spring: (run: Run) => landOn(run, 'spring'),
    trampoline: (run: Run) => landOn(run, 'trampoline'),
    propeller: (run: Run) => (put(run, 'propeller'), steps(run, 2)),
    jetpack: (run: Run) => (put(run, 'jetpack'), steps(run, 2)),
  };
  function pay(lift: (run: Run) => void, figures = {}) {
    const { run } = aloft('chain', 'stages');
    run.editStats(figures);
    const before = score(run);
    lift(run);
    riseOf(run);
    return { points: score(run) - before, pixels: -cameraY(run) };
  }

  test.each(Object.keys(lifts))('pays the same for each pixel by %s', (name) => {
    const { points, pixels } = pay(lifts[name]);
    expect(pixels).toBeGreaterThan(100);
    expect(Math.abs(points / rules.points.step - pixels / rules.progress.step)).toBeLessThan(1);
  });

  test('pays more for higher, whatever the way up', () => {
    const all = Object.values(lifts)
      .map((lift) => pay(lift))
      .toSorted((a, b) => a.pixels - b.pixels);
    all.slice(1).forEach(({ points }, i) => expect(points).toBeGreaterThan(all[i].points));
  });

  test("is multiplied by the chain and by the stage's number, up to 3", () => {
    const { points } = pay(lifts.spring);
    expect(pay(lifts.spring, { chain: 5 }).points).toBe(5 * points);
    expect(pay(lifts.spring, { stage: 2 }).points).toBe(2 * points);
    expect(pay(lifts.spring, { stage: 7 }).points).toBe(3 * points);
  });
});

describe('the chain', () => {
  const [first, second] = rules.chain.eventsPerLevel;
  function climb(run: Run, landings: number) {
    for (let i = 0; i < landings; i++) {
      moveFox(run, { y: player(run).y - 80 });
      landOn(run, 'normalPlatform');
    }
  }

  test('is built by ever higher landings', () => {
    const { run } = aloft();
    const levels = Array.from({ length: first + second }, () => (climb(run, 1), stats(run).chain));
    expect([levels.indexOf(2) + 1, levels.indexOf(3) + 1]).toEqual([first, first + second]);
  });

  test('gains nothing from a landing that is no higher, and falls a level in 3 s', () => {
    const { run } = aloft();
    climb(run, first + second);
    const { tick } = run.state();
    const events = fly(run, 200);
    expect(only(events, 'bounced').length).toBeGreaterThan(1);
    expect(only(events, 'climbed')).toEqual([]);
    expect(only(events, 'chainDown')).toMatchObject([{ tick: tick + 180, amount: 2 }]);
  });

  test('goes only so far by landings, and on to 8 by stars', () => {
    const { run } = aloft();
    const deeds = rules.chain.eventsPerLevel.reduce((a, b) => a + b);
    climb(run, deeds);
    expect(stats(run).chain).toBe(rules.chain.highestLevelByEvent.climbed);
    expect(stats(run).chain).toBeLessThan(8);
    for (let i = 0; i < deeds; i++) put(run, 'star');
    run.step();
    expect(stats(run).chain).toBe(8);
  });

  test('above the reach of landings is not kept up by them', () => {
    const { run } = aloft();
    const { climbed } = rules.chain.highestLevelByEvent;
    run.editStats({ chain: climbed + 1 });
    const { tick } = run.state();
    while (run.state().tick < tick + 200) climb(run, 1);
    expect(stats(run).chain).toBe(climbed);
  });

  test('is kept up by a flight, which has no landings', () => {
    const { run } = aloft();
    put(run, 'jetpack');
    expect(only(fly(run, rules.jetpack.ticks), 'climbed').length).toBeGreaterThan(1);
  });

  test('is reset by a hit', () => {
    const { run } = hovering();
    const [id] = armed(run, 'prickle');
    run.editStats({ chain: 6 });
    ram(run, id);
    expect(stats(run)).toMatchObject({ chain: 1, hearts: 2 });
  });
});

describe('bouncing on the spot', () => {
  test.each(['normalPlatform', 'spring', 'trampoline'])('on a %s pays only once', (kind) => {
    // A camera that followed would leave a spring behind.
    const { run } = aloft('camera', 'rescue');
    landOn(run, kind);
    until(run, 'bounced');
    const before = score(run);
    const events = fly(run, 420);
    expect(only(events, 'bounced').length).toBeGreaterThan(2);
    expect([score(run), stats(run).chain]).toEqual([before, 1]);
  });
});

describe("a stage's condition", () => {
  const withCondition = (condition) =>
    stagePlans.findIndex(({ conditions }) => conditions.includes(condition)) + 1;
  function inStage(stage: number) {
    const { run } = bare({ stage, off: ['ink', 'hearts'] });
    until(run, 'bounced');
    return run;
  }

  test('is new in each of the second, third and fourth stages', () => {
    expect(['wind', 'darkness', 'lowGravity'].map(withCondition)).toEqual([2, 3, 4]);
  });

  test('wind carries the fox one way and then the other, far slower than it steers', () => {
    const drifts = (stage: number) => {
      const run = inStage(stage);
      return Array.from({ length: rules.climate.wind.periodTicks }, () => {
        moveFox(run, { x: 200 });
        run.step();
        expect(player(run).x - 200).toBeCloseTo(Number(player(run).wind));
        return player(run).x - 200;
      });
    };
    const blown = drifts(withCondition('wind'));
    expect(Math.max(...blown)).toBeCloseTo(rules.climate.wind.speed);
    expect(Math.min(...blown)).toBeCloseTo(-rules.climate.wind.speed);
    expect(Math.max(...blown)).toBeLessThan(rules.player.topSpeed / 2);
    expect(new Set(drifts(1))).toEqual(new Set([0]));
  });

  test('darkness lasts for its stage alone', () => {
    const { run, world } = bare();
    const night = withCondition('darkness');
    const dark = [night - 1, night, night + 1].map((stage) => {
      run.editStats({ stage });
      steps(run, 2);
      return world.store(Climate).isDark[world.player];
    });
    expect(dark).toEqual([0, 1, 0]);
  });

  test('low gravity makes a hop higher', () => {
    const { gravity, lowGravity } = rules.climate;
    const gain = riseOf(inStage(withCondition('lowGravity'))) / riseOf(inStage(1));
    expect(gain).toBeGreaterThan(1.1);
    expect(gain).toBeCloseTo(gravity / lowGravity, 1);
  });
});

describe('hints', () => {
  test('start with steering, have all shown by 15 s, and stay until used', () => {
    const { run, world } = hovering();
    expect(hintsShown(world)).toEqual(['steer']);
    steps(run, 899);
    expect(hintsShown(world)).toEqual(['steer', 'shoot', 'chain']);
  });

  test('go as each is used, and the next soon follows', () => {
    const { run, world } = hovering();
    const uses = [
      () => fly(run, 1, { x: 1 }),
      () => fly(run, 1, { fire: true }),
      () => (run.editStats({ chain: 8 }), fly(run, 1)),
    ];
    const seen = uses.map((use) => {
      expect(only(use(), 'learned')).toHaveLength(1);
      steps(run, 60);
      return hintsShown(world);
    });
    expect(seen).toEqual([['shoot'], ['chain'], []]);
  });
});

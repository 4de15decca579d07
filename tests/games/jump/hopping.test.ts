import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRunV1 } from '../../support/versions.ts';
import { between, byId, check, eventTypes, player, steps } from '../../support/runs.ts';
import { alone, hover } from './setup.ts';

describe('steering', () => {
  it.each([1, -1])('gains 0.15 a tick and reaches 8 after 54 ticks (way %i)', (x) => {
    const run = alone({});
    expect(hover(run, 1, { x }).x).toBeCloseTo(211 + 0.15 * x, 9);
    expect(hover(run, 52, { x }).vx).toBeCloseTo(7.95 * x, 9);
    expect(hover(run, 1, { x }).vx).toBe(8 * x);
    expect(hover(run, 5, { x }).vx).toBe(8 * x);
  });

  it('loses 0.1 a tick when let go, and 0.25 against the motion', () => {
    expect(hover(alone({ vx: 4 }), 1).vx).toBeCloseTo(3.9, 9);
    expect(hover(alone({ vx: 4 }), 1, { x: -1 }).vx).toBeCloseTo(3.75, 9);
  });

  it('scales the push with a part-tilted stick', () => {
    expect(hover(alone({}), 10, { x: 0.5 }).vx).toBeCloseTo(0.75, 1);
  });

  it('stops dead after any tap', () => {
    const tap = fc.property(fc.integer({ min: 1, max: 70 }), between(-1, 1), (ticks, x) => {
      const run = alone({});
      const { vx } = hover(run, ticks, { x });
      const stopped = hover(run, Math.ceil(Math.abs(vx) / 0.1));
      expect(stopped.vx).toBe(0);
      expect(hover(run, 3).x).toBe(stopped.x);
    });
    check(tap, 60);
  });

  it('wraps the centre both ways', () => {
    expect(hover(alone({ x: 420, vx: 8 }), 1, { x: 1 }).x).toBe(6);
    expect(hover(alone({ x: 2, vx: -8 }), 1, { x: -1 }).x).toBe(416);
  });

  it('ignores fire and the vertical axis', () => {
    const [idle, busy] = [createRunV1('jump'), createRunV1('jump')];
    steps(idle, 100);
    steps(busy, 100, { fire: true, y: -1 });
    expect(busy.hash()).toBe(idle.hash());
  });
});

describe('landing', () => {
  /** One tick over a platform whose top is at 450. */
  function meet(kind, feet, vy, x = 211, platformX = 211) {
    const run = alone({ x, y: feet - 20, vy });
    const id = run.spawn(kind, { x: platformX, y: kind === 'spring' ? 457 : 458.5 });
    run.step();
    return { run, id, hopper: player(run), landed: eventTypes(run).includes('bounced') };
  }

  it('moves before gravity adds 0.2', () => {
    const run = alone({ vy: 3 });
    run.step();
    expect(player(run)).toMatchObject({ y: 403, vy: 3.2 });
  });

  describe.each([0, -1_000_000])('with the view at %i', (cameraY) => {
    it.each([
      ['normalPlatform', 17, 8, 164, 40],
      ['movingPlatform', 17, 8, 164, 40],
      ['vanishingPlatform', 17, 8, 164, 40],
      ['floor', 17, 8, 164, 40],
      ['spring', 14, 16, 648, 80],
    ])(
      'a %s, %i px thick, gives a speed of %i and %i px in %i ticks',
      (kind, thick, speed, rise, ticks) => {
        const run = alone({ y: cameraY + 428, vy: 5 }, cameraY);
        const id = run.spawn(kind, { x: 211, y: cameraY + 450 + thick / 2 });
        run.step();
        expect(player(run)).toMatchObject({ y: cameraY + 430, vy: -speed });
        expect(run.state().events[0]).toMatchObject({ type: 'bounced', id, amount: speed });
        steps(run, ticks);
        expect(player(run).vy).toBe(0);
        expect(cameraY + 430 - player(run).y).toBeCloseTo(rise, 6);
      },
    );
  });

  it.each([
    ['normalPlatform', 47.5],
    ['spring', 25.5],
  ])('feet 25 px wide reach a %s from %f px', (kind, reach) => {
    for (const side of [-1, 1]) {
      expect(meet(kind, 448, 5, 211 + side * (reach - 0.1)).landed).toBe(true);
      expect(meet(kind, 448, 5, 211 + side * (reach + 0.1)).landed).toBe(false);
    }
  });

  it('lands across the seam', () => {
    expect(meet('normalPlatform', 448, 5, 415, 35).landed).toBe(true);
    expect(meet('normalPlatform', 448, 5, 7, 387).landed).toBe(true);
    expect(meet('normalPlatform', 448, 5, 405, 35).landed).toBe(false);
  });

  it('passes up through a platform, but lands if the feet peak inside it', () => {
    expect(meet('normalPlatform', 460, -5).landed).toBe(false);
    expect(meet('normalPlatform', 466.9, 0).hopper).toMatchObject({ y: 430, vy: -8 });
    expect(meet('normalPlatform', 467.1, 0).landed).toBe(false);
    expect(meet('normalPlatform', 449, 0.5).landed).toBe(false);
  });

  it.each([
    [3, true],
    [4, false],
  ])('a bounce reaches %i rows up: %s', (rows, reaches) => {
    const { run } = meet('normalPlatform', 448, 5);
    const id = run.spawn('normalPlatform', { x: 211, y: 458.5 - rows * 55.2 });
    steps(run, 41);
    expect(run.state().events.some((event) => event.id === id)).toBe(reaches);
  });

  it('misses no platform at any falling speed', () => {
    check(
      fc.property(between(-1, 5), between(0.01, 0.99), (power, share) => {
        const speed = 10 ** power;
        const run = alone({ y: 430 - share * speed, vy: speed });
        run.spawn('normalPlatform', { x: 211, y: 513.7 });
        run.spawn('normalPlatform', { x: 211, y: 458.5 });
        run.step();
        expect(player(run)).toMatchObject({ y: 430, vy: -8 });
      }),
    );
  });

  it('keeps a normal platform, and takes a vanishing one after its bounce', () => {
    const [normal, vanishing] = [meet('normalPlatform', 448, 5), meet('vanishingPlatform', 448, 5)];
    expect(byId(normal.run, normal.id)).toMatchObject({ x: 211, y: 458.5 });
    expect(eventTypes(vanishing.run)).toEqual(['bounced', 'vanished']);
    expect(byId(vanishing.run, vanishing.id)).toBeUndefined();
  });

  it('falls through a breakable platform, which breaks only from above', () => {
    const { run, id, hopper } = meet('breakablePlatform', 448, 5);
    expect(hopper).toMatchObject({ y: 433, vy: 5.2 });
    expect(eventTypes(run)).toEqual(['broke']);
    expect(byId(run, id)).toBeUndefined();
    expect(eventTypes(meet('breakablePlatform', 460, -5).run)).toEqual([]);
  });
});

describe('the camera and the score', () => {
  it('rises with the player above the middle, for 1 point a tick, and never descends', () => {
    const run = alone({ y: 276, vy: -8 });
    steps(run, 40);
    expect(run.state().stats).toEqual({ score: 40, cameraY: expect.closeTo(-164, 9) });
    steps(run, 20);
    expect(run.state().stats).toEqual({ score: 40, cameraY: expect.closeTo(-164, 9) });
  });

  it('gives nothing for bouncing on the spot', () => {
    const run = alone({ y: 378, vy: 5 });
    run.spawn('normalPlatform', { x: 211, y: 408.5 });
    steps(run, 60);
    const { stats } = run.state();
    expect(stats.score).toBeGreaterThan(0);
    steps(run, 2000);
    expect(run.state()).toMatchObject({ status: 'playing', stats });
  });

  it('loses the run once the player is wholly below the view, after a second of falling', () => {
    const run = alone({ y: 571.9 });
    run.step();
    expect(run.state().status).toBe('playing');
    run.step();
    expect(eventTypes(run)).toEqual(['died']);
    steps(run, 59);
    expect(run.state().status).toBe('dying');
    expect(player(run).y).toBeGreaterThan(900);
    run.step();
    expect(run.state().status).toBe('over');
  });
});

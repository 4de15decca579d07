import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRunV1 } from '../../support/versions.ts';
import { between, byId, check, harvest, ofKind, player, steps } from '../../support/runs.ts';

describe('the rocket', () => {
  test('starts alone and at rest in the centre', () => {
    expect(createRunV1('asteroids').state().entities).toMatchObject([
      { kind: 'player', x: 640, y: 360, vx: 0, vy: 0 },
    ]);
  });

  const directions = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));
  test.each(directions.filter(({ x, y }) => x || y))('flies 300 px/s along $x, $y', (input) => {
    const run = createRunV1('asteroids');
    steps(run, 30, input);
    const { x, y } = player(run);
    const distance = 150 / Math.hypot(input.x, input.y);
    expect(x).toBeCloseTo(640 + input.x * distance);
    expect(y).toBeCloseTo(360 + input.y * distance);
    run.step();
    expect(player(run)).toMatchObject({ x, y, vx: 0, vy: 0 });
  });

  test.each([
    [{ x: 40, y: 40 }, -1, { x: 31, y: 31 }],
    [{ x: 1240, y: 680 }, 1, { x: 1249, y: 689 }],
  ])('stays wholly on the board from %o', (start, way, end) => {
    const run = createRunV1('asteroids');
    run.edit(player(run).id, start);
    steps(run, 20, { x: way, y: way });
    expect(player(run)).toMatchObject(end);
  });

  test('does not shoot', () => {
    const [firing, idle] = [createRunV1('asteroids'), createRunV1('asteroids')];
    steps(firing, 60, { fire: true });
    steps(idle, 60);
    expect(firing.state()).toEqual(idle.state());
  });
});

describe('asteroids', () => {
  test.each([
    ['easy', 60, 70, 10],
    ['medium', 48, 210, 20],
    [undefined, 48, 210, 20],
    ['hard', 36, 350, 30],
  ] as const)('on %s come every %i ticks at %i px/s', (difficulty, every, speed, danger) => {
    const run = createRunV1('asteroids', { difficulty });
    expect(run.state().stats).toEqual({ score: 0, level: 1, danger, shielded: false });
    const rocks = harvest(run, 4 * every, ['asteroid']);
    expect(rocks.map(({ tick }) => tick)).toEqual([every, 2 * every, 3 * every, 4 * every]);
    for (const { vx, vy } of rocks) expect(Math.hypot(vx, vy) * 60).toBeCloseTo(speed);
  });

  test('start half a second outside any edge and aim at any point of the opposite one', () => {
    const run = createRunV1('asteroids', { seed: 3 });
    const routes = new Set();
    for (let i = 0; i < 300; i++) {
      const { id, x, y, vx, vy } = byId(run, run.spawn('asteroid'))!;
      run.remove(id);
      const views = [
        { edge: 'left', out: -x, inward: vx, at: y, along: vy, depth: 1280, span: 720 },
        { edge: 'right', out: x - 1280, inward: -vx, at: y, along: vy, depth: 1280, span: 720 },
        { edge: 'top', out: -y, inward: vy, at: x, along: vx, depth: 720, span: 1280 },
        { edge: 'bottom', out: y - 720, inward: -vy, at: x, along: vx, depth: 720, span: 1280 },
      ].filter(({ out, inward }) => inward > 0 && Math.abs((out - 31) / inward - 30) < 1e-6);
      expect(views).toHaveLength(1);
      const { edge, out, inward, at, along, depth, span } = views[0];
      const halves = [out, out + depth].map((far) =>
        Math.floor((2 * (at + (along * far) / inward)) / span),
      );
      for (const half of halves) expect([0, 1]).toContain(half);
      routes.add(`${edge} ${halves.join()}`);
    }
    expect(routes.size).toBe(16);
  });

  test('fly straight, and through each other', () => {
    const run = createRunV1('asteroids');
    const a = run.spawn('asteroid', { x: 100, y: 100, vx: 5, vy: 1 });
    const b = run.spawn('asteroid', { x: 300, y: 100, vx: -5, vy: 1 });
    steps(run, 40);
    expect(byId(run, a)).toMatchObject({ x: 300, y: 140, vx: 5, vy: 1 });
    expect(byId(run, b)).toMatchObject({ x: 100, y: 140, vx: -5, vy: 1 });
  });

  test.each([
    { x: 1280, y: 100, vx: 10, vy: 0 },
    { x: 0, y: 100, vx: -10, vy: 0 },
    { x: 100, y: 720, vx: 0, vy: 10 },
    { x: 100, y: 0, vx: 0, vy: -10 },
  ])('are removed once wholly outside, but not on the way in: %o', ({ x, y, vx, vy }) => {
    const run = createRunV1('asteroids');
    const leaving = run.spawn('asteroid', { x, y, vx, vy });
    const coming = run.spawn('asteroid', { x: x + 20 * vx, y: y + 20 * vy, vx: -vx, vy: -vy });
    steps(run, 3);
    expect(ofKind(run, 'asteroid').map(({ id }) => id)).toEqual([leaving, coming]);
    run.step();
    expect(ofKind(run, 'asteroid').map(({ id }) => id)).toEqual([coming]);
  });
});

describe('hitboxes', () => {
  test.each(['player', 'asteroid', 'portal', 'shield'])('a %s is at most 62 px across', (kind) => {
    const run = createRunV1('asteroids');
    const { radius } = byId(run, run.spawn(kind))!;
    expect(radius).toBeLessThanOrEqual(31);
    expect(radius).toBeGreaterThan(20);
  });

  /** Sends an asteroid past the rocket, `gap` pixels wide of touching, within one tick. */
  function statusAfterPass(angle: number, speed: number, share: number, gap: number) {
    const run = createRunV1('asteroids');
    const id = run.spawn('asteroid');
    const aside = player(run).radius! + byId(run, id)!.radius! + gap;
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const x = 640 - dx * speed * share - dy * aside;
    const y = 360 - dy * speed * share + dx * aside;
    run.edit(id, { x, y, vx: dx * speed, vy: dy * speed });
    run.step();
    return run.state().status;
  }
  const angles = between(0, 2 * Math.PI);
  const speeds = between(0, 13).map((exponent) => 10 ** exponent);

  test('an asteroid at any speed cannot pass through the rocket', () => {
    check(
      fc.property(angles, speeds, between(0, 1), between(-90, -0.1), (...pass) => {
        expect(statusAfterPass(...pass)).toBe('dying');
      }),
    );
  });

  test('a near miss at any speed is a miss', () => {
    check(
      fc.property(angles, speeds, between(0, 1), between(0.1, 3), (...pass) => {
        expect(statusAfterPass(...pass)).toBe('playing');
      }),
    );
  });

  test.each([1e20, 1e160, 1e308])('an asteroid that crosses at %d px a tick hits', (vx) => {
    const run = createRunV1('asteroids');
    run.spawn('asteroid', { x: 0, y: 360, vx, vy: 0 });
    run.step();
    expect(run.state().status).toBe('dying');
  });
});

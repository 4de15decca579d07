import { describe, expect, test } from 'vitest';
import { armed, fly, only, stats, until } from '../../support/overdrive.ts';
import { byId, ofKind } from '../../support/runs.ts';
import { botsPlay, bringTo, seats, setHearts, startTwo } from '../../support/two-players.ts';

// What each game adds for two.

test.each([
  [200, 1],
  [300, 0],
])('in the belt, rockets %i apart cut %i rocks between them', (apart, cuts) => {
  const { run } = startTwo('asteroids-overdrive', { off: ['stages'] });
  bringTo(run, 0, seats(run)[1].id, apart);
  const [between, beside] = armed(run, 'pebble', 2);
  bringTo(run, 0, between, apart / 2, 5);
  bringTo(run, 0, beside, apart / 2, 80);
  const events = fly(run, 90);
  expect([only(events, 'cut').length, only(events, 'smashed').length]).toEqual([cuts, cuts]);
  expect(byId(run, beside)).toBeDefined();
});

describe('in the tower', () => {
  function climbed() {
    const simulation = startTwo('jump-overdrive');
    botsPlay(simulation, 400);
    fly(simulation.run, 1);
    return simulation;
  }
  const drop = (run, seat) => run.edit(seats(run)[seat].id, { y: stats(run).cameraY + 800, vy: 5 });

  test("a fox bounces high off the other's head, who goes on as before", () => {
    const { run } = startTwo('jump-overdrive');
    for (const { id, kind } of run.state().entities) if (kind.endsWith('Platform')) run.remove(id);
    until(run, 'bounced');
    const undisturbed = run.clone();
    bringTo(run, 0, seats(run)[1].id, 10, -90);
    run.edit(seats(run)[1].id, { vy: 2 });
    const [bounce] = only(fly(run, 10), 'headBounced');
    fly(undisturbed, 10);
    expect(bounce).toMatchObject({ seat: 1, id: seats(run)[0].id });
    expect(seats(run)[1].vy).toBeLessThan(-11);
    expect(seats(run)[0]).toEqual(seats(undisturbed)[0]);
  });

  test.each([0, 1])('the view follows seat %i when it is higher', (seat) => {
    const { run } = startTwo('jump-overdrive');
    run.edit(seats(run)[seat].id, { y: 280, vy: 0 });
    run.step();
    expect(stats(run).cameraY).toBeCloseTo(-20);
  });

  test('one who falls behind is carried back by the balloon, for a heart', () => {
    const { run } = startTwo('jump-overdrive');
    run.edit(seats(run)[0].id, { y: 100, vy: 0 });
    expect(until(run, 'hit', 5).seat).toBe(1);
    expect(seats(run)[1]).toMatchObject({ hearts: 2, gear: 'balloon' });
    expect(until(run, 'rescued').seat).toBe(1);
  });

  test("the other's jetpack costs no heart, and the balloon keeps up with it", () => {
    const { run } = startTwo('jump-overdrive', { off: ['hearts'] });
    bringTo(run, 0, run.spawn('jetpack'));
    const events = fly(run, 125);
    expect(only(events, 'sank')[0]).toMatchObject({ seat: 1 });
    expect(only(events, 'hit')).toEqual([]);
    expect(seats(run)[1].y - stats(run).cameraY).toBeLessThan(750);
  });

  test('a beacon floats up into reach, and its fox comes back on a cloud', () => {
    const simulation = climbed();
    const { run } = simulation;
    simulation.switchSystem('keeping-up', false);
    fly(run, 100);
    setHearts(simulation, 1, 1);
    drop(run, 1);
    until(run, 'died', 5);
    run.edit(seats(run)[0].id, {
      x: (seats(run)[1].x + 211) % 422,
      y: stats(run).cameraY + 400,
      vy: -8,
    });
    fly(run, 35);
    const [beacon] = ofKind(run, 'beacon');
    expect(beacon.y - stats(run).cameraY).toBeCloseTo(390);
    run.edit(seats(run)[0].id, { x: beacon.x + 30, y: beacon.y });
    until(run, 'revived', 2);
    const { x, y } = seats(run)[1];
    expect(ofKind(run, 'cloudPlatform').at(-1)).toMatchObject({ x, y: y + 28.5 });
  });

  test('each fox has its own acorns', () => {
    const { run } = startTwo('jump-overdrive');
    const shots = only(fly(run, 2, [{ fire: true }, { fire: true }]), 'fired');
    expect(shots.map(({ seat }) => seat)).toEqual([0, 1]);
  });
});

describe('in Space', () => {
  function withTarget() {
    const { run } = startTwo('space-overdrive', { off: ['stages', 'gun', 'gunnery'] });
    for (const { id, seat } of seats(run)) run.edit(id, { x: seat - 0.5, y: 0 });
    run.spawn('dart', { x: 0, y: 0 });
    const bystander = run.spawn('dart', { x: 4.5, y: 0 });
    return { run, bystander };
  }

  test('each player has their own locks, and letting go fires only theirs', () => {
    const { run } = withTarget();
    fly(run, 20, [{ fire: true }, { fire: true }]);
    expect(seats(run).map(({ locksHeld }) => locksHeld)).toEqual([1, 1]);
    expect(only(fly(run, 1, [{ fire: true }, {}]), 'salvo')).toMatchObject([
      { seat: 1, amount: 1 },
    ]);
    expect(seats(run).map(({ locksHeld }) => locksHeld)).toEqual([1, 0]);
  });

  test.each([
    [true, 1],
    [false, 0],
  ])(
    'a target that the partner has locked too (%s) bursts, and takes its neighbour',
    (fire, count) => {
      const { run, bystander } = withTarget();
      fly(run, 20, [{ fire: true }, { fire }]);
      const events = fly(run, 40);
      expect(only(events, 'crossed')).toHaveLength(count);
      expect(only(events, 'shattered').filter(({ id }) => id === bystander)).toHaveLength(count);
    },
  );

  test("gems grow only their collector's gun", () => {
    const { run } = startTwo('space-overdrive', { off: ['stages'] });
    for (let i = 0; i < 10; i++) bringTo(run, 1, run.spawn('gem'));
    expect(only(fly(run, 1), 'gunUp')).toMatchObject([{ seat: 1, amount: 2 }]);
    const barrels = only(fly(run, 9), 'fired').map(({ seat, amount }) => [seat, amount]);
    expect(barrels).toEqual([
      [0, 1],
      [1, 2],
    ]);
  });
});

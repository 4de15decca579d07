import { describe, expect, test } from 'vitest';
import { Boss, Shooter } from '#components/overdrive';
import { setPerkLevel } from '#systems/overdrive/perk';
import { startV2 } from '../../support/builds.ts';
import { armed, fly, only, stats, until } from '../../support/overdrive.ts';
import { byId, ofKind } from '../../support/runs.ts';
import { bringTo, knockOut, seats, setHearts, startTwo } from '../../support/two-players.ts';

// The rules that all games have for two, on the belt's board.

const GAME = 'asteroids-overdrive';
const calm = () => startTwo(GAME, { off: ['stages', 'tether'] });
const heartsOf = (run) => seats(run).map(({ hearts }) => hearts);

describe('a player who loses their last heart', () => {
  test.each([0, 1])(
    'leaves a beacon in seat %i, and does nothing until the other touches it',
    (seat) => {
      const simulation = calm();
      const { run, world } = simulation;
      setPerkLevel(world, world.players[seat], 'wingman', 1);
      expect(only(knockOut(simulation, seat), 'died')).toMatchObject([{ seat }]);
      const [beacon] = ofKind(run, 'beacon');
      const gem = run.spawn('gem', { x: beacon.x, y: beacon.y });
      const events = fly(run, 30, [{}, {}].with(seat, { x: 1, fire: true }));
      expect(run.state().status).toBe('playing');
      expect(seats(run)[seat]).toMatchObject({ hearts: 0, x: beacon.x, y: beacon.y });
      expect([only(events, 'dashed'), ofKind(run, 'wingman')]).toEqual([[], []]);
      expect(byId(run, gem)).toBeDefined();

      bringTo(run, seat, seats(run)[1 - seat].id);
      expect(only(fly(run, 1), 'revived')).toMatchObject([{ seat }]);
      expect(heartsOf(run)).toEqual([3, 3].with(seat, 1));
      fly(run, 1, [{}, {}].with(seat, { x: 1 }));
      expect(seats(run)[seat].vx).toBeGreaterThan(0);
      expect([ofKind(run, 'beacon').length, ofKind(run, 'wingman').length]).toEqual([0, 1]);
    },
  );

  test('waits 4 s longer for each beacon to light', () => {
    const simulation = calm();
    const { run } = simulation;
    const waits = [0, 1, 0].map((seat) => {
      knockOut(simulation, seat);
      const { tick } = run.state();
      bringTo(run, seat, seats(run)[1 - seat].id);
      const { tick: back } = until(run, 'revived');
      run.edit(seats(run)[0].id, { x: 300, y: 300 });
      run.edit(seats(run)[1].id, { x: 900, y: 300 });
      return back - tick;
    });
    expect(waits).toEqual([1, 240, 480]);
  });

  test('comes back at the next stage', () => {
    const simulation = calm();
    knockOut(simulation, 0);
    simulation.switchSystem('stages', true);
    fly(simulation.run, 1);
    expect(heartsOf(simulation.run)).toEqual([1, 3]);
  });

  test('ends the run if the other is down too', () => {
    const simulation = calm();
    knockOut(simulation, 0);
    knockOut(simulation, 1);
    expect(simulation.run.state().status).toBe('dying');
    until(simulation.run, 'gameOver');
    expect(stats(simulation.run).hearts).toBe(0);
  });

  test('leaves the other to score and build the chain', () => {
    const simulation = calm();
    const { run } = simulation;
    knockOut(simulation, 0);
    for (const id of armed(run, 'hail', 2)) bringTo(run, 1, id, 0, 55);
    fly(run, 1);
    expect(stats(run)).toMatchObject({ chain: 2, score: 40 });
  });
});

test("a hit takes that player's heart, resets the shared chain, and sets off only their perks", () => {
  const bursts = [0, 1].map((seat) => {
    const { run, world } = calm();
    setPerkLevel(world, world.players[1], 'payback', 1);
    const [rock] = armed(run, 'pebble');
    run.editStats({ chain: 5 });
    bringTo(run, seat, rock);
    const events = fly(run, 1);
    expect([heartsOf(run), stats(run).chain]).toEqual([[3, 3].with(seat, 2), 1]);
    return only(events, 'burst').length;
  });
  expect(bursts).toEqual([0, 1]);
});

test('loot goes to the nearer player, and a heart heals only them', () => {
  const simulation = calm();
  const { run } = simulation;
  bringTo(run, 1, run.spawn('heart'), -50);
  expect(until(run, 'collected').seat).toBe(1);
  expect(heartsOf(run)).toEqual([3, 4]);
});

test('the players pass through each other, even in a dash', () => {
  const { run } = calm();
  const events = fly(run, 40, [
    { x: 1, fire: true },
    { x: -1, fire: true },
  ]);
  const [first, second] = seats(run);
  expect(first.x - 640).toBeCloseTo(640 - second.x);
  expect([first.x > second.x, only(events, 'hit')]).toEqual([true, []]);
});

test.each([
  [200, -1],
  [1000, 1],
])('what aims from x %i picks the nearer player', (x, side) => {
  const simulation = calm();
  const { run } = simulation;
  run.edit(seats(run)[0].id, { x: 100, y: 600 });
  run.edit(seats(run)[1].id, { x: 1180, y: 600 });
  const id = run.spawn('asteroid', { x, y: 200 });
  simulation.setComponent(id, Shooter, true);
  until(run, 'windUp');
  expect(Math.sign(ofKind(run, 'bolt')[0].aimX)).toBe(side);
});

test('a boss has more health for two', () => {
  const [alone, together] = [1, 2].map((players) => {
    const { run, world } = startV2(GAME, { players, off: ['stages'] });
    const boss = world.find(run.spawn('warden'));
    run.step();
    return world.store(Boss).fullHealth[boss];
  });
  expect(together).toBeGreaterThan(1.4 * alone);
});

describe('an offer', () => {
  function offered() {
    const simulation = startTwo(GAME, { off: ['hearts'] });
    const { run, world } = simulation;
    for (const id of ['magnet', 'arc', 'slim', 'blast', 'reach'])
      setPerkLevel(world, world.players[1], id, 1);
    run.edit(seats(run)[0].id, { x: 30, y: 690 });
    run.edit(seats(run)[1].id, { x: 1250, y: 690 });
    while (ofKind(run, 'portal').length === 0) fly(run, 30);
    fly(run, 60);
    const gatesOf = (seat) => ofKind(run, 'portal').filter((gate) => gate.seat === seat);
    const take = (seat, index) => {
      const gate = gatesOf(seat)[index];
      run.edit(seats(run)[seat].id, { x: gate.x, y: gate.y });
      fly(run, 2);
      return gate.perk;
    };
    return { simulation, run, gatesOf, take };
  }

  test("is dealt for each player's own build, and the stage waits for both picks", () => {
    const { run, gatesOf, take } = offered();
    expect(gatesOf(0)).toHaveLength(3);
    for (const { perk } of gatesOf(1)) expect(seats(run)[1].perks).toContain(perk);
    const first = take(0, 1);
    expect([seats(run)[0].build, gatesOf(1).length, stats(run).stage]).toEqual([
      `${first}:1`,
      3,
      1,
    ]);
    const second = take(1, 1);
    expect(seats(run)[1].build).toContain(`${second}:2`);
    expect(stats(run).stage).toBe(2);
  });

  test('differs between two players who hold the same', () => {
    const { world } = calm();
    const [first, second] = world.players.map((player) =>
      world.rules.offers.deal(world, player, 0),
    );
    expect(first).not.toEqual(second);
  });

  test('gives a player who dawdles their nearest gate after 4 s', () => {
    const { run, gatesOf, take } = offered();
    const nearest = gatesOf(1)[2].perk;
    take(0, 0);
    const { tick } = run.state();
    expect(until(run, 'perkTaken')).toMatchObject({ seat: 1, tick: tick + 239 });
    expect(seats(run)[1].build).toContain(`${nearest}:2`);
  });

  test('does not wait for a player who is down', () => {
    const { simulation, run, take } = offered();
    simulation.switchSystem('hearts', true);
    knockOut(simulation, 1);
    take(0, 0);
    fly(run, 1);
    expect([stats(run).stage, seats(run)[1].hearts]).toEqual([2, 1]);
    expect(seats(run)[1].build).toContain(':2');
  });
});

test("a Voyage carries each seat's pilot, hearts and build to the next leg, and one who was down", () => {
  const simulation = startTwo('voyage', { pilot2: 'frog' });
  const { run, world } = simulation;
  setPerkLevel(world, world.players[1], 'magnet', 2);
  setHearts(simulation, 0, 0);
  setHearts(simulation, 1, 4);
  run.editStats({ leg: 2 });
  expect(seats(run)).toMatchObject([
    { pilot: 'fox', hearts: 1, build: '' },
    { pilot: 'frog', hearts: 4, build: 'magnet:2' },
  ]);
});

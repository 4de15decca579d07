import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Collider, Pickup, Score } from '#components/index';
import { Dying, Position, Velocity } from '#engine/core-components';
import { Box, Shaped } from '#components/shapes';
import { SeekablePlayback } from '#engine/replay/seekable-playback';
import { Simulation } from '#engine/simulation';
import { KEYFRAME_TICKS, MAX_BYTES, Timeline } from '#engine/timeline';
import { findGame, readReplay } from '#games/index';
import { playReplayTo } from '#index';
import { findLastChange } from '#profiler/past/last-change';
import { matchedBy } from '#profiler/past/matches';
import { HistoryReplayer } from '#profiler/past/history-replayer';
import { TickLog } from '#profiler/past/tick-log';
import { readFileSync } from 'node:fs';
import { pathOf } from '#tools/support/replay-files';
import { SEVEN_GAMES } from '#tools/support/seven-games';
import { check, expectRefusal, steps } from '../support/runs.ts';
import { createRunV1 } from '../support/versions.ts';

const textOf = (game) => readFileSync(pathOf(`${game}-v1.json`), 'utf8');

/** Asteroids with nothing spawning, which never ends. */
function endless(maxBytes?) {
  const game = findGame('asteroids', 1);
  const timeline = new Timeline(
    new Simulation({ ...game, schedule: { ...game.schedule, spawn: [] } }),
    maxBytes,
  );
  return { timeline, simulation: timeline.simulation, run: timeline.simulation.run };
}

test.each(SEVEN_GAMES)('any seek in %s gives the tick as it was, for under 600 ticks', (game) => {
  const rerun = new SeekablePlayback(readReplay(textOf(game)));
  const { timeline, simulation, replay } = rerun;
  const hashes = [simulation.run.hash()];
  while (!rerun.isFinished) hashes.push((rerun.step(), simulation.run.hash()));
  expect(hashes.at(-1)).toBe(replay.hashes.at(-1)[1]);
  // Four hours at this rate.
  expect((timeline.bytes / replay.ticks) * 864_000).toBeLessThan(MAX_BYTES);

  let played;
  simulation.onTick = () => played++;
  const seek = (tick) => {
    played = 0;
    timeline.seek(tick);
    expect([simulation.run.hash(), played < KEYFRAME_TICKS]).toEqual([hashes[tick], true]);
  };
  for (const start of replay.legs ?? []) [start, start - 1].forEach(seek);
  check(fc.property(fc.nat(replay.ticks), seek), 12);
  seek(replay.ticks);
  expect(JSON.parse(simulation.run.replay())).toEqual(JSON.parse(textOf(game)));
});

test('steps, edits, restores and seeks in any order keep to one line of history', () => {
  const action = fc.oneof(
    fc.tuple(fc.constant('step'), fc.nat(700), fc.integer({ min: -1, max: 1 })),
    fc.tuple(fc.constantFrom('seek', 'edit', 'save', 'restore'), fc.nat(1500)),
    fc.tuple(fc.constant('seek'), fc.constantFrom(0, 599, 600, 601)),
  );
  const property = fc.property(fc.array(action, { maxLength: 14 }), (actions) => {
    const { timeline, run } = endless();
    // What each tick should show, and the input that led to it.
    let line = [{ hash: run.hash() }];
    let saved = run.snapshot();
    const cut = () => {
      const { tick } = run.state();
      line = tick < line.length ? line.slice(0, tick) : [];
      line[tick] = { hash: run.hash() };
    };
    for (const [verb, amount, x] of actions) {
      if (verb === 'seek') timeline.seek(amount);
      if (verb === 'save') saved = run.snapshot();
      if (verb === 'edit') run.edit(1, { y: 100 + (amount % 400) });
      if (verb === 'restore') run.restore(saved);
      if (verb === 'edit' || verb === 'restore') cut();
      for (let i = 0; verb === 'step' && i < amount; i++) {
        run.step({ x });
        if (line[timeline.tick]?.x !== x) line.length = timeline.tick;
        line[timeline.tick] = { hash: run.hash(), x };
      }
      expect(run.hash()).toBe(line[timeline.tick].hash);
      expect(timeline.lastTick).toBe(line.length - 1);
    }
    for (const tick of [line.length - 1, timeline.firstTick, line.length - 2]) {
      timeline.seek(tick);
      expect(run.hash()).toBe(line[timeline.tick].hash);
    }
  });
  check(property, 150);
});

test('past its budget it forgets the oldest ticks', () => {
  const { timeline, run } = endless(30_000);
  steps(run, 12_000);
  expect(timeline.bytes).toBeLessThanOrEqual(30_000);
  timeline.seek(0);
  expect(timeline.tick).toBeGreaterThan(6000);
  expect(timeline.tick).toBeLessThan(12_000);
});

test('a tick that a system broke off is undone, and the run still counts', () => {
  const game = findGame('asteroids', 1);
  const fault = { name: 'fault', run: ({ tick }) => tick === 70 && expect.unreachable() };
  const simulation = new Simulation({ ...game, schedule: { ...game.schedule, cleanup: [fault] } });
  const timeline = new Timeline(simulation);
  steps(simulation.run, 69, { x: 1 });
  const before = simulation.run.state();
  expect(() => simulation.step({ x: 1 })).toThrow('"fault" failed on tick 70');
  timeline.seek(timeline.tick);
  expect([simulation.run.state(), simulation.restored]).toEqual([before, false]);
  timeline.seek(68);
  expect(simulation.restored).toBe(true);
});

test('a sealed run refuses changes, and its fork takes them', () => {
  const { timeline, simulation, run } = endless();
  steps(run, 10, { x: 1 });
  simulation.isSealed = true;
  expectRefusal(run, () => run.editStats({ score: 99_999 }), "A finished run can't be changed");
  expectRefusal(run, () => timeline.seek(3), "A finished run can't be changed");
  const fork = timeline.fork();
  fork.seek(3);
  steps(fork.simulation.run, 2);
  expect([fork.lastTick, timeline.lastTick]).toEqual([5, 10]);
});

test('playReplayTo gives a live run at that tick', () => {
  const straight = createRunV1('jump', { seed: 2 });
  steps(straight, 40, { x: 1 });
  const at40 = straight.state();
  steps(straight, 20);
  const run = playReplayTo(straight.replay(), 40);
  expect(run.state()).toEqual(at40);
  steps(run, 20);
  expect(run.replay()).toBe(straight.replay());
  for (const tick of [61, -1, 1.5, '3', undefined]) {
    expect(() => playReplayTo(straight.replay(), tick)).toThrow(
      'The tick must be a whole number from 0 to 60',
    );
  }
});

describe('the past', () => {
  function lastChange(timeline, id, component, field) {
    const search = findLastChange(timeline, { id, component, field });
    for (;;) {
      const { done, value } = search.next();
      if (done) return value;
    }
  }

  test('says which system, or edit, last changed a field', () => {
    const { timeline, run } = endless();
    steps(run, 10, { x: 1 });
    steps(run, 1500);
    expect(lastChange(timeline, 1, Position, 'x')).toEqual({
      tick: 10,
      by: 'movement',
      from: 685,
      to: 690,
    });
    expect(lastChange(timeline, 1, Velocity, 'x')).toMatchObject({ tick: 11, by: 'steering' });
    expect(lastChange(timeline, 1, Position, 'y')).toBeUndefined();
    run.edit(1, { y: 50 });
    steps(run, 5);
    expect(lastChange(timeline, 1, Position, 'y')).toMatchObject({ tick: 1510, by: '(edit)' });
    timeline.seek(7);
    expect(lastChange(timeline, 1, Position, 'x')).toMatchObject({ tick: 7 });
  });

  test('follows a field back to its spawning, or to the set-up of its leg', () => {
    const timeline = new Timeline(new Simulation(findGame('asteroids', 1), { seed: 7 }));
    steps(timeline.simulation.run, 100);
    expect(lastChange(timeline, 2, Collider, 'radius')).toMatchObject({
      by: 'spawner',
      from: undefined,
    });

    const voyage = new SeekablePlayback(readReplay(textOf('voyage')));
    const [start] = voyage.replay.legs;
    voyage.playTo(start + 5);
    const [{ id }] = voyage.simulation.run.state().entities;
    expect(lastChange(voyage.timeline, id, Collider, 'group')).toMatchObject({
      tick: start,
      by: '(set-up)',
    });
  });

  test("has each tick's input, events and contacts, and what a query matched", () => {
    const { timeline, run } = endless();
    const log = new TickLog(timeline);
    steps(run, 599);
    const id = run.spawn('shield', { x: 640, y: 360 });
    run.step({ x: -1 });
    const shield = { id, kind: 'shield' };
    const [before, latest] = log.latest(2);
    expect(before).toMatchObject({ tick: 599, events: [], contacts: [] });
    expect(latest).toMatchObject({
      tick: 600,
      inputs: [{ x: -1 }],
      contacts: [[{ id: 1 }, shield]],
    });
    expect(latest.events).toContainEqual(expect.objectContaining({ type: 'collected', ...shield }));
    expect(matchedBy(new HistoryReplayer(timeline), 'pickups')).toEqual([shield]);

    timeline.seek(599);
    run.step({ y: 1 });
    expect(log.latest(2)[1].inputs[0]).toMatchObject({ x: 0, y: 1 });
  });
});

test('a component can be added and removed, unless the run would break', () => {
  const simulation = new Simulation(findGame('asteroids', 1));
  const { run } = simulation;
  const id = run.spawn('shield', { x: 640, y: 360 });
  simulation.setComponent(id, Pickup, false);
  run.step();
  expect(run.state().stats.shielded).toBe(false);
  simulation.setComponent(id, Pickup, true);
  run.step();
  expect(run.state().stats.shielded).toBe(true);
  simulation.setComponent(1, Box, true);
  for (const [component, cause] of [
    [Score, 'holds the stat score'],
    [Position, 'belongs to the engine'],
    [Shaped, 'Box needs Shaped'],
  ]) {
    expectRefusal(run, () => simulation.setComponent(1, component, false), cause);
  }
});

test.each(['lifetime', 'spawner'])('the swarm goes on after %s was off', (name) => {
  const simulation = new Simulation(findGame('swarm', 1), { count: 2000 });
  simulation.switchSystem(name, false);
  steps(simulation.run, 500);
  simulation.switchSystem(name, true);
  steps(simulation.run, 3);
  expect(simulation.world.entities.count).toBe(2000);
});

test('Dying can be neither added nor removed, so a death always runs its course', () => {
  const simulation = new Simulation(findGame('asteroids', 1));
  const { run, world } = simulation;
  expectRefusal(run, () => simulation.setComponent(1, Dying, true), "can't be added");
  while (world.status === 'playing') run.step();
  expectRefusal(run, () => simulation.setComponent(1, Dying, false), "can't be removed");
  steps(run, 600);
  expect(world.status).toBe('over');
});

test('a switch holds after a seek, which keeps the future until a tick is played', () => {
  const { timeline, run } = endless();
  steps(run, 10, { x: 1 });
  timeline.switchSystem('movement', false);
  steps(run, 10, { x: 1 });
  timeline.seek(5);
  const { x } = run.state().entities[0];
  expect(timeline.lastTick).toBe(20);
  steps(run, 3, { x: 1 });
  timeline.seek(0);
  timeline.seek(8);
  expect([run.state().entities[0].x, timeline.lastTick]).toEqual([x, 8]);
});

test('a switch holds in the next leg', () => {
  const voyage = new SeekablePlayback(readReplay(textOf('voyage')));
  const { timeline, simulation } = voyage;
  const [start] = voyage.replay.legs;
  voyage.playTo(start - 2);
  timeline.switchSystem('hearts', false);
  steps(simulation.run, 5);
  const hash = simulation.run.hash();
  const { enabled } = simulation.runner.entries.find(({ system }) => system.name === 'hearts');
  expect([simulation.legNumber, enabled]).toEqual([2, false]);
  for (const tick of [start - 5, start + 3]) timeline.seek(tick);
  expect(simulation.run.hash()).toBe(hash);
});

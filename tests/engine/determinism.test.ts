import { expect, test } from 'vitest';
import { Collider, Hazard } from '#components/index';
import { Position } from '#engine/core-components';
import { defineComponent, float } from '#engine/component';
import { defineQuery, Not } from '#engine/query';
import { Simulation } from '#engine/simulation';
import { defineSystem } from '#engine/system';
import { findGame } from '#games/index';
import { createRun, gameIds, type Run } from '#index';
import { botPlays } from '../support/runs.ts';
import { createRunV1 } from '../support/versions.ts';

const inputAt = (tick: number) => ({ x: ((tick >> 5) % 3) - 1, y: ((tick >> 4) % 5) / 2 - 1 });

function hashes(run: Run, afterTick = (_tick: number) => {}) {
  return Array.from({ length: 1000 }, (_, tick) => {
    run.step(inputAt(tick));
    afterTick(tick);
    return run.hash();
  });
}
const alone = (game: string, seed = 7) => hashes(createRun(game, { seed }));

test.each(gameIds)('%s repeats for a seed, and differs for another', (game) => {
  expect(alone(game)).toEqual(alone(game));
  expect(alone(game, 8).at(-1)).not.toBe(alone(game).at(-1));
});

test.each(gameIds)('two runs of %s stepped in turn leave each other alone', (game) => {
  const other = createRun(game, { seed: 8 });
  const first = hashes(createRun(game, { seed: 7 }), (tick) => other.step(inputAt(tick)));
  expect(first).toEqual(alone(game));
  expect(other.hash()).toBe(alone(game, 8).at(-1));
});

test.each(gameIds)('looking at %s changes nothing', (game) => {
  const { run, world } = new Simulation(findGame(game), { seed: 7 });
  const queries = [defineQuery(Hazard), defineQuery(Collider, Not(Hazard)), defineQuery(Position)];
  const observed = hashes(run, (tick) => {
    run.state();
    world.query(queries[tick % 3]);
  });
  expect(observed).toEqual(alone(game));
});

test.each(gameIds)('a new system, component and stream leave %s alone', (id) => {
  const Glow = defineComponent('Glow', { heat: float() }, ['heat']);
  const glow = defineSystem({
    name: 'glow',
    query: [Position],
    run(world, entities) {
      for (const one of entities) world.attach(one, Glow, { heat: world.random('glow').next() });
    },
  });
  const game = findGame(id);
  const schedule = { ...game.schedule, input: [glow, ...(game.schedule.input ?? [])] };
  const { run } = new Simulation({ ...game, schedule }, { seed: 7 });
  expect(hashes(run)).toEqual(alone(id));
  expect(run.state().entities[0].heat).toBeGreaterThan(0);
});

test('the hash notices the tick, each stat, a kind, a place and a velocity', () => {
  const changes: ((run: Run) => unknown)[] = [
    () => {},
    (run) => run.step(),
    ...['score', 'level', 'danger'].map((stat) => (run: Run) => run.editStats({ [stat]: 5 })),
    (run) => run.editStats({ shielded: true }),
    ...['portal', 'shield'].map((kind) => (run: Run) => run.spawn(kind, { x: 50, y: 50 })),
    ...['x', 'y', 'vx', 'vy'].map((field) => (run: Run) => run.edit(1, { [field]: 1 })),
  ];
  const seen = changes.map((change) => {
    const run = createRunV1('asteroids');
    change(run);
    return run.hash();
  });
  expect(new Set(seen).size).toBe(changes.length);
});

// The bot and the rules are both released: a change to either calls for a new rulesVersion.
test('a whole run of Asteroids ends on its pinned hash', () => {
  const run = createRunV1('asteroids', { seed: 7, difficulty: 'hard' });
  const { status, tick } = botPlays(run, 30_000);
  expect(`${status} ${tick} ${run.hash()}`).toBe('over 7210 60ca33c4a5b14b65');
});

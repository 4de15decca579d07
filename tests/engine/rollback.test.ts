import { expect, test } from 'vitest';
import { Simulation } from '#engine';
import { findGame } from '#games/index';
import { recordedSeats } from '#tools/support/replay-files';
import { DELAY_TICKS, RollbackCopy } from '#tools/support/rollback';

/** Every field of every component of every entity, and how far each random stream has got. */
function fullStateOf({ world, run }: Simulation) {
  const components = world.entities
    .living()
    .map((entity) =>
      Object.fromEntries(
        world.componentsOf(entity).map((one) => [one.name, world.stores.read(entity, one)]),
      ),
    );
  const streams = [...world.streams].map(([name, { counter }]) => [name, counter]);
  const untouched = new Simulation(findGame('asteroids'), { seed: world.seed }).world;
  const used = streams.filter(([name, counter]) => counter !== untouched.random(name).counter);
  return {
    state: run.state(),
    replay: run.replay(),
    components,
    streams: Object.fromEntries(used),
  };
}

test(
  'two copies that hear each other 8 ticks late end a Voyage as a straight run does',
  { timeout: 300_000 },
  () => {
    const { inputs, options, seed } = recordedSeats('voyage-two-v2.json');
    const [straight, ...both] = [0, 1, 2].map(
      () => new Simulation(findGame('voyage', 2), { ...options, seed }),
    );
    for (const one of inputs) straight.step(one);
    both.forEach((simulation, seat) => {
      const copy = new RollbackCopy(simulation.run, seat);
      for (let i = 0; i < inputs.length + DELAY_TICKS; i++) {
        if (i >= DELAY_TICKS) copy.hear(inputs[i - DELAY_TICKS][1 - seat]);
        if (i < inputs.length) copy.step(inputs[i][seat]);
      }
      expect(copy.restores).toBeGreaterThan(500);
      expect(fullStateOf(simulation)).toEqual(fullStateOf(straight));
    });
  },
);

// Asteroids Overdrive with one more system, whose work is set by the variable WORK. With ALL_TWICE
// set, every system takes twice as long.
import { defineGame } from '#engine/game';
import type { System } from '#engine/system';
import { findGame } from '#games/index';
import { defineSystem, length, Position } from '#public/engine';

const PROBES = Math.round(1200 * Number(process.env.WORK ?? 1));
const nearest = new Float64Array(1);

/** How near any of a row of points comes to the entities. */
const survey = defineSystem({
  name: 'survey',
  query: [Position],
  run(world, entities) {
    const { x, y } = world.store(Position);
    let least = Infinity;
    for (let i = 0, next = 0; i < PROBES; i++, next = next + 1 < entities.length ? next + 1 : 0) {
      least = Math.min(least, length(x[entities[next]] - i, y[entities[next]] - 360));
    }
    nearest[0] = least;
  },
});

function twiceAsSlow(system: System): System {
  return {
    ...system,
    run(...given) {
      const start = performance.now();
      system.run(...given);
      const end = 2 * performance.now() - start;
      while (performance.now() < end);
    },
  };
}

const { spec } = findGame('asteroids-overdrive', 1);

const game = defineGame({
  ...spec,
  schedule(rules) {
    const plain = spec.schedule(rules);
    const schedule = { ...plain, move: [...(plain.move ?? []), survey] };
    if (!process.env.ALL_TWICE) return schedule;
    const phases = Object.entries(schedule);
    return Object.fromEntries(phases.map(([phase, systems]) => [phase, systems.map(twiceAsSlow)]));
  },
});

export default game;

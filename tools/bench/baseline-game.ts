// Asteroids Overdrive with one more system, whose work is set by the variable WORK.
import { defineGame } from '#engine/game';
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

const { spec } = findGame('asteroids-overdrive', 1);

const game = defineGame({
  ...spec,
  schedule(rules) {
    const schedule = spec.schedule(rules);
    return { ...schedule, move: [...(schedule.move ?? []), survey] };
  },
});

export default game;

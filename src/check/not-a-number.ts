import { NO_ENTITY, Position, SystemError, Velocity } from '#engine';
import type { Entity, Timeline, World } from '#engine';
import { HistoryReplayer } from '#profiler/past/history-replayer';

/** As in "ball #12". */
export function describeEntity(world: World, entity: Entity): string {
  if (entity === NO_ENTITY) return 'entity 0, which stands for none';
  return `${world.kindOf(entity)} #${world.serialOf(entity)}`;
}

/** Describes the first field that holds NaN, or the first place or velocity that is infinite. */
export function findNotANumber(world: World): string | undefined {
  const { idLimit } = world.entities;
  for (const component of world.stores.components) {
    const mayBeInfinite = component !== Position && component !== Velocity;
    for (const [field, column] of Object.entries(world.store(component))) {
      if (!(column instanceof Float64Array)) continue;
      for (let entity = 0; entity < idLimit; entity++) {
        const value = column[entity];
        if (Number.isFinite(value) || (mayBeInfinite && !Number.isNaN(value))) continue;
        if (!world.isAlive(entity) || !world.has(entity, component)) continue;
        return `${value} to ${component.name}.${field} of ${describeEntity(world, entity)}`;
      }
    }
  }
  return undefined;
}

/** Throws an error that names the system, if the run's last tick left a NaN where there was none. */
export function refuseNotANumber(timeline: Timeline): void {
  if (!findNotANumber(timeline.simulation.world)) return;
  const { tick } = timeline;
  const replayer = new HistoryReplayer(timeline);
  const { clone } = replayer;
  replayer.goTo(tick - 1);
  if (findNotANumber(clone.world)) return;
  replayer.play(tick, (entry) => {
    const found = findNotANumber(clone.world);
    if (!found || !entry) return;
    // The cause is only a description, so it has no stack to point into the engine.
    throw new SystemError(entry.system.name, tick, `It wrote ${found}.`);
  });
}

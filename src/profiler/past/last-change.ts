import { NO_ENTITY, readField, type Component, type Timeline } from '#engine';
import { HistoryReplayer } from './history-replayer.ts';

export interface FieldOfEntity {
  readonly id: number;
  readonly component: Component;
  readonly field: string;
}

export interface FieldChange {
  readonly tick: number;
  /** A system's name, `(edit)` or `(set-up)`. */
  readonly by: string;
  /** Undefined if the entity, or its component, was not there yet. */
  readonly from: number | undefined;
  readonly to: number | undefined;
}

/**
 * Finds the latest change up to the present tick, or none if the field has been the same since the
 * timeline began. It goes back a keyframe at a time, and yields the tick that it has reached.
 */
export function* findLastChange(
  timeline: Timeline,
  { id, component, field }: FieldOfEntity,
): Generator<number, FieldChange | undefined> {
  const replayer = new HistoryReplayer(timeline);
  const { clone } = replayer;
  let value: number | undefined;
  let change: FieldChange | undefined;
  const read = (): number | undefined => {
    const { world } = clone;
    const entity = world.find(id);
    const isThere = entity !== NO_ENTITY && world.has(entity, component);
    return isThere ? readField(world, id, component, field) : undefined;
  };
  const compare = (tick: number, by: string): void => {
    const [from, to] = [value, (value = read())];
    if (from !== to && !Object.is(from, to)) change = { tick, by, from, to };
  };

  for (let last = timeline.tick; last > timeline.firstTick;) {
    const first = timeline.keyframeFor(last - 1).snapshot.tick;
    replayer.goTo(first);
    value = read();
    for (let tick = first + 1; tick <= last; tick++) {
      replayer.play(tick, (entry) => compare(tick, entry?.system.name ?? '(set-up)'));
    }
    replayer.goTo(last);
    compare(last, '(edit)');
    if (change) return change;
    yield (last = first);
  }
  return undefined;
}

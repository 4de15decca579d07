import { World, type Entity } from '#engine';
import type { HistoryReplayer } from './history-replayer.ts';

export interface NamedEntity {
  readonly id: number;
  readonly kind: string;
}

export function nameEntity(world: World, entity: Entity): NamedEntity {
  return { id: world.serialOf(entity), kind: world.kindOf(entity) };
}

/** The entities that a system was given on the present tick, or undefined if it did not run. */
export function matchedBy(replayer: HistoryReplayer, name: string): NamedEntity[] | undefined {
  const { clone, timeline } = replayer;
  if (timeline.tick === timeline.firstTick) return undefined;
  let matched: NamedEntity[] | undefined;
  replayer.play(timeline.tick, (entry) => {
    if (entry?.system.name !== name) return;
    // A query's list holds still until the next system begins.
    const entities = new Set(entry.queries.flatMap((query) => clone.world.query(query)));
    matched = [...entities].map((entity) => nameEntity(clone.world, entity));
  });
  return matched;
}

import { Score } from '#components/index';
import { defineSystem, type Entity, type System, type World } from '#engine';
import { requireDeclared } from './declared.ts';

type Table<T> = Readonly<Partial<Record<string, T>>>;

export interface ScoringSettings {
  /** The points that this tick earns without an event, such as for time or height. */
  readonly pointsPerTick?: (world: World) => number;
  /** The points for each type of event: one number, or a number for each kind of entity. */
  readonly deeds?: Table<number | Table<number>>;
  /** The types of event that score their own `amount`, with no multiplier. */
  readonly bonuses?: readonly string[];
  readonly multiplier?: (world: World, scorer: Entity) => number;
  /** Rounds each award to a whole number, for a `multiplier` that has a fraction. */
  readonly isRounded?: boolean;
}

/** Adds up the tick's points. No other system changes the score. */
export function scoring({
  pointsPerTick,
  deeds = {},
  bonuses = [],
  multiplier,
  isRounded,
}: ScoringSettings): System {
  const round = isRounded ? Math.round : (points: number): number => points;
  return defineSystem({
    name: 'scoring',
    query: [Score],
    setup(world) {
      const kinds = Object.values(deeds).flatMap((worth) => Object.keys(worth ?? {}));
      requireDeclared(world, 'event', [...Object.keys(deeds), ...bonuses]);
      requireDeclared(world, 'kind', kinds);
    },
    run(world, scorers) {
      const { points } = world.store(Score);
      const { events } = world;
      for (const scorer of scorers) {
        const factor = multiplier ? multiplier(world, scorer) : 1;
        if (pointsPerTick) points[scorer] += round(pointsPerTick(world) * factor);
        for (let i = 0; i < events.count; i++) {
          const event = events.at(i);
          const worth = deeds[event.type];
          if (worth === undefined && !bonuses.includes(event.type)) continue;
          const base = typeof worth === 'object' ? (worth[event.kind] ?? 0) : worth;
          const amount = round(base === undefined ? event.amount : base * factor);
          points[scorer] += amount;
          world.emitAfter(event, 'scored', amount);
        }
      }
    },
  });
}

import { Crew, Victory } from '#components/overdrive';
import { deriveGame, Leg, stat, sumStat, switchStat } from '#engine';
import type { Changes, Fields, GameDefinition, System, World } from '#engine';
import { Cargo } from './components.ts';
import { voyageOptions } from './options.ts';
import { voyageEvents, voyageRules } from './rules.ts';
import { twists, TWIST_RULES } from './twists.ts';

export interface LegChanges<W extends World> extends Pick<Changes<W>, 'rules' | 'kinds'> {
  /** These run last in each tick. */
  readonly systems: readonly System<W>[];
}

/** Makes an Overdrive game into a leg of the Voyage. */
export function asLeg<W extends World>(
  game: GameDefinition<W>,
  { systems, kinds, rules }: LegChanges<W>,
): GameDefinition<W> {
  return deriveGame(game, {
    kinds,
    rules: Object.assign({ voyage: voyageRules, twists: TWIST_RULES }, rules),
    options: voyageOptions,
    events: voyageEvents,
    stats: {
      leg: stat(Leg, 'number'),
      won: switchStat(Victory, 'isWon'),
      stars: stat(Cargo, 'stars'),
      gems: stat(Cargo, 'gems'),
      crew: sumStat(Crew, 'size'),
    },
    populate(world) {
      game.populate(world);
      for (const player of world.players) world.attach(player, Crew);
      for (const shared of [Cargo, Victory]) world.attach<Fields>(world.player, shared);
    },
    schedule: ({ cleanup = [], ...earlier }) => ({
      ...earlier,
      cleanup: [...cleanup, twists, ...systems],
    }),
  });
}

type Points = number | { readonly [name: string]: Points };

/** A table of points, all multiplied. */
export function scalePoints<T extends Points>(factor: number, points: T): T {
  if (typeof points === 'number') return (factor * points) as T;
  const entries = Object.entries(points).map(([name, item]) => [name, scalePoints(factor, item)]);
  return Object.fromEntries(entries) as T;
}

import type { Result } from '#storage/results';
import type { UnlockStore } from '#storage/unlock-store';
import type { Pilot } from '#view/builds';
import type { Manifest } from '#view/manifest';
import { heatIn, pilotIn } from '#view/ui/results';
import type { Games } from './games.ts';

const EVOLUTION = 'evolution/';
const pilotKey = (id: string): string => `pilot/${id}`;
const heatKey = (game: string, heat: number): string => `heat/${game}/${heat}`;

/** What has been opened or found since some earlier time. */
export interface News {
  readonly pilots: readonly Pilot[];
  readonly heats: readonly { readonly game: Manifest; readonly heat: number }[];
  /** By id. */
  readonly evolutions: readonly string[];
}

/** The pilots and heats that the menus offer, and the evolutions in the collection. */
export class Unlocks {
  constructor(
    private readonly games: Games,
    private readonly store: UnlockStore,
  ) {}

  /** The ids of the evolutions that the player has found. */
  get evolutions(): readonly string[] {
    return this.since(new Set()).evolutions;
  }

  pilotsIn({ builds }: Manifest): Pilot[] {
    const isOpen = ({ id }: Pilot, i: number): boolean =>
      i === 0 || this.store.keys.has(pilotKey(id));
    return builds?.pilots.filter(isOpen) ?? [];
  }

  /** The highest heat that is open in this game. */
  topHeatIn({ id, builds }: Manifest): number {
    let heat = builds?.heatRules.length ?? 0;
    while (heat > 0 && !this.store.keys.has(heatKey(id, heat))) heat--;
    return heat;
  }

  /** Takes what a run has opened so far. It may be unfinished, as a run can go on after its win. */
  earn(result: Result): void {
    const manifest = this.games.find(result.game);
    if (!manifest || !pilotIn(manifest, result.options)) return;
    const nextHeat = Math.min(
      heatIn(manifest, result.options) + 1,
      manifest.builds?.heatRules.length ?? 0,
    );
    this.store.add([
      ...(manifest.rescuedIn?.(result) ?? []).map(pilotKey),
      ...(result.stats.won ? [heatKey(manifest.id, nextHeat)] : []),
      ...[result, result.partner]
        .flatMap((one) => one?.evolutions ?? [])
        .map((id) => EVOLUTION + id),
    ]);
  }

  /** `known` holds the keys that the store had at the earlier time. */
  since(known: ReadonlySet<string>): News {
    const keys = [...this.store.keys].filter((key) => !known.has(key));
    const { playable } = this.games;
    const rescuable = new Set(playable.flatMap(({ builds }) => builds?.pilots.slice(1) ?? []));
    return {
      pilots: [...rescuable].filter(({ id }) => keys.includes(pilotKey(id))),
      heats: playable
        .map((game) => ({ game, heat: this.topHeatIn(game) }))
        .filter(({ game, heat }) => keys.includes(heatKey(game.id, heat))),
      evolutions: keys.flatMap((key) =>
        key.startsWith(EVOLUTION) ? key.slice(EVOLUTION.length) : [],
      ),
    };
  }
}

/** A few words for the new pilots, and for each new heat. The game being played goes unnamed. */
export function describeNews({ pilots, heats }: News, playing?: Manifest): string[] {
  const names = pilots.map(({ name }) => name).join(', ');
  return [
    ...(names ? [`New pilot${pilots.length > 1 ? 's' : ''}: ${names}`] : []),
    ...heats.map(
      ({ game, heat }) => `Heat ${heat} is open${game === playing ? '' : ` in ${game.title}`}`,
    ),
  ];
}

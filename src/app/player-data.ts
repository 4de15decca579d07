import type { Simulation } from '../engine/simulation.ts';
import type { Options } from '../engine/world.ts';
import { findGame } from '../games/index.ts';
import { Records, type Board, type Result } from '../storage/records.ts';
import { Settings } from '../storage/settings.ts';
import type { Shelf } from '../storage/shelf.ts';
import type { Presentation } from '../view/presentation.ts';
import type { Visit } from './visit.ts';

export function randomWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** The player's settings and records, in the terms of the games. */
export class PlayerData {
  readonly settings: Settings;
  private readonly records: Records;

  constructor(
    shelf: Shelf,
    private readonly visit: Visit,
  ) {
    this.settings = new Settings(shelf);
    this.records = new Records(shelf);
  }

  /** The options of the game's next run: the link's, else the player's, else the game's. */
  optionsOf(game: Presentation): Options {
    const saved = this.settings.get('options');
    const entries = Object.entries(findGame(game.id).options).map(([name, spec]) => {
      const isValid = 'choices' in spec && spec.choices.includes(saved[name]);
      return [name, this.visit.options[name] ?? (isValid ? saved[name] : spec.initial)] as const;
    });
    return Object.fromEntries(entries);
  }

  /** A choice made in Settings outranks the link's. */
  chooseOption(name: string, value: string): void {
    delete this.visit.options[name];
    this.settings.set('options', { ...this.settings.get('options'), [name]: value });
  }

  hasPlayed(game: Presentation): boolean {
    return this.settings.get('played').includes(game.id);
  }

  markPlayed(game: Presentation): void {
    if (!this.hasPlayed(game))
      this.settings.set('played', [...this.settings.get('played'), game.id]);
  }

  topResults(game: Presentation, options = this.optionsOf(game)): Result[] {
    return this.records.top(boardOf(game, options));
  }

  /** Keeps the run's result if it earned one, and returns its place in the top ten. */
  record(game: Presentation, { world }: Simulation): number | undefined {
    if (world.stats.score <= 0) return undefined;
    return this.records.add(boardOf(game, world.options), {
      id: randomWord().toString(36) + randomWord().toString(36),
      game: game.id,
      options: world.options,
      seed: world.seed,
      date: Date.now(),
      stats: Object.fromEntries(
        [...game.rankBy, ...(game.remembers ?? [])].map((stat) => [
          stat,
          Number(world.stats[stat]),
        ]),
      ),
    });
  }
}

function boardOf({ id, rankBy }: Presentation, options: Options): Board {
  return { game: id, options, rankBy };
}

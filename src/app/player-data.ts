import type { Options } from '../engine/options.ts';
import { findGame } from '../games/index.ts';
import type { Board } from '../storage/records.ts';
import { Settings } from '../storage/settings.ts';
import type { Shelf } from '../storage/shelf.ts';
import type { Presentation } from '../view/presentation.ts';
import { Scorebook } from './scorebook.ts';
import { boardOf } from './session.ts';
import { rememberInLink, type Visit } from './visit.ts';

/** The player's settings and records, in the terms of the games. */
export class PlayerData {
  readonly settings: Settings;
  readonly scores: Scorebook;

  constructor(
    readonly shelf: Shelf,
    readonly visit: Visit,
  ) {
    this.settings = new Settings(shelf);
    this.scores = new Scorebook(shelf);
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

  /** The table of the game's next run. */
  boardOf(game: Presentation): Board {
    return boardOf(game, findGame(game.id).rulesVersion, this.optionsOf(game));
  }

  /** A choice made in Settings outranks the link's. */
  chooseOption(name: string, value: string): void {
    delete this.visit.options[name];
    rememberInLink(name, undefined);
    this.settings.set('options', { ...this.settings.get('options'), [name]: value });
  }

  hasPlayed(game: Presentation): boolean {
    return this.settings.get('played').includes(game.id);
  }

  markPlayed(game: Presentation): void {
    if (!this.hasPlayed(game))
      this.settings.set('played', [...this.settings.get('played'), game.id]);
  }
}

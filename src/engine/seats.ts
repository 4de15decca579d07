import { InPlay } from './core-components.ts';
import { ArcadeError, quote, requireObject } from './errors.ts';
import { checkOption, resolveOptions, type Options, type OptionSpecs } from './options.ts';
import { defineQuery } from './query.ts';

// A run is played by one or two. Each has a seat, counted from 0, with its own input and player.

export const MOST_SEATS = 2;

export const IN_PLAY = defineQuery(InPlay);

/** What a run's options depend on. */
interface Seating {
  readonly id: string;
  readonly options: OptionSpecs;
  readonly seats?: number;
}

/** The name of a `perSeat` option for one seat: `pilot` for the first, and `pilot2` for the second. */
export const optionForSeat = (name: string, seat: number): string =>
  seat === 0 ? name : `${name}${seat + 1}`;

export const playerCountIn = (options: Options): number => Number(options.players ?? 1);

/** The options of a run for this many. For two, they include `players` and the second seat's. */
export function optionSpecsFor(game: Seating, players = game.seats ?? 1): OptionSpecs {
  if (players === 1) return game.options;
  const perSeat = Object.entries(game.options).filter(([, spec]) => spec.perSeat);
  return {
    ...game.options,
    players: { min: 1, max: players, initial: 1 },
    ...Object.fromEntries(perSeat.map(([name, spec]) => [optionForSeat(name, 1), spec])),
  };
}

/** A run's options, checked, with the defaults filled in. A run for one has no `players` among them. */
export function resolveRunOptions(game: Seating, given: unknown): Options {
  requireObject('The options', given);
  const { players = 1, ...others } = given as Record<string, unknown>;
  const { id, seats = 1 } = game;
  if (seats === 1 && players !== 1) {
    throw new ArcadeError(
      `These rules of ${id} are for one, so players must be 1, not ${quote(players)}.`,
    );
  }
  checkOption('option players', { min: 1, max: seats, initial: 1 }, players);
  if (players !== 1) return resolveOptions(optionSpecsFor(game), given);
  const forTwo = Object.keys(optionSpecsFor(game)).find(
    (name) => others[name] !== undefined && !Object.hasOwn(game.options, name),
  );
  if (forTwo) throw new ArcadeError(`The option ${quote(forTwo)} needs players to be 2.`);
  return resolveOptions(game.options, others);
}

import { messageOf, unknownName } from '../engine/errors.ts';
import { parseOption, SEED, type OptionSpecs } from '../engine/options.ts';
import { findGame } from '../games/index.ts';
import type { Presentation } from '../view/presentation.ts';

/** What the URL fixes for this visit. */
export interface Visit {
  game?: Presentation;
  seed?: number;
  profile: boolean;
  options: Record<string, string | number>;
}

/** A bad parameter is reported and left at its default. */
export function readVisit(
  search: string,
  games: readonly Presentation[],
  report: (problem: string) => void,
): Visit {
  const parameters = new URLSearchParams(search);
  const read = <T>(name: string, parse: (text: string) => T): T | undefined => {
    const text = parameters.get(name);
    try {
      return text === null ? undefined : parse(text);
    } catch (error) {
      report(`The link's ${name} was ignored. ${messageOf(error)}`);
      return undefined;
    }
  };

  const ids = games.map(({ id }) => id);
  const visit: Visit = {
    game: read('game', (id) => {
      if (!ids.includes(id)) throw unknownName('game', id, ids);
      return games[ids.indexOf(id)];
    }),
    seed: read('seed', (text) => Number(parseOption('seed', SEED, text))),
    profile: parameters.has('profile'),
    options: {},
  };
  const specs: OptionSpecs = Object.assign({}, ...ids.map((id) => findGame(id).options));
  for (const [name, spec] of Object.entries(specs)) {
    const value = read(name, (text) => parseOption(name, spec, text));
    if (value !== undefined) visit.options[name] = value;
  }
  return visit;
}

/** Keeps a choice in the address bar, so that a reload comes back to it. */
export function rememberInLink(name: string, value: string | undefined): void {
  const url = new URL(location.href);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  if (url.href !== location.href) history.replaceState(null, '', url);
}

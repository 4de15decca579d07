import { findGame } from '#games/index';
import { bots } from './parts/bots.ts';
import { builds } from './parts/builds.ts';
import { farming } from './parts/farming.ts';
import { heat } from './parts/heat.ts';
import { laziness } from './parts/lazy.ts';
import { perks } from './parts/perks.ts';
import { pilots } from './parts/pilots.ts';
import { two } from './parts/two.ts';
import type { Part, Study } from './study.ts';
import type { Outcome, Trial } from './trial.ts';

const BY_NAME: Readonly<Record<string, Part>> = {
  bots,
  builds,
  lazy: laziness,
  farming,
  pilots,
  heat,
  perks,
  two,
};

export const PARTS = Object.keys(BY_NAME);

export interface Request {
  game: string;
  /** With none, the newest. */
  rulesVersion?: number;
  seeds: number;
  /** 0 if left out. */
  firstSeed?: number;
  parts: string[];
  playAll(this: void, trials: Trial[]): Promise<Outcome[]>;
  print(this: void, line: string): void;
}

export interface Target {
  name: string;
  figure: number;
  isMet: boolean;
}

/** With fewer seeds than this, a median says little. */
const FEW = 10;

/** Prints the figures, and returns each target with the figure that it was held against. */
export async function measure(request: Request): Promise<Target[]> {
  const { game, rulesVersion, seeds, firstSeed = 0, parts, playAll, print } = request;
  const targets: Target[] = [];
  const played = new Map<string, Outcome[]>();
  const study: Study = {
    game: findGame(game, rulesVersion),
    seeds,
    print,
    async runsOf(trial, count = seeds) {
      // A watched run serves for an unwatched one too.
      const keyOf = (isWatched = false): string =>
        JSON.stringify([{ ...trial, isWatched: undefined }, count, isWatched]);
      const known = played.get(keyOf(true)) ?? played.get(keyOf(trial.isWatched));
      if (known) return known;
      const trialOf = (i: number): Trial => ({ game, rulesVersion, seed: firstSeed + i, ...trial });
      const runs = await playAll(Array.from({ length: count }, (_, i) => trialOf(i)));
      played.set(keyOf(trial.isWatched), runs);
      return runs;
    },
    target(name, figure, least, greatest = Infinity) {
      targets.push({ name, figure, isMet: figure >= least && figure <= greatest });
    },
    mediansTarget(...terms) {
      if (seeds >= FEW) study.target(...terms);
    },
  };
  for (const name of PARTS) if (parts.includes(name)) await BY_NAME[name](study);
  return targets;
}

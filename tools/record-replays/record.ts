import { messageOf, ArcadeError } from '#engine/errors';
import { createBots, type GameDefinition } from '#engine/game';
import type { Options } from '#engine/options';
import { parseReplay } from '#engine/replay/parse';
import { Playback } from '#engine/replay/playback';
import { Simulation } from '#engine/simulation';
import { lossNameOf, nameOf, pairNameOf } from '../support/replay-files.ts';
import { goalsOf, LOSSES, watchLateContent, WIN_FOR_TWO, type Goals } from './late-content.ts';
import { isReleased } from './released.ts';

const SEEDS = 10;
const MAX_TICKS = 60_000;
/** Ten more seconds, so that the last thing met has time to act. */
const TAIL_TICKS = 600;

export interface Wanted {
  readonly name: string;
  readonly game: GameDefinition;
  readonly goals: Goals;
  readonly options?: Options;
}

export interface Recorded {
  readonly text: string;
  /** The goals that the run did not meet. */
  readonly missed: readonly string[];
}

/** The replay of a loss also covers heat and a second pilot, where the game has them. */
const lossOptionsOf = ({ options }: GameDefinition): Options =>
  'heat' in options ? { pilot: 'owl', heat: 4 } : {};

/** The replays to record. A released version has none, as its replays are final. */
export function wantedReplays(games: readonly GameDefinition[]): Wanted[] {
  return games
    .filter((game) => !isReleased(game))
    .flatMap((game) => [
      { name: nameOf(game), game, goals: goalsOf(game) },
      ...(game.id in LOSSES
        ? [{ name: lossNameOf(game), game, goals: LOSSES[game.id], options: lossOptionsOf(game) }]
        : []),
      // A run through every leg covers each game's rules for two.
      ...(game.legs && game.seats === 2
        ? [
            {
              name: pairNameOf(game),
              game,
              goals: WIN_FOR_TWO,
              options: { players: 2, pilot2: 'rabbit' },
            },
          ]
        : []),
    ]);
}

/** The bot's first run that meets every goal, or if none does, the one that meets the most. */
export function record(wanted: Wanted): Recorded {
  const { name, game } = wanted;
  let best = play(wanted, 0);
  for (let seed = 1; seed < SEEDS && best.missed.length > 0; seed++) {
    const run = play(wanted, seed);
    if (run.missed.length < best.missed.length) best = run;
  }
  try {
    new Playback(parseReplay(best.text, [game])).playTo(Infinity);
  } catch (error) {
    throw new ArcadeError(
      `${name} does not play back. ${messageOf(error)} Keep all state in components, draw from world.random, and record again.`,
    );
  }
  return best;
}

function play({ game, goals, options }: Wanted, seed: number): Recorded {
  const { unmet, see } = watchLateContent(goals);
  try {
    const { run } = new Simulation(game, { ...options, seed });
    const bots = createBots(game, { ...options, seed });
    let state = run.state();
    for (let tail = TAIL_TICKS; tail > 0 && state.status !== 'over' && state.tick < MAX_TICKS;) {
      run.step(bots(state));
      state = run.state();
      see(state);
      if (unmet.size === 0) tail--;
    }
    return { text: run.replay(), missed: [...unmet] };
  } catch (error) {
    throw new ArcadeError(
      `The bot could not play version ${game.rulesVersion} of ${game.id} on seed ${seed}. ${messageOf(error).replace(/\.?$/, '.')} Mend that, and record again.`,
    );
  }
}

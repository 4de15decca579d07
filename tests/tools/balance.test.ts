import { expect, test } from 'vitest';
import { createBot, createRun } from '#index';
import { traitsByGame } from '#tools/balance/games';
import { measure } from '#tools/balance/report';
import { play } from '#tools/balance/trial';

// The first seeds of `npm run balance`. Runs are deterministic, so a miss here is a change in play.
const SEEDS = 2;
/** Laziness is judged by medians, and three seeds are the fewest that leave one lucky run out. */
const LAZY_SEEDS = 3;
const LONG = { timeout: 600_000 };

/** Both parts need the regular's runs. Being watched adds to an outcome, and changes none of it. */
const watched = new Map();
function playOnce(trial) {
  const key = [trial.game, trial.player, trial.seed, trial.stallsIn].join();
  const outcome = watched.get(key) ?? play(trial);
  if (trial.isWatched) watched.set(key, outcome);
  return outcome;
}

const missed = async (game, seeds, parts) => {
  const playAll = (trials) => Promise.resolve(trials.map(playOnce));
  const targets = await measure({ game, seeds, parts, playAll, print() {} });
  expect(targets).not.toEqual([]);
  return targets.filter(({ isMet }) => !isMet);
};

for (const game of Object.keys(traitsByGame)) {
  test(`${game} keeps its bots busy, hits them fairly and ends their runs`, LONG, async () => {
    expect(await missed(game, SEEDS, ['bots'])).toEqual([]);
  });

  test(`the script's novice plays ${game} as the library's does`, () => {
    const [run, bot] = [createRun(game), createBot(game, 0, 'novice')];
    let state = run.state();
    for (; state.status !== 'over'; state = run.state()) run.step(bot(state));
    const { tick: ticks, stats } = state;
    expect(play({ game, player: 'novice', seed: 0 })).toMatchObject({
      ticks,
      ...stats,
    });
  });

  test(`${game} can't be won by laziness, or farmed`, LONG, async () => {
    expect(await missed(game, LAZY_SEEDS, ['lazy', 'farming'])).toEqual([]);
  });
}

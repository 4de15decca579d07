import { Random } from '../../src/engine/random.ts';
import { createBot, createRun } from '../../src/index.ts';

export const SITE = 'https://example.org/games/liftoff-arcade/';

export function botRun(game, options = {}, ticks = Infinity, skill = 'regular') {
  const [run, bot] = [createRun(game, options), createBot(game, options.seed, skill)];
  for (
    let state = run.state();
    state.status !== 'over' && state.tick < ticks;
    state = run.state()
  ) {
    run.step(bot(state));
  }
  return run;
}

/** A run that no link has room for: the bot's climb, with the idle axis shaken. */
export function overlongRun() {
  const [run, bot, random] = [
    createRun('jump', { seed: 3 }),
    createBot('jump'),
    new Random(1, 'y'),
  ];
  const inputs = [];
  while (inputs.length < 7000) {
    inputs.push({ ...bot(run.state()), y: random.between(-1, 1) });
    run.step(inputs.at(-1));
  }
  return { inputs, replay: run.replay(), score: run.state().stats.score };
}

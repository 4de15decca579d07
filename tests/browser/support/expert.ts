import { createBot, createRun } from '#index';
import { evaluateInBulk } from '#tools/support/bulk';

const TICK_LIMIT = 20 * 60 * 60;

export const playerIn = ({ entities }) => entities.find(({ kind }) => kind === 'player');

/** Five perks, and at least one evolution. */
export function hasFullBuild(state) {
  const { perks, evolutions } = playerIn(state);
  return perks.split(',').length === 5 && evolutions !== '';
}

/** Plays the page's new run with the expert bot, whose hearts are refilled so that it gets anywhere. */
export function expertIn(page, game, options) {
  const [run, bot] = [createRun(game, options), createBot(game, options.seed, 'expert')];
  return {
    /** Draws a frame every two seconds on the way, so that a drawer that throws fails the test. */
    async playsUntil(isWanted) {
      const moves = [];
      for (let state = run.state(); !isWanted(state); state = run.state()) {
        if (state.tick > TICK_LIMIT || state.status === 'over')
          throw new Error('The bot never got there.');
        const move = { input: bot(state), heals: state.stats.hearts < 2 };
        if (move.heals) run.editStats({ hearts: 3 });
        run.step(move.input);
        moves.push(move);
      }
      await evaluateInBulk(
        page,
        (all) => {
          for (const [i, { input, heals }] of all.entries()) {
            if (heals) window.arcade.run.editStats({ hearts: 3 });
            window.arcade.run.step(input);
            if (i % 120 === 0) window.runFrames(1, 0);
          }
          window.runFrames(1, 0);
        },
        moves,
      );
      return run.state();
    },
  };
}

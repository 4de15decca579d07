import { expect } from '@playwright/test';
import { createBot, createRun } from '#index';
import { WIN } from '#tools/support/voyage-win';
import { evaluateInBulk } from '#tools/support/bulk';

/** Plays a recorded run on to `tick`, undrawn, and gives a leg that is late the time to arrive. */
export async function skipTo(player, tick, { inputs } = WIN) {
  const step = ([all, until]) => {
    const { run } = window.arcade;
    try {
      for (let now = run.state().tick; now < until; now++) run.step(all[now]);
    } catch (error) {
      if (!error.message.includes('has not been downloaded')) throw error;
    }
    window.runFrames(1, 0);
    return run.state().tick;
  };
  await expect
    .poll(() => evaluateInBulk(player.page, step, [inputs, tick]), { intervals: [100] })
    .toBe(tick);
}

/** Starts the first Voyage in which the expert gets to a `wanted` state, and plays it to there. */
export async function expertFliesTo(player, wanted, options = {}) {
  for (let seed = 1; seed <= 20; seed++) {
    const [run, bot] = [
      createRun('voyage', { ...options, seed }),
      createBot('voyage', seed, 'expert'),
    ];
    const inputs = [];
    for (let state = run.state(); state.status !== 'over'; state = run.state()) {
      if (wanted(state)) {
        await player.visit(`?game=voyage&${new URLSearchParams({ ...options, seed })}`);
        await player.start();
        return skipTo(player, inputs.length, { inputs });
      }
      inputs.push(bot(state));
      run.step(inputs.at(-1));
    }
  }
  throw new Error('No Voyage got that far.');
}

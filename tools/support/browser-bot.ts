import type { Page } from '@playwright/test';
import type { GameDefinition } from '#engine';
import { createBot, createRun, type Input, type RunOptions, type RunState } from '#index';
import { evaluateInBulk } from './bulk.ts';

/** Plays the bot's run in the page, undrawn, from where it is up to the first state that is `wanted`. */
export async function botSkipsTo(
  page: Page,
  game: string | GameDefinition,
  options: RunOptions,
  wanted: (state: RunState) => boolean,
): Promise<void> {
  const run = createRun(game as string, options);
  const bot = createBot(game, options.seed);
  const inputs: Input[] = [];
  for (let state = run.state(); !wanted(state); state = run.state()) {
    if (state.status === 'over')
      throw new Error(`The ${state.game} run ended before it got there.`);
    inputs.push(bot(state));
    run.step(inputs.at(-1));
  }
  await skipThrough(page, inputs);
}

/** Steps the page's run, undrawn, through the rest of a run's inputs. */
export async function skipThrough(page: Page, inputs: (Input | Input[])[]): Promise<void> {
  await evaluateInBulk(
    page,
    (all) =>
      all.slice(window.arcade.run?.state().tick).forEach((input) => window.arcade.run?.step(input)),
    inputs,
  );
}

/** Lets the bot press real keys, frame by frame, so that trails and explosions are drawn. */
export async function botPlaysUntil(page: Page, done: (state: RunState) => boolean): Promise<void> {
  const nextState = (): Promise<RunState> =>
    page.evaluate(() => (window.runFrames(1, 1000 / 60), window.arcade.run?.state() as RunState));
  let state = await nextState();
  const bot = createBot(state.game, state.seed);
  for (; !done(state) && state.status !== 'over'; state = await nextState()) {
    const { x = 0, y = 0, fire = false } = bot(state);
    const keys = { KeyA: x < -0.3, KeyD: x > 0.3, KeyW: y < -0.3, KeyS: y > 0.3, Space: fire };
    for (const [key, down] of Object.entries(keys)) await page.keyboard[down ? 'down' : 'up'](key);
  }
}

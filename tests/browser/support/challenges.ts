import { replayToLink } from '#index';
import { download } from '#tools/support/browser-files';
import { botRun } from '../../support/runs.ts';

/** A challenge to beat the bot's run of this many ticks. */
export async function challengeFor(
  baseURL,
  game,
  { ticks = 600, name = '', seed = 4, ...options } = {},
) {
  const run = botRun(game, { ...options, seed }, ticks);
  const link = await replayToLink(run.replay(), baseURL, name);
  return { link, score: run.state().stats.score.toLocaleString('en-US') };
}

export async function openChallenge(player, link) {
  await player.page.goto(link);
  await player.reaches('challenge');
}

/** From game over, signs the run and returns its link. */
export async function shareRun(player, button, name) {
  await player.seconds(0.6);
  await player.click(button, 'share');
  await player.page.getByLabel('Your name').pressSequentially(name);
  return player.page.getByLabel('Challenge link').inputValue();
}

export const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Presses a button that opens Share, returns what `act` gives there, and goes back. */
export async function inShare(player, act, button = 'Share') {
  const from = await player.screen();
  await player.click(button, 'share');
  const result = await act();
  await player.press('Escape', from);
  return result;
}

export const savedReplay = (player, button?) =>
  inShare(player, () => download(player.page, 'Save replay'), button);

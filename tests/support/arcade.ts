import { vi } from 'vitest';
import { Navigator } from '#app/navigator';
import { PlayerData } from '#app/player-data';
import { startRun } from '#app/runs';
import { UrlParameters } from '#app/url-parameters';
import { definitions } from '#games/index';
import { games } from './games.ts';
import { newBrowser } from './storage.ts';

/** A tab of the arcade with no screens: its saved data, its navigation, and every game's rules. */
export async function openArcade(browser = newBrowser(), search = '') {
  vi.stubGlobal('localStorage', browser.storage);
  vi.stubGlobal('indexedDB', browser.database);
  vi.stubGlobal('navigator', { userAgent: '' });
  const notices: string[] = [];
  const say = (text: string) => void notices.push(text);
  const url = new UrlParameters(search, games.all, say);
  const data = new PlayerData(games, url, 'liftoff-arcade', say, () => {});
  await data.records.refresh();
  const loader = {
    canDraw: () => true,
    codeOf: () => ({ versions: definitions }),
    load: async () => definitions,
  };
  const arcade = { games, data, loader, navigator: new Navigator() };
  const start = (game: string, plan = {}) => {
    startRun(arcade, games.find(game), plan);
    return arcade.navigator.runRoute.session;
  };
  return { ...arcade, arcade, notices, start };
}

/** Lets the expert play a session until `isDone`, or until it is over. Says whether it got there. */
export function expertPlays({ simulation }, isDone): boolean {
  const { definition, run, world } = simulation;
  const bot = definition.createBot(world.seed, definition.rules, 'expert');
  let state = run.state();
  for (; !isDone(state) && state.status !== 'over'; state = run.state()) run.step(bot(state));
  return Boolean(isDone(state));
}

/** The first run in which the expert gets that far, so that no test hangs on a seed's luck. */
export function expertRun({ start }, game: string, options: object, isDone) {
  for (let seed = 1; seed <= 20; seed++) {
    const session = start(game, { seed, options });
    if (expertPlays(session, isDone)) return session;
  }
  throw new Error(`No run of ${game} got that far.`);
}

import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { definitions } from '#games/index';
import { exportData } from '#storage/backup';
import { ProgressStore } from '#storage/progress-store';
import { Records } from '#storage/records';
import { packRun } from '#storage/saved-run';
import { unpack } from '#storage/packing';
import { Settings } from '#storage/settings';
import { LocalStore } from '#storage/local-store';
import { RivalStore } from '#storage/rival-store';
import { UnlockStore } from '#storage/unlock-store';
import { onlyOnce } from '#storage/warnings';

/** A `localStorage` for Node. Like the real one, it lists its items as its own keys. */
export function memoryStorage(quota = Infinity) {
  const items: Record<string, string> = {};
  const size = (entries: Record<string, string>) => Object.entries(entries).flat().join('').length;
  return Object.setPrototypeOf(items, {
    getItem: (key: string) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem(key: string, value: string) {
      if (size({ ...items, [key]: value }) > quota)
        throw new DOMException('', 'QuotaExceededError');
      items[key] = value;
    },
    removeItem: (key: string) => delete items[key],
  }) as Storage;
}

const RANKINGS = { asteroids: ['level', 'score'], jump: ['score'], space: ['score'] };
const GAMES = { versions: definitions, find: (id) => RANKINGS[id] && { rankBy: RANKINGS[id] } };
export const JUMP = { game: 'jump', rulesVersion: 1, options: {} };

export const result = (score, fields = {}) => ({
  id: `r${score}`,
  game: 'jump',
  options: {},
  seed: 0,
  date: 0,
  stats: { score },
  ...fields,
});

export function blocked(): never {
  throw new DOMException('Denied', 'SecurityError');
}

/** A browser with nothing saved. Its tabs share its storage. */
export function newBrowser({ storage = memoryStorage(), database = new IDBFactory() } = {}) {
  /** It has only begun to read the database. */
  function startTab() {
    const warn = vi.fn();
    const localStore = new LocalStore(() => storage ?? blocked(), onlyOnce(warn));
    const records = new Records(localStore, GAMES, warn);
    globalThis.indexedDB = database;
    const tab = {
      ready: records.refresh(),
      localStore,
      records,
      settings: new Settings(localStore),
      progressStore: new ProgressStore(localStore),
      unlockStore: new UnlockStore(localStore),
      rivalStore: new RivalStore(localStore),
      warnings: () => warn.mock.calls.flat(),
      exported: async () => (await exportData(tab)).text,
      keep: (one, replay?) => records.keep(packRun(one, replay)),
      scores: (leaderboard = JUMP) => records.top(leaderboard).map(({ stats }) => stats.score),
      stored: async () => (await records.everything()).runs.map((run) => run.result),
      /** The scores of the runs whose replays are kept. */
      async withReplays() {
        const { runs } = await records.everything();
        return runs
          .filter(({ replay }) => replay)
          .map((run) => run.result.stats.score)
          .sort((a, b) => a - b);
      },
      replayOf: async (one) => {
        const { replay } = await records.replaysOf(one);
        return replay && unpack(replay);
      },
    };
    return tab;
  }
  async function openTab() {
    const tab = startTab();
    await tab.ready;
    return tab;
  }
  return { storage, database, startTab, openTab };
}

/** The keys of the runs that wait in `localStorage`. */
export const runKeys = (storage) =>
  Object.keys(storage).filter((key) => /^liftoff-arcade\/(inbox|result|replay|rival)\//.test(key));

export const newTab = (setup?) => newBrowser(setup).openTab();

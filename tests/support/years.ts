import { createRun, gameIds } from '../../src/index.ts';
import { dailySeed } from '../../src/storage/daily.ts';
import { pack, toBase64 } from '../../src/storage/packing.ts';
import { botPlays } from './runs.ts';

const DAY_MS = 86_400_000;

/**
 * A save file with a daily run in every game for this many days, and a waiting run in each. Playing
 * them all would take minutes, so a game's days share one replay: its bot's first three minutes.
 */
export function saveOfDailyRuns(days) {
  const runs = gameIds.flatMap((game) => {
    const run = createRun(game, { seed: 1 });
    const { stats, tick: ticks } = botPlays(run, 3600);
    const options = JSON.parse(run.replay()).options;
    const base = { game, options, ticks };
    const numbers = Object.fromEntries(Object.entries(stats).map(([name, n]) => [name, Number(n)]));
    const result = { ...base, id: `${game}-waiting`, seed: 1, date: Date.now(), stats: numbers };
    const waiting = {
      result: { ...result, unfinished: true },
      packed: toBase64(pack(run.replay())),
    };
    botPlays(run, 7200);
    const packed = toBase64(pack(run.replay()));
    const dailies = Array.from({ length: days }, (_, day) => {
      const date = Date.now() - (day + 1) * DAY_MS;
      const score = 1 + ((day * 7919) % 10_007);
      const daily = {
        id: `${game}-${day}`,
        seed: dailySeed(date),
        date,
        stats: { ...numbers, score },
      };
      return { result: { ...base, ...daily }, packed };
    });
    return [waiting, ...dailies];
  });
  return { type: 'liftoff-arcade-save', formatVersion: 2, settings: {}, runs };
}

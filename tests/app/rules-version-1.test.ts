import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { continueRun, quitRun } from '#app/runs';
import { playReplay, playReplayTo } from '#index';
import { leaderboardsOf } from '#scenes/parts/leaderboards';
import { importData } from '#storage/backup';
import { dayNumber } from '#storage/daily';
import { pack, toBase64 } from '#storage/packing';
import { recorded } from '#tools/support/replay-files';
import { medalFor } from '#view/ui/medals';
import { writeReplay } from '#engine';
import { expertPlays, openArcade } from '../support/arcade.ts';
import { games } from '../support/games.ts';

// What a player stored when version 1 was the only one, made from the released replays.

const GAMES = ['asteroids-overdrive', 'jump-overdrive', 'space-overdrive', 'voyage'];
const [TODAY, NOON] = [20270130, new Date(2027, 0, 30, 12).getTime()];
const voyage = games.find('voyage');

beforeEach(() => void vi.spyOn(Date, 'now').mockReturnValue(NOON));
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function savedRun(id, run, more = {}) {
  const { game, seed, options, ticks } = JSON.parse(run.replay());
  const { score, stage } = run.state().stats;
  const result = {
    id,
    game,
    rulesVersion: 1,
    options,
    seed,
    date: 1,
    stats: { score, stage },
    ticks,
  };
  return { result: { ...result, ...more }, packed: toBase64(pack(run.replay())) };
}

async function upgraded(runs, progress = {}, settings = {}) {
  const tab = await openArcade();
  const save = { type: 'liftoff-arcade-save', formatVersion: 2, settings, runs };
  const text = JSON.stringify({
    ...save,
    progress: { missions: {}, runs: [], days: [], graceDays: [], ...progress },
  });
  expect(await importData(tab.data, text)).toMatchObject({ added: runs.length, damagedRuns: 0 });
  return tab;
}

test.each(GAMES)(
  "%s keeps version 1's top ten, replay and medal apart from version 2's",
  async (id) => {
    const run = playReplay(recorded(`${id}-v1.json`).text);
    const { data, notices } = await upgraded([savedRun('best', run)]);
    const game = games.find(id);
    const [now, before] = leaderboardsOf(data, game);
    expect([now.rulesVersion, data.records.top(now), before.rulesVersion]).toEqual([2, [], 1]);
    const [best] = data.records.top(before);
    expect(playReplay(writeReplay(await data.scores.replayOf(best))).hash()).toBe(run.hash());
    expect(medalFor(game, best)).toBeDefined();
    expect([data.achievements.medalIn(game), notices]).toEqual([medalFor(game, best), []]);
  },
);

test.each([
  ['asteroids-overdrive', {}, [9000, 170_000, 300_000]],
  ['jump-overdrive', {}, [25_000, 60_000, 105_000]],
  ['space-overdrive', {}, [50_000, 190_000, 230_000]],
  ['voyage', {}, [140_000, 290_000, 360_000]],
  ['voyage', { twist: 'treasure' }, [220_000, 510_000, 570_000]],
])("version 1's medals in %s %o are as released", (id, options, [bronze, silver, gold]) => {
  expect(games.find(id).medals(options, 1)).toEqual({ bronze, silver, gold });
});

test.each(GAMES)(
  'a waiting run of %s continues, and is saved again under version 1',
  async (id) => {
    const run = playReplayTo(recorded(`${id}-v1.json`).text, 600);
    const tab = await upgraded([savedRun('waiting', run, { unfinished: true })]);
    continueRun(tab.arcade, games.find(id), 'waiting');
    await expect.poll(() => tab.navigator.screen).toBe('pause');
    const { session } = tab.navigator.route;
    expect(session.simulation.run.hash()).toBe(run.hash());
    expertPlays(session, ({ tick }) => tick === 900);
    quitRun(tab.arcade, session);
    await tab.data.records.refresh();
    const [kept] = tab.data.records.top({ game: id, rulesVersion: 1, options: {} });
    expect([kept.id, kept.ticks, kept.build, tab.notices]).toEqual(['waiting', 900, undefined, []]);
  },
);

test('missions, looks and the streak are kept', async () => {
  const days = [2, 1].map((ago) => dayNumber(TODAY) - ago);
  const { data } = await upgraded(
    [],
    { missions: { stars: 10, monsters: 2 }, days },
    { skins: { fox: 'arctic' } },
  );
  const [{ next }] = data.achievements.missionProgress();
  expect([next.id, data.achievements.bestCountIn(next), data.achievements.streak]).toEqual([
    'monsters',
    2,
    2,
  ]);
  expect([...data.achievements.ownedSkins()].map(({ id }) => id)).toContain(
    data.settings.get('skins').fox,
  );
});

test("a date's course link gives version 1's daily, which counts and stays that day's run", async () => {
  const tab = await openArcade(undefined, `?game=voyage&seed=${TODAY}&twist=fireworks&for=voyage`);
  const daily = { game: 'voyage', rulesVersion: 1, options: { twist: 'fireworks' } };
  const session = tab.start('voyage');
  expect([session.leaderboard, session.simulation.world.seed]).toEqual([daily, TODAY]);
  expect(tab.data.achievements.dailyOf(voyage, TODAY).rulesVersion).toBe(2);
  expertPlays(session, ({ stats }) => stats.score > 0);
  quitRun(tab.arcade, session);
  expect([tab.data.achievements.streak, tab.data.scores.todaysBest(daily).id]).toEqual([
    1,
    session.id,
  ]);
  expect(tab.start('voyage', { isDaily: true }).leaderboard).toEqual(daily);
  expect(tab.data.achievements.dailyOf(voyage, TODAY + 1).rulesVersion).toBe(2);
});

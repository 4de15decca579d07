import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Achievements, dailyLeaderboardOf } from '#app/achievements';
import { TWISTS } from '#games/voyage/sim/options';
import { importData } from '#storage/backup';
import { dailySeed, msToNextDay } from '#storage/daily';
import { games } from '../support/games.ts';
import { newBrowser, result } from '../support/storage.ts';

const { featured, playable: manifests } = games;
const DAY = 24 * 60 * 60 * 1000;
const NOON = new Date(2027, 0, 30, 12).getTime();
const setClock = (time) => vi.spyOn(Date, 'now').mockReturnValue(time);
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

async function player(browser = newBrowser()) {
  const tab = await browser.openTab();
  return {
    ...tab,
    achievements: new Achievements(games, tab.progressStore, tab.records, tab.unlockStore),
  };
}

/** A daily Voyage that was begun at one time and ended at another. */
function daily(begun, ended = begun) {
  const seed = dailySeed(begun);
  return result(5, {
    ...dailyLeaderboardOf(featured, seed),
    id: `d${begun}`,
    seed,
    date: ended,
    course: 'daily',
  });
}

const open = ({ achievements }) => achievements.missionProgress().map(({ next }) => next?.id);
const looks = ({ achievements }) =>
  [...achievements.ownedSkins()].filter(({ price }) => price).map(({ id }) => id);

describe('the daily Voyage', () => {
  test('has each twist in turn, across the end of a month', () => {
    const twists = Array.from(
      { length: 16 },
      (_, day) => dailyLeaderboardOf(featured, dailySeed(NOON + day * DAY)).options.twist,
    );
    expect(new Set(twists.slice(0, 8))).toEqual(new Set(TWISTS));
    expect(twists.slice(8)).toEqual(twists.slice(0, 8));
    expect(dailyLeaderboardOf(featured, 20270130, 1).options).toEqual({ twist: 'fireworks' });
    expect(msToNextDay(NOON)).toBe(DAY / 2);
  });

  test('keeps a streak through the day after, and ends it on the next', async () => {
    const { achievements } = await player();
    for (const day of [0, 1, 1, 2]) achievements.earn(daily(NOON + day * DAY));
    const streaks = [2, 3, 4].map((day) => (setClock(NOON + day * DAY), achievements.streak));
    expect(streaks).toEqual([3, 3, 0]);
  });

  test('counts a run that passes midnight for the day that it began', async () => {
    const { achievements } = await player();
    achievements.earn(daily(NOON - DAY));
    achievements.earn(daily(NOON + DAY / 2 - 60_000, NOON + DAY / 2 + 60_000));
    setClock(NOON + DAY);
    expect(achievements.streak).toBe(2);
    achievements.earn(daily(NOON + DAY));
    expect(achievements.streak).toBe(3);
  });

  test('keeps a streak when the clock is set back, or was once set forward', async () => {
    const { achievements } = await player();
    for (const day of [0, 1, 2, 400]) achievements.earn(daily(NOON + day * DAY));
    setClock(NOON - 30 * DAY);
    achievements.earn(daily(NOON - 30 * DAY));
    expect(achievements.streak).toBe(3);
    setClock(NOON + 3 * DAY);
    achievements.earn(daily(NOON + 3 * DAY));
    expect(achievements.streak).toBe(4);
  });

  test("goes by the player's own date", async () => {
    vi.stubEnv('TZ', 'America/Los_Angeles');
    const { achievements } = await player();
    const [monday, tuesday] = ['2027-02-01T15:00-08:00', '2027-02-02T17:00-08:00'].map(Date.parse);
    for (const time of [monday, tuesday]) achievements.earn({ ...daily(time), course: undefined });
    setClock(tuesday);
    expect([dailySeed(tuesday), achievements.streak]).toEqual([20270202, 2]);
    // The clocks go forward that night.
    expect(msToNextDay(Date.parse('2027-03-14T01:00-08:00'))).toBe(22 * 3_600_000);
  });

  test.each([
    ['Pacific/Kiritimati', '+14:00'],
    ['Asia/Tokyo', '+09:00'],
    ['Europe/London', '+00:00'],
    ['Pacific/Pago_Pago', '-11:00'],
  ])('in %s, a streak that was stored by UTC goes on at any hour', async (zone, offset) => {
    vi.stubEnv('TZ', zone);
    for (const hour of ['00', '08', '12', '23']) {
      const start = Date.parse(`2027-01-10T${hour}:30${offset}`);
      const days = [0, 1, 2].map((day) => Math.floor(start / DAY) + day);
      const progress = { missions: {}, runs: [], days };
      const browser = newBrowser();
      browser.storage.setItem(
        'liftoff-arcade/progress',
        JSON.stringify({ version: 1, data: progress }),
      );
      const importer = await player();
      const empty = JSON.parse(await importer.exported());
      await importData(importer, JSON.stringify({ ...empty, progress }));
      for (const { achievements } of [await player(browser), importer]) {
        setClock(start + 3 * DAY);
        expect(achievements.streak).toBe(3);
        for (const day of [3, 4]) achievements.earn(daily(start + day * DAY));
        expect(achievements.streak).toBeGreaterThanOrEqual(4);
        // The grace is given once.
        setClock(start + 6 * DAY);
        expect((await player(browser)).achievements.streak).toBe(0);
      }
    }
  });

  test("is not another game's daily run, nor the day's seed without its twist", async () => {
    const { achievements } = await player();
    setClock(NOON);
    achievements.earn({ ...daily(NOON), options: {} });
    achievements.earn({ ...daily(NOON), game: 'jump', options: {} });
    expect(achievements.streak).toBe(0);
    achievements.earn({ ...daily(NOON), course: 'race' });
    expect(achievements.streak).toBe(1);
  });
});

describe('missions', () => {
  test('come three at a time, and a Voyage counts toward all three', async () => {
    const me = await player();
    const attempts = (game) =>
      me.achievements
        .attemptsIn(manifests.find(({ id }) => id === game))
        .map(({ mission, legNumber }) => [mission.id, legNumber]);
    expect(open(me)).toEqual(['stars', 'grazes', 'salvos']);
    me.achievements.earn(result(1, { missions: { stars: 10, grazes: 4 } }));
    expect(attempts('voyage')).toEqual([
      ['monsters', 1],
      ['grazes', 2],
      ['salvos', 3],
    ]);
    expect([attempts('space-overdrive'), attempts('space')]).toEqual([[['salvos', 1]], []]);
    expect(looks(me)).toEqual(['arctic']);
  });

  test('are given by whichever copy of a run does them, but a run does one of each game', async () => {
    const browser = newBrowser();
    const [first, second] = [await player(browser), await player(browser)];
    first.achievements.earn(result(1, { missions: { stars: 3, grazes: 1 } }));
    second.achievements.earn(result(1, { missions: { stars: 10, grazes: 1 } }));
    expect([open(second)[0], looks(second)]).toEqual(['monsters', ['arctic']]);

    const attempts = (id) =>
      second.achievements
        .attemptsIn(featured, result(1, { id, missions: { stars: 10, grazes: 1 } }))
        .map(({ mission }) => mission.id);
    expect(attempts('r1')).toEqual(['grazes']);
    expect(attempts('another')).toEqual(['monsters', 'grazes', 'salvos']);
  });
});

test('medals come from the records, in any table, and earn looks', async () => {
  const me = await player();
  const [asteroids, jump] = manifests;
  await me.keep(result(7000, { unfinished: true }));
  expect([me.achievements.medalIn(jump), looks(me)]).toEqual([undefined, []]);
  await me.keep(result(1300));
  await me.keep(
    result(1, {
      game: 'asteroids',
      options: { difficulty: 'hard' },
      stats: { level: 4, score: 1 },
    }),
  );
  expect([me.achievements.medalIn(asteroids), me.achievements.medalIn(jump)]).toEqual([
    'gold',
    'bronze',
  ]);
  expect(looks(me)).toEqual(['ninja', 'mint']);
});

describe('progress', () => {
  const logs = fc.record({
    missions: fc.dictionary(fc.constantFrom('stars', 'grazes', 'from-a-newer-arcade'), fc.nat(10)),
    days: fc.array(fc.nat(20)),
    runs: fc.array(fc.constantFrom('a', 'b', 'c')),
  });

  test('merges on import, either way round, and is never lowered', async () => {
    await fc.assert(
      fc.asyncProperty(logs, logs, async (ours, theirs) => {
        const [here, there] = [await player(), await player()];
        here.progressStore.add(ours);
        there.progressStore.add(theirs);
        const [fromHere, fromThere] = [await here.exported(), await there.exported()];
        await importData(here, fromThere);
        await importData(there, fromHere);
        const { log } = here.progressStore;
        expect(there.progressStore.log).toEqual(log);
        expect(new Set(log.days)).toEqual(new Set([...ours.days, ...theirs.days]));
        for (const id of Object.keys({ ...ours.missions, ...theirs.missions })) {
          expect(log.missions[id]).toBe(Math.max(ours.missions[id] ?? 0, theirs.missions[id] ?? 0));
        }
      }),
      { seed: 17, numRuns: 25 },
    );
  });

  test('is put back by a tab whose write another tab wrote over', async () => {
    const browser = newBrowser();
    const [first, second] = [await player(browser), await player(browser)];
    first.progressStore.add({ missions: { stars: 10 } });
    // As the second tab would find it, if it wrote in the same moment.
    browser.storage.removeItem('liftoff-arcade/progress');
    second.progressStore.add({ missions: { grazes: 5 } });
    first.progressStore.add();
    expect(open(await player(browser))).toEqual(['monsters', 'smashes', 'salvos']);
  });

  test('lasts for the visit where storage is blocked, and is set aside if damaged', async () => {
    const blocked = await player(newBrowser({ storage: null }));
    blocked.achievements.earn(result(1, { missions: { stars: 10 } }));
    expect(JSON.parse(await blocked.exported()).progress.missions).toEqual({ stars: 10 });

    const browser = newBrowser();
    browser.storage.setItem('liftoff-arcade/progress', '{"version":1,"data":{"missions":7}}');
    expect(open(await player(browser))).toEqual(['stars', 'grazes', 'salvos']);
    expect(browser.storage.getItem('liftoff-arcade/damaged/progress/1')).toContain('"missions":7');
  });
});

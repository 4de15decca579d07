import { afterEach, describe, expect, test, vi } from 'vitest';
import { loadCatalogue } from '#app/catalogue';
import { practiceFrom, quitRun } from '#app/runs';
import { describeNews } from '#app/unlocks';
import { exportData, importData } from '#storage/backup';
import { buildOf } from '#view/builds';
import { settingsOf } from '#view/manifest';
import { expertPlays, expertRun, openArcade } from '../support/arcade.ts';
import { games } from '../support/games.ts';
import { newBrowser, result } from '../support/storage.ts';

afterEach(() => vi.unstubAllGlobals());

const [belt, tower, voyage] = ['asteroids-overdrive', 'jump-overdrive', 'voyage'].map((id) =>
  games.find(id),
);
const USUAL = { pilot: 'fox', heat: 0 };
const pilotsOf = ({ data }) => data.unlocks.pilotsIn(voyage).map(({ id }) => id);
const resultIn = (game, options, stats, more = {}) =>
  result(9, {
    game: game.id,
    rulesVersion: 2,
    options: { ...USUAL, ...options },
    stats: { score: 9, ...stats },
    ...more,
  });

test.each([belt, tower, games.find('space-overdrive'), voyage])(
  'a newcomer to $id gets version 2, the fox and no heat, with nothing to choose',
  async (game) => {
    const { data, start } = await openArcade();
    expect(start(game.id).leaderboard).toEqual({ game: game.id, rulesVersion: 2, options: USUAL });
    expect([data.unlocks.pilotsIn(game).length, data.unlocks.topHeatIn(game)]).toEqual([1, 0]);
    expect(settingsOf(game)).toEqual([]);
  },
);

describe('heat', () => {
  test('opens at the win, though the run goes on and its tab is closed', async () => {
    const browser = newBrowser();
    const tab = await openArcade(browser);
    const session = expertRun(tab, belt.id, USUAL, ({ stats }) => stats.won);
    expect(session.isOver).toBe(false);
    tab.data.scores.checkpoint(session);
    const { data } = await openArcade(browser);
    expect([belt, tower].map((game) => data.unlocks.topHeatIn(game))).toEqual([1, 0]);
    expect(describeNews(data.unlocks.since(new Set()))).toEqual([
      'Heat 1 is open in Asteroids Overdrive',
    ]);
    expect(data.leaderboardOf(belt).options).toEqual(USUAL);
  }, 60_000);

  test.each([
    [0, 0, 0],
    [3, 1, 4],
    [10, 1, 10],
  ])('at %i, with won at %i, leaves %i as the highest', async (heat, won, top) => {
    const { unlocks } = (await openArcade()).data;
    unlocks.earn(resultIn(belt, { heat }, { won }));
    expect(unlocks.topHeatIn(belt)).toBe(top);
  });
});

describe('a pilot', () => {
  test('opens by being rescued and reaching the next leg', async () => {
    const tab = await openArcade();
    const session = expertRun(tab, 'voyage', USUAL, ({ stats }) => stats.crew > 0);
    tab.data.scores.checkpoint(session);
    expect(pilotsOf(tab)).toEqual(['fox']);
    expect(expertPlays(session, ({ stats }) => stats.leg === 2)).toBe(true);
    const { crew } = session.simulation.world.stats;
    quitRun(tab.arcade, session);
    expect(pilotsOf(tab)).toEqual(['fox', 'rabbit', 'owl', 'frog'].slice(0, 1 + crew));
  }, 60_000);

  test("is one of the run's own crew, and never its pilot", async () => {
    const tab = await openArcade();
    tab.data.unlocks.earn(resultIn(voyage, { pilot: 'rabbit' }, { leg: 2, crew: 2 }));
    expect(pilotsOf(tab)).toEqual(['fox', 'owl']);
    expect(describeNews(tab.data.unlocks.since(new Set()))).toEqual(['New pilot: Owl']);
  });
});

test('an evolution joins the collection, and its result keeps the build', async () => {
  const tab = await openArcade();
  const session = expertRun(tab, belt.id, USUAL, ({ entities }) => entities[0].evolutions);
  const { build, evolutions } = session.simulation.run.state().entities[0];
  quitRun(tab.arcade, session);
  expect(tab.data.unlocks.evolutions).toEqual(evolutions.split(',').sort());
  expect(tab.data.records.top(session.leaderboard)).toMatchObject([
    { build, evolutions: evolutions.split(',') },
  ]);
}, 60_000);

test('edited runs, practice and version 1 open nothing', async () => {
  const tab = await openArcade();
  const edited = tab.start(belt.id, { seed: 1 });
  edited.simulation.step({});
  const practice = practiceFrom(tab.arcade, edited, 1);
  for (const session of [edited, practice]) {
    session.simulation.run.editStats({ won: true });
    session.simulation.step({});
    quitRun(tab.arcade, session);
  }
  tab.data.unlocks.earn(
    result(9, { game: 'voyage', stats: { score: 9, leg: 3, crew: 3, won: 1 } }),
  );
  expect([...tab.data.unlockStore.keys]).toEqual([]);
});

describe('the choice of pilot and heat', () => {
  test('is remembered: the pilot for every game, and the heat for its own', async () => {
    const browser = newBrowser();
    const { data } = await openArcade(browser);
    data.unlocks.earn(resultIn(voyage, { heat: 2 }, { leg: 3, crew: 3, won: 1 }));
    data.choosePilot(voyage, 'owl');
    data.chooseHeat(voyage, 2);
    const { start } = await openArcade(browser);
    expect(start('voyage').leaderboard.options).toEqual({ pilot: 'owl', heat: 2 });
    expect(start(belt.id).leaderboard.options).toEqual({ pilot: 'owl', heat: 0 });
    expect(start('voyage', { isDaily: true }).leaderboard.options.heat).toBe(0);
  });

  test('may be a locked one in a URL, which is not remembered', async () => {
    const browser = newBrowser();
    const { data, start } = await openArcade(browser, '?pilot=Frog&heat=7');
    expect(start(belt.id).leaderboard.options).toEqual({ pilot: 'frog', heat: 7 });
    data.chooseHeat(belt, 5);
    data.choosePilot(belt, 'fox');
    expect(start(belt.id).leaderboard.options).toEqual({ pilot: 'fox', heat: 5 });
    expect((await openArcade(browser)).start(belt.id).leaderboard.options).toEqual(USUAL);
  });

  test('falls back if what is stored is not open', async () => {
    const { data } = await openArcade();
    data.settings.set('pilot', 'owl');
    data.settings.set('heat', { voyage: 99 });
    expect(data.leaderboardOf(voyage).options).toEqual(USUAL);
  });
});

describe('unlocks', () => {
  const [rescue, find] = [
    resultIn(voyage, {}, { leg: 2, crew: 1 }),
    resultIn(belt, {}, { won: 1 }, { evolutions: ['fence'] }),
  ];
  const ALL = ['evolution/fence', 'heat/asteroids-overdrive/1', 'pilot/rabbit'];

  test('merge between tabs, even if one writes over the other', async () => {
    const browser = newBrowser();
    const [first, second] = [await openArcade(browser), await openArcade(browser)];
    first.data.unlocks.earn(rescue);
    browser.storage.removeItem('liftoff-arcade/unlocks');
    second.data.unlocks.earn(find);
    first.data.unlockStore.add();
    expect([...(await openArcade(browser)).data.unlockStore.keys]).toEqual(ALL);
  });

  test('go into the export with the choices, and merge on import', async () => {
    const here = await openArcade();
    here.data.unlocks.earn(rescue);
    here.data.choosePilot(voyage, 'rabbit');
    const { text } = await exportData(here.data);
    const there = await openArcade();
    there.data.unlocks.earn(find);
    await importData(there.data, text);
    expect([...there.data.unlockStore.keys]).toEqual(ALL);
    expect(there.data.leaderboardOf(belt).options.pilot).toBe('rabbit');
  });
});

test.each(games.playable.filter(({ builds }) => builds))(
  'the catalogue of $id has words and icons for all of a build',
  async (game) => {
    const { perks, evolutions } = await loadCatalogue(game);
    expect(evolutions).toHaveLength(12);
    expect([...perks, ...evolutions].filter(({ name, icon }) => !name || !icon)).toEqual([]);
    expect(evolutions.filter(({ text, base, partner }) => !text || !base.icon || !partner)).toEqual(
      [],
    );
    const stored = { build: 'wingman:3,fromANewerArcade:1,arc:1', evolutions: ['fence'] };
    expect(buildOf(stored, { perks, evolutions })).toMatchObject({
      perks: [
        { name: 'Wingman', level: 3 },
        { name: 'Arc', level: 1 },
      ],
      evolutions: [{ name: 'Lightning fence' }],
    });
  },
);

import { readFileSync } from 'node:fs';
import { recorded } from '#tools/support/replay-files';
import { botSkipsTo } from '#tools/support/browser-bot';
import { challengeFor, openChallenge } from './support/challenges.ts';
import { openFile } from '#tools/support/browser-files';
import { expect, test } from './support/fixture.ts';
import { layoutFaults } from './support/layout-faults.ts';
import { visitAsVeteran } from './support/veteran.ts';
import { expertFliesTo, skipTo } from './support/voyage.ts';

/** The last is a desktop window at 300% zoom. */
const SIZES = [
  [1280, 720],
  [768, 1024],
  [390, 844],
  [360, 640],
  [320, 568],
  [844, 390],
  [640, 360],
  [568, 320],
  [427, 240],
];
const USUAL_FONT = 16;
const LARGE_FONT = 24;

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

/** Runs in the page. Fills each top ten with the widest rows that it gets. */
function storeTopTens() {
  const boards = [
    ...['easy', 'medium', 'hard'].map((difficulty) => ['asteroids', { difficulty }]),
    ...['jump', 'space', 'voyage', 'jump-overdrive'].map((game) => [game, {}]),
    ['voyage', { twist: 'overcharged' }],
  ];
  for (const [board, [game, options]] of boards.entries()) {
    for (let place = 0; place < 10; place++) {
      const id = `board-${board}-${place}`;
      const stats = { level: 12, stage: 12, score: 388_880 - place };
      const result = { id, game, options, seed: 1, date: 1_790_500_000_000, stats, assisted: true };
      for (const [name, data] of Object.entries({ result, replay: 'text' }))
        localStorage.setItem(`liftoff-arcade/${name}/${id}`, JSON.stringify({ version: 1, data }));
    }
  }
}

const onLanding = (game) => (player) => player.visit(`?game=${game}`);

const fromHome = (name, screen) => async (player) => {
  await player.visit('', 'home');
  await player.click(name, screen);
};

const paused = (game) => async (player) => {
  await player.visit(`?game=${game}&seed=4`);
  await player.playAndPause(200);
};

const withHistory = (game, query, screen) => async (player) => {
  await player.visit('', 'home');
  await player.page.evaluate(storeTopTens);
  await paused(game)(player);
  await player.visit(query, screen);
};

const veteran = (query, screen?) => (player) => visitAsVeteran(player, query, screen);

/** An owl's Voyage with heat and a build, which has opened a pilot. */
const inTheBelt = (player) =>
  expertFliesTo(player, ({ stats }) => stats.stage === 5 && stats.crew > 1, {
    pilot: 'owl',
    heat: 1,
  });

const lost = (game) => async (player) => {
  await player.visit(`?game=${game}&seed=4`);
  await player.start();
  await botSkipsTo(player.page, game, { seed: 4 }, ({ tick }) => tick === 1500);
  await player.lose();
  await player.seconds(0.6);
};

const challenged = (game) => async (player, baseURL) => {
  const { link } = await challengeFor(baseURL, game, { name: 'Wilhelmina Mwamba' });
  await openChallenge(player, link);
};

const then = (first, name, screen) => async (player, baseURL) => {
  await first(player, baseURL);
  await player.click(name, screen);
};

/** Two friends' long names on a course that the player has played too. */
async function withRivals(player, baseURL) {
  await lost('asteroids-overdrive')(player);
  for (const [name, ticks] of [
    ['Wilhelmina Mwamba', 2400],
    ['Bartholomew Fenwick', 600],
  ])
    await openChallenge(
      player,
      (await challengeFor(baseURL, 'asteroids-overdrive', { name, ticks })).link,
    );
}

const howTo = (game) => then(onLanding(game), 'How to play', 'how-to');

/** For each screen, the ways to each of its states. */
const STATES = {
  boot: {
    async 'while a game downloads'(player) {
      await player.visit('', 'home');
      await player.page.route('**/*.js', () => {});
      await player.click('Play Voyage', 'boot');
    },
  },
  home: {
    'on a first visit': (player) => player.visit('', 'home'),
    'with scores, a waiting run and a notice': withHistory(
      'asteroids-overdrive',
      '?game=none',
      'home',
    ),
  },
  landing: {
    'of Asteroids': onLanding('asteroids'),
    'of Doodle Jump': onLanding('jump'),
    'of Space Game Overdrive': onLanding('space-overdrive'),
    'of Doodle Jump Overdrive': onLanding('jump-overdrive'),
    'of Asteroids, full': withHistory('asteroids', '?game=asteroids&seed=4'),
    'of Voyage, with earlier rules': then(
      withHistory('voyage', '?game=voyage&seed=4'),
      'Earlier rules',
      'landing',
    ),
    'of Voyage, full': veteran('?game=voyage&seed=4'),
  },
  'how-to': { 'of Doodle Jump': howTo('jump'), 'of Space Game': howTo('space') },
  settings: { 'from Home': fromHome('Settings', 'settings') },
  keys: { 'from Settings': then(fromHome('Settings', 'settings'), 'Keys', 'keys') },
  join: { 'with pilots to choose': then(veteran('', 'home'), 'Two players', 'join') },
  splash: {
    'of a second run': then(lost('asteroids'), 'Restart', 'splash'),
    'of Space Game': then(lost('space'), 'Restart', 'splash'),
  },
  play: { 'of the daily Voyage': fromHome("Play today's", 'play') },
  pause: {
    'of Asteroids': paused('asteroids'),
    async 'with a build'(player) {
      await inTheBelt(player);
      await player.press('Escape');
    },
  },
  'game-over': {
    'of Doodle Jump': lost('jump'),
    'of Asteroids Overdrive, with a new look': lost('asteroids-overdrive'),
    async 'of a late Voyage, with a new look'(player) {
      const run = recorded('voyage-lost-v1.json');
      await player.visit(`?game=voyage&seed=${run.seed}&rules=1`);
      await player.start();
      await skipTo(player, run.ticks, run);
      await player.reaches('game-over');
    },
    async 'of a Voyage with a map and a new pilot'(player) {
      await inTheBelt(player);
      await player.lose();
    },
    async 'of a challenge'(player, baseURL) {
      await challenged('space')(player, baseURL);
      await player.click('Take the challenge', ['splash', 'play']);
      await player.seconds(3.2);
      await player.lose();
    },
  },
  'replay-file': {
    async 'of Doodle Jump'(player) {
      await player.visit('', 'home');
      await openFile(player.page, read('../replays/jump-v1.json'));
    },
  },
  replay: { 'of Asteroids': then(challenged('asteroids'), 'Watch', 'replay') },
  missions: { 'on a first visit': fromHome('Missions', 'missions') },
  collection: { 'with one found': then(veteran('', 'home'), 'Collection', 'collection') },
  'earlier-days': { 'of Voyage': then(veteran('?game=voyage'), 'Earlier days', 'earlier-days') },
  'open-link': { 'from Home': fromHome(/^Open$/, 'open-link') },
  challenge: {
    'of Space Game': challenged('space'),
    'of Asteroids Overdrive': challenged('asteroids-overdrive'),
    'with a verdict': withRivals,
  },
  rivals: { 'with two': then(then(withRivals, 'Home', 'home'), 'Rivals', 'rivals') },
  share: { 'of Asteroids': then(lost('asteroids'), 'Share', 'share') },
};

/** The main button of each screen whose own is not marked as primary. */
const MAIN_BUTTONS = {
  boot: 'button',
  join: '.sticky button',
  play: 'button',
  splash: 'button',
  missions: '.back',
  collection: '.back',
};

/** Runs in the page. Waits for the browser to lay out a frame, and so for the stage to be fitted. */
const laidOut = () =>
  new Promise<void>((done) => {
    const sizes = new ResizeObserver(() => done(sizes.disconnect()));
    sizes.observe(document.documentElement);
  });

/** Runs in the page. Menus show the device in use, and keep to the far side from the player. */
function playAs([device, side]) {
  document.body.dataset.device = device;
  const { dataset } = document.querySelector('.screen');
  if (dataset.player) dataset.player = side;
}

const PLAYERS = [
  ['touch', 'left top'],
  ['keyboard', 'right bottom'],
];

// Controls are at their largest on a touch screen.
test.use({ hasTouch: true, viewport: { width: 1280, height: 720 } });

test('every screen has a state that is checked here', () => {
  const [, screens] = /interface Screens \{(.*?)\n\}/s.exec(read('../../src/app/routes.ts'));
  const names = [...screens.matchAll(/^ {2}'?([\w-]+)'?:/gm)].map(([, name]) => name);
  expect(new Set(Object.keys(STATES))).toEqual(new Set(names));
});

for (const [screen, states] of Object.entries(STATES)) {
  for (const [state, open] of Object.entries(states)) {
    test(`${screen} ${state} is all in reach`, async ({ page, player, baseURL }) => {
      await open(player, baseURL);
      await player.reaches(screen);
      if (state.includes('notice')) await expect(page.locator('.notice').first()).toBeVisible();
      const devtools = await page.context().newCDPSession(page);
      const isNewHome = screen === 'home' && state.includes('first visit');
      const faults = new Set();
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        for (const font of [LARGE_FONT, USUAL_FONT]) {
          await devtools.send('Page.setFontSizes', { fontSizes: { standard: font } });
          await page.evaluate(laidOut);
          const where = `${width} x ${height}, ${font} px`;
          // No phone is lower than this.
          const isPhone = height >= 320;
          const atOnce = [
            isPhone && (MAIN_BUTTONS[screen] ?? '.primary'),
            isPhone && font === USUAL_FONT && state.includes('new look') && '.new-skins button',
            height >= 360 && width > height && font === USUAL_FONT && isNewHome && '.extras',
          ].filter(Boolean);
          if (screen === 'replay') {
            const bar = await page.locator('.replay-bar').boundingBox();
            if (bar.y < 0.45 * height) faults.add(`${where}: the bar leaves the run no room`);
          }
          for (const one of PLAYERS) {
            const check = `(${String(playAs)})(${JSON.stringify(one)});
              (${String(layoutFaults)})(${JSON.stringify(atOnce)})`;
            for (const fault of await page.evaluate(check)) faults.add(`${where}: ${fault}`);
          }
        }
      }
      expect(await player.screen()).toBe(screen);
      expect([...faults]).toEqual([]);
    });
  }
}

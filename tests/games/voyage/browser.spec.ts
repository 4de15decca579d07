import { HAND_OVERS, WIN } from '#tools/support/voyage-win';
import { recorded } from '#tools/support/replay-files';
import { openFile } from '#tools/support/browser-files';
import { expect, test } from '../../browser/support/fixture.ts';
import { centreOf, thumbs } from '../../browser/support/thumbs.ts';
import { expertFliesTo, skipTo } from '../../browser/support/voyage.ts';

const [LIFTOFF, SWING] = HAND_OVERS;
const PHONE = { width: 390, height: 844 };
const VIEWS = ['jump-overdrive', 'asteroids-overdrive', 'space-overdrive'];

const tickOf = async (player) => (await player.state()).tick;
const shownGame = (page) => page.evaluate(() => document.body.dataset.game);

/** Starts a run of rules version 1, on which the recorded runs were played. */
async function begin(player, { seed } = WIN, query = '') {
  await player.visit(`?seed=${seed}&for=voyage&rules=1${query}`, 'home');
  await player.click('Play Voyage', 'play');
}

/** Lets frames of no length pass until this leg's view is on the stage. */
async function showsLeg(player, leg) {
  const look = () => player.frames(1, Infinity).then(() => shownGame(player.page));
  await expect.poll(look, { intervals: [50] }).toBe(VIEWS[leg - 1]);
}

/** Plays on through the real loop, which waits for a leg that is late. */
async function playPast(player, tick) {
  await expect
    .poll(() => player.frames(20).then(() => tickOf(player)), { intervals: [10] })
    .toBeGreaterThan(tick);
}

test('a newcomer is playing one press after Home appears', async ({ page, player }) => {
  await player.visit('', 'home');
  await player.press('Enter', 'play');
  expect(await player.state()).toMatchObject({ game: 'voyage', stats: { leg: 1 } });
  await player.frames(3);
  await expect(page.locator('.hints')).toContainText('Steer');
});

for (const [shape, viewport] of Object.entries({
  wide: { width: 640, height: 360 },
  upright: PHONE,
})) {
  test.describe(shape, () => {
    test.use({ viewport, hasAudio: true });

    test('a winning replay plays through all three views', async ({ page, player }) => {
      await player.visit('', 'home');
      await openFile(page, WIN.text);
      await player.reaches('replay-file');
      await player.click('Watch', 'replay');
      const views = new Set();
      for (
        let state = await player.state();
        state.status !== 'over';
        state = await player.state()
      ) {
        views.add(await shownGame(page));
        // Eight ticks a frame.
        await player.frames(300, 7.5);
      }
      expect([...views]).toEqual(VIEWS);
      expect((await player.state()).stats).toMatchObject({ won: true, score: WIN.score });
      await expect(page.locator('.cutscene')).toBeVisible();
    });
  });
}

test('a seek lands in any leg, and in the middle of a hand-over', async ({ page, player }) => {
  await player.visit('', 'home');
  await openFile(page, WIN.text);
  await player.reaches('replay-file');
  await player.click('Watch', 'replay');
  await player.button('Pause').click();
  for (const [tick, leg, hasCutscene] of [
    [SWING.arrives + 60, 3, false],
    [SWING.changes - 10, 2, true],
    [LIFTOFF.changes - 10, 1, true],
    [LIFTOFF.changes + 5, 2, true],
  ]) {
    await page.getByLabel('Seek').fill(String(tick));
    await expect.poll(() => tickOf(player)).toBe(tick);
    await showsLeg(player, leg);
    await expect(page.locator('.cutscene')).toBeVisible({ visible: hasCutscene });
  }
});

test('what is carried can be seen in the next leg, with a hint for its controls', async ({
  page,
  player,
}) => {
  for (const [{ leg, departs, arrives }, reward] of [
    [LIFTOFF, ({ stars }) => `${stars} stars: ${Math.floor(stars / 8)} spare dashes`],
    [
      SWING,
      ({ gems }) => `${gems} gems: ${gems < 100 ? 'Single' : gems < 130 ? 'Twin' : 'Spread'} gun`,
    ],
  ]) {
    await begin(player);
    await skipTo(player, departs);
    const { stats, entities } = await player.state();
    await playPast(player, arrives + 3);
    await showsLeg(player, leg);
    await expect(page.locator('[data-stat=score]')).toHaveText(stats.score.toLocaleString('en'));
    await expect(page.locator('[data-stat=chain]')).toHaveText(`×${stats.chain}`);
    await expect(page.locator('.hearts [data-is=full]')).toHaveCount(stats.hearts);
    await expect(page.locator('.overdrive-hud')).toHaveAttribute(
      'data-perks',
      entities[0].perks.replaceAll(',', ' '),
    );
    await expect(page.locator('.rewards li')).toHaveText([reward(stats), '3 friends fly with you']);
    await expect(page.locator('.crew img:visible')).toHaveCount(3);
    await expect(page.locator('.hints li:visible').first()).toContainText('Fly');
  }
});

test("the rabbit's crew is the other animals, and the last fork has a sign for each way", async ({
  page,
  player,
}) => {
  const isAtTheFork = ({ stats, entities }) =>
    stats.leg === 3 && stats.crew >= 1 && entities.some(({ kind }) => kind === 'signpost');
  await expertFliesTo(player, isAtTheFork, { pilot: 'rabbit' });
  await showsLeg(player, 3);
  await player.frames(2);
  await expect(page.locator('.stage-label').getByAltText('Rabbit')).toBeVisible();
  const pilotPicture = await page.getByAltText('Rabbit').first().getAttribute('src');
  const faces = await page.locator('.crew img').evaluateAll((all) => all.map(({ src }) => src));
  expect(new Set([pilotPicture, ...faces]).size).toBe(4);
  await expect(page.locator('.gate-sign')).toHaveText([
    /The ice.*Safer.*Rime Crab/,
    /The trench.*Richer.*×\d.*Bastion/,
  ]);

  await page.keyboard.down('ArrowRight');
  await expect
    .poll(
      async () => {
        await player.run('editStats', { hearts: 3 });
        await player.frames(10);
        return (await player.state()).stats.route % 10;
      },
      { intervals: [0] },
    )
    .toBe(2);
  await expect(page.locator('.banner')).toHaveText('The trench');
  await expect(page.locator('.gate-sign')).toHaveCount(0);
});

test('a key that is held steers the rocket, and spends no dash', async ({ page, player }) => {
  await begin(player);
  await skipTo(player, LIFTOFF.departs);
  for (const key of ['ArrowLeft', 'Space']) await page.keyboard.down(key);
  await playPast(player, LIFTOFF.arrives);
  const { entities, stats } = await player.state();
  expect(entities[0].vx).toBeLessThan(0);
  expect(entities[0].charges).toBe(1 + Math.floor(stats.stars / 8));
});

test.describe('on an upright phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('thumbs that stay down go on working, and the turn of the board is no pause', async ({
    page,
    player,
  }) => {
    await begin(player);
    await skipTo(player, LIFTOFF.departs);
    const touch = await thumbs(page);
    await touch('touchStart', [0, 90, 500]);
    const button = [1, ...(await centreOf(page.locator('#thumb-buttons span')))];
    await touch('touchStart', [0, 90, 500], button);
    await playPast(player, LIFTOFF.arrives);
    await expect(page.locator('#thumb-buttons span')).toHaveText(['Dash']);
    // The thumb that held the left half is now a stick, at rest.
    expect(await player.entity('player')).toMatchObject({ x: 640, y: 360 });
    await touch('touchMove', [0, 90, 440], button);
    await player.frames(3);
    expect((await player.entity('player')).vx).toBeGreaterThan(0);

    await player.run('editStats', { stage: 6 });
    await playPast(player, (await tickOf(player)) + SWING.arrives - SWING.departs + 3);
    await expect(page.locator('#thumb-buttons span')).toHaveText(['Lock on', 'Roll']);
    expect((await player.entity('player')).x).toBeGreaterThan(0);
    expect(await player.screen()).toBe('play');
  });
});

test('a run is paused and continued in each leg, and in the middle of a hand-over', async ({
  page,
  player,
}) => {
  await begin(player);
  for (const [tick, leg] of [
    [LIFTOFF.changes - 20, 1],
    [LIFTOFF.arrives + 300, 2],
    [SWING.changes + 10, 3],
  ]) {
    await skipTo(player, tick);
    await player.press('Escape', 'pause');
    await player.seconds(1);
    const hash = await player.run('hash');
    await page.reload();
    await player.reaches('landing');
    await player.click('Continue', 'pause');
    await showsLeg(player, leg);
    expect([await tickOf(player), await player.run('hash')]).toEqual([tick, hash]);
    await player.click('Resume', 'play');
  }
});

test('a win ends at home, and sets a record', async ({ page, player }) => {
  await begin(player);
  await skipTo(player, WIN.ticks - 1);
  await showsLeg(player, 3);
  await player.frames(2);
  await player.reaches('game-over');
  await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  await expect(page.getByText('New record!')).toBeVisible();
  await expect(page.getByLabel('The fleet: 100%')).toBeVisible();
});

test('game over shows the route, and practice of the leg reached sets no record', async ({
  page,
  player,
}) => {
  const loss = recorded('voyage-lost-v1.json');
  await begin(player, loss);
  await skipTo(player, loss.ticks - 1, loss);
  await showsLeg(player, 3);
  await player.frames(2);
  await player.reaches('game-over');
  await expect(page.getByLabel('The belt: 100%')).toBeVisible();
  await expect(page.getByLabel(/The fleet: \d\d?%/)).toBeVisible();
  await expect(page.locator('.earnings .mission')).toHaveCount(3);
  await player.seconds(0.5);
  await expect(page.getByRole('button', { name: /^(?!Wear)/ })).toHaveText([
    'Again',
    'Share',
    'Watch',
    'Home',
  ]);
  await player.click('Watch', 'replay');
  for (const tick of loss.legs) {
    await player.button('Next leg').click();
    await expect.poll(async () => (await player.state()).tick).toBe(tick);
  }
  await showsLeg(player, 3);
  await player.click('Play from here', 'pause');
  await player.click('Resume', 'play');
  expect(await player.state()).toMatchObject({ tick: loss.legs[1], stats: { leg: 3 } });
  await player.idle(30);
  await player.press('Escape', 'pause');
  await player.click('Restart', 'play');
  expect(await player.state()).toMatchObject({ tick: loss.legs[1], stats: { leg: 3 } });
  await player.lose();
  await expect(page.getByText('Practice sets no record.')).toBeVisible();
  await expect(page.locator('.earnings')).toHaveCount(0);
  await player.seconds(0.5);
  await player.press('Escape', 'landing');
  await expect(page.locator('.results tbody tr')).toHaveCount(1);
});

test.describe('with the workbench', () => {
  test.use({ viewport: { width: 1000, height: 500 } });

  test('it follows the run into each leg and back, and a held run stays held', async ({
    page,
    player,
  }) => {
    await begin(player, WIN, '&profile');
    await skipTo(player, LIFTOFF.changes + 5);
    await page.evaluate(() => (window.inTheBelt = window.arcade.run.snapshot()));
    await showsLeg(player, 2);
    await expect(page.locator('.systems')).toContainText('grazing');
    await player.button('Hold').click();
    await skipTo(player, SWING.changes - 1);
    const step = async () => (
      await player.button(/^Step$/).click(),
      await player.frames(3),
      tickOf(player)
    );
    await expect.poll(step).toBe(SWING.changes);
    await showsLeg(player, 3);
    await expect(page.locator('.systems')).toContainText('lock-on');
    await player.button('Inspector').click();
    await expect(player.button('Spawn dart')).toBeVisible();
    await expect(page.locator('.details')).toContainText('Cargo');
    await player.frames(5);
    expect(await tickOf(player)).toBe(SWING.changes);

    await page.evaluate(() => window.arcade.run.restore(window.inTheBelt));
    await showsLeg(player, 2);
    await expect(player.button('Spawn boulder')).toBeVisible();
  });
});

test('later legs load during the first, and the run waits for one that is late', async ({
  page,
  player,
}) => {
  const asked = [];
  let letThrough;
  const gate = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/{crossing,assault}-*.js', async (route) => {
    asked.push(route.request().url());
    await gate;
    await route.continue();
  });
  await begin(player);
  await player.frames(5);
  expect(asked).toEqual([]);
  await skipTo(player, 200);
  await expect.poll(() => asked.join()).toContain('crossing');
  await skipTo(player, LIFTOFF.changes - 5);
  await player.seconds(2);
  expect(await player.state()).toMatchObject({ tick: LIFTOFF.changes - 1, status: 'playing' });
  await expect(page.locator('.cutscene')).toBeVisible();
  letThrough();
  await playPast(player, LIFTOFF.arrives);
  await showsLeg(player, 2);
  await expect.poll(() => player.frames(1).then(() => asked.join())).toContain('assault');
});

test.describe('if a leg fails to download', () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test('the run pauses and says so, and goes on after a reload', async ({ page, player }) => {
    await page.route('**/crossing-*.js', (route) => route.abort());
    await begin(player);
    await skipTo(player, LIFTOFF.changes - 1);
    await player.reaches('pause');
    await expect(page.locator('.notice')).toContainText(
      /Leg 2 of Voyage could not be loaded.*saved/,
    );
    const { score } = (await player.state()).stats;
    await page.unrouteAll();
    await page.reload();
    await player.reaches('landing');
    await player.click('Continue', 'pause');
    await player.click('Resume', 'play');
    await playPast(player, LIFTOFF.changes);
    expect((await player.state()).stats).toMatchObject({ leg: 2, score });
  });
});

test('without WebGL, Home says so in place of Play', async ({ page, player }) => {
  await page.addInitScript(() => {
    const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
    HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
      return type.includes('webgl') ? null : getContext.call(this, type, ...rest);
    };
  });
  await player.visit('', 'home');
  await expect(page.getByRole('group', { name: 'Voyage' })).toContainText('Voyage needs WebGL');
  await expect(player.button('Play Voyage')).toHaveCount(0);
});

import { replayToLink } from '#index';
import { download, upload } from '#tools/support/browser-files';
import { recordedSeats } from '#tools/support/replay-files';
import { openChallenge, shareRun } from './support/challenges.ts';
import { expect, test } from './support/fixture.ts';
import { installPad } from './support/pad.ts';
import { joinByKeys } from './support/seats.ts';
import { centreOf, thumbs } from './support/thumbs.ts';
import { visitAsVeteran } from './support/veteran.ts';
import { skipTo } from './support/voyage.ts';

const BELT = '?game=asteroids-overdrive&seed=7';
const STILL = { x: 0, y: 0, dashes: false };

/** What each seat's rocket does over the next two ticks. */
async function moves(player) {
  const ticks = [];
  for (let i = 0; i < 2; i++) ticks.push(await player.frames(1).then(() => player.state()));
  return ticks[1].entities.slice(0, 2).map(({ vx, vy }, seat) => ({
    x: Math.sign(Math.round(vx)) + 0,
    y: Math.sign(Math.round(vy)) + 0,
    dashes: ticks.some(({ events }) => events.some((e) => e.type === 'dashed' && e.seat === seat)),
  }));
}

async function settle(player) {
  await player.frames(30);
  expect(await moves(player)).toEqual([STILL, STILL]);
}

test('both halves of the keyboard play at once, and neither moves the other', async ({
  page,
  player,
}) => {
  const { keyboard } = page;
  await player.visit(BELT);
  await player.click('Two players', 'join');
  await player.press('ArrowUp');
  await player.seconds(5);
  await expect(page.locator('.seat-card')).toContainText(['Press one of', 'Ready']);
  await player.press('KeyA');
  await player.seconds(2.2);
  await player.reaches('play');

  await keyboard.down('KeyW');
  expect(await moves(player)).toEqual([{ ...STILL, y: -1 }, STILL]);
  for (const key of ['ArrowDown', 'ArrowRight', 'Period']) await keyboard.down(key);
  expect(await moves(player)).toEqual([
    { ...STILL, y: -1 },
    { x: 1, y: 1, dashes: true },
  ]);
  for (const key of ['KeyW', 'ArrowDown', 'ArrowRight', 'Period']) await keyboard.up(key);
  await settle(player);
  await player.press('KeyF');
  expect(await moves(player)).toMatchObject([{ dashes: true }, STILL]);
});

test("each half's keys can be changed, apart from the keys for one", async ({ page, player }) => {
  await player.visit(BELT);
  await player.click('Two players', 'join');
  await player.click('Keys', 'keys');
  await player.button('Player 2: Up').click();
  await player.press('KeyW');
  await expect(page.getByText('W is already used for "Player 1: Up"')).toBeVisible();
  await player.press('KeyI');
  await player.button('Player 1: Left').click();
  await player.press('KeyQ');

  await player.visit(BELT);
  await joinByKeys(player);
  for (const key of ['KeyI', 'KeyQ']) await page.keyboard.down(key);
  expect(await moves(player)).toEqual([
    { ...STILL, x: -1 },
    { ...STILL, y: -1 },
  ]);
  await player.visit(BELT);
  await player.start();
  await page.keyboard.down('ArrowUp');
  await player.frames(2);
  expect((await player.entity('player')).vy).toBeLessThan(0);
});

test('two pads each have a seat, and only one that is in use pauses by going away', async ({
  page,
  player,
}) => {
  await page.addInitScript(installPad);
  await page.addInitScript(() => {
    window.pads = [0, 1, 2].map((index) => ({ ...structuredClone(window.pad), index }));
    navigator.getGamepads = () => window.pads;
  });
  const change = async (index, values) => {
    await page.evaluate(([i, to]) => Object.assign(window.pads[i], to), [index, values]);
    await player.frames(1);
  };
  const hold = (index, button) =>
    change(index, { buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: i === button })) });
  const tap = async (index, button = 0) => (await hold(index, button), hold(index));
  await player.visit(BELT);
  await player.click('Two players', 'join');
  for (const index of [2, 0, 0]) await tap(index);
  await player.reaches('play');

  await change(1, { axes: [1, 1] });
  await change(2, { axes: [-1, 0] });
  expect(await moves(player)).toEqual([{ ...STILL, x: -1 }, STILL]);
  await change(2, { axes: [0, 0] });
  await page.keyboard.down('KeyS');
  await settle(player);
  await page.evaluate(() => (window.pads[0].buttons[0].pressed = true));
  expect(await moves(player)).toMatchObject([STILL, { dashes: true }]);
  await hold(0);

  await change(1, { connected: false });
  expect(await player.screen()).toBe('play');
  await change(0, { connected: false });
  await player.reaches('pause');
  await expect(page.locator('.notice')).toContainText("Player 2's gamepad has gone away");
  await change(0, { connected: true, index: 3 });
  await tap(0);
  await player.reaches('play');
  await player.frames(30);
  await change(0, { axes: [0, -1] });
  expect(await moves(player)).toEqual([STILL, { ...STILL, y: -1 }]);

  // With the pad gone for good, its player takes the keys.
  await change(0, { connected: false });
  await player.click('Resume', 'join');
  for (const key of ['ArrowUp', 'Period']) await player.press(key);
  await player.reaches('play');
  await page.keyboard.down('ArrowDown');
  await player.frames(20);
  expect(await moves(player)).toEqual([STILL, { ...STILL, y: 1 }]);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 844, height: 390 } });

  test('four fingers steer and dash, each for the half that it landed in', async ({
    page,
    player,
  }) => {
    const touch = await thumbs(page);
    await player.visit(BELT);
    await player.button('Two players').tap();
    for (let i = 0; i < 2; i++) await player.button('Player 1').tap();
    await expect(player.button('Player 1'), 'a second tap leaves').toContainText('Tap here');
    for (const name of ['Player 1', 'Player 2']) await player.button(name).tap();
    await player.seconds(2.2);
    await player.reaches('play');
    const dash = (side) => centreOf(page.locator(`#thumb-buttons-${side} span`));

    await touch('touchStart', [0, 380, 200]);
    await touch('touchMove', [0, 480, 200]);
    expect(await moves(player), 'over the middle').toEqual([{ ...STILL, x: 1 }, STILL]);
    await touch('touchStart', [0, 480, 200], [1, 600, 200]);
    const sticks = [
      [0, 480, 200],
      [1, 600, 120],
    ];
    await touch('touchMove', ...sticks);
    const right = [2, ...(await dash('right'))];
    await touch('touchStart', ...sticks, right);
    expect(await moves(player)).toEqual([
      { ...STILL, x: 1 },
      { x: 0, y: -1, dashes: true },
    ]);
    await touch('touchStart', ...sticks, right, [3, ...(await dash('left'))]);
    expect(await moves(player)).toMatchObject([{ x: 1, dashes: true }, { y: -1 }]);
  });
});

test('each chooses a pilot, Again keeps the seats, and the run has a top ten of its own', async ({
  page,
  player,
  friend,
}) => {
  await visitAsVeteran(player, BELT);
  await player.click('Two players', 'join');
  for (const key of ['KeyW', 'ArrowUp', 'ArrowLeft', 'KeyD', 'KeyF']) await player.press(key);
  await player.reaches('play');
  const pilots = async () => (await player.state()).entities.slice(0, 2).map(({ pilot }) => pilot);
  expect(await pilots()).toEqual(['rabbit', 'frog']);
  await player.fastForward(Array.from({ length: 300 }, () => [{ x: 0.3 }, { y: -0.2 }]));
  const { score } = await player.lose();
  await player.seconds(0.6);
  await player.click('Again', 'play');
  expect(await pilots()).toEqual(['rabbit', 'frog']);
  await page.keyboard.down('ArrowLeft');
  expect(await moves(player)).toEqual([STILL, { ...STILL, x: -1 }]);
  await page.keyboard.up('ArrowLeft');
  await player.press('Escape', 'pause');
  await player.click('Change seats', 'join');
  await player.press('Escape', 'pause');
  await player.click('Resume', 'play');
  await player.press('Escape', 'pause');
  const waiting = await player.run('hash');

  await player.click('Settings', 'settings');
  const save = await download(page, 'Export data');
  await friend.visit(BELT);
  await friend.click('Settings', 'settings');
  await upload(friend.page, 'Import data', save);
  await expect(friend.page.locator('.notice').last()).toContainText('Imported');
  await friend.visit(BELT);
  await expect(friend.page.getByText('No results yet')).toBeVisible();
  await friend.page.locator('.results').getByRole('button', { name: 'Two players' }).click();
  const row = friend.page.locator('tbody tr');
  await expect(row).toContainText(score.toLocaleString('en-US'));
  for (const name of ['Rabbit', 'Frog']) await expect(row.getByRole('img', { name })).toBeVisible();
  await friend.click('Continue', 'pause');
  expect(await friend.run('hash')).toBe(waiting);
  await friend.click('Resume', 'join');
});

test('two bots win a Voyage, which counts for missions, and can be sent and watched', async ({
  page,
  player,
  friend,
}) => {
  const run = recordedSeats('voyage-two-v2.json');
  const query = new URLSearchParams({ ...run.options, seed: run.seed });
  await player.visit(`?${query}`, 'home');
  await joinByKeys(player);
  await skipTo(player, run.ticks, run);
  await player.reaches('game-over');
  await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Build' })).toHaveCount(2);
  expect(JSON.parse(await player.run('replay'))).toEqual(JSON.parse(run.text));
  await expect(page.locator('.earnings')).toContainText('Collect 10 stars Done!');

  await openChallenge(friend, await shareRun(player, 'Share', 'Us'));
  await expect(friend.page.getByText('Two players')).toBeVisible();
  await friend.click('Take the challenge', 'join');
});

test('a link for two makes Two players the main button, and the daily stays for one', async ({
  player,
  baseURL,
}) => {
  await player.visit(`${BELT}&players=2&pilot2=owl`);
  await player.press('Enter', 'join');
  for (const key of ['KeyW', 'Enter', 'Enter']) await player.press(key);
  await player.reaches('play');
  expect((await player.state()).entities[1]).toMatchObject({ seat: 1, pilot: 'owl' });
  await player.press('Backquote');
  await player.button('Inspector').click();
  await player.frames(1, Infinity);
  await player.page.keyboard.down('ArrowDown');
  await player.page.getByRole('button', { name: 'Step', exact: true }).click();
  const [first, second] = (await player.state()).entities;
  expect([first.vy, Math.sign(second.vy)], "the workbench's step").toEqual([0, 1]);

  await player.visit(`${BELT}&players=2`);
  await player.click('Daily run', 'play');
  expect((await player.state()).entities.filter(({ kind }) => kind === 'player')).toHaveLength(1);
  await player.page.goto(await replayToLink(recordedSeats('voyage-two-v2.json').text, baseURL));
  await player.reaches('challenge');
  await player.click('Watch', 'replay');
});

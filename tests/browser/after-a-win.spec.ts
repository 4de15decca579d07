import { expect, test } from './support/fixture.ts';
import { rows } from './support/records.ts';
import { visitAsVeteran } from './support/veteran.ts';
import { expertFliesTo } from './support/voyage.ts';

const courseOf = async (player) => JSON.parse(await player.run('replay'));
const hasRescued = ({ stats }) => stats.leg === 2 && stats.crew > 0;

test('a newcomer has nothing new to choose, on any screen', async ({ page, player }) => {
  await player.visit('', 'home');
  await expect(player.button('Collection')).toHaveCount(0);
  await player.visit('?game=voyage');
  await expect(page.getByRole('radio').or(page.getByRole('slider'))).toHaveCount(0);
  await expect(player.button(/Earlier/)).toHaveCount(0);
  await player.click('Settings', 'settings');
  await expect(page.getByText(/pilot|heat/i)).toHaveCount(0);
});

test('a rescue opens a pilot, and Pause and game over name the build and the route', async ({
  page,
  player,
}) => {
  await expertFliesTo(player, hasRescued, { heat: 1 });
  await player.press('Escape', 'pause');
  const { build, evolutions } = await player.entity('player');
  const items = page.getByRole('list', { name: 'Build' }).getByRole('listitem');
  await expect(items).toHaveCount([build, evolutions].filter(Boolean).join().split(',').length);
  await expect(items.last()).toHaveText(/^[A-Z][a-z ]+ [1-3]$/);
  await expect(page.locator('.pilot-and-heat')).toHaveText('Heat 1');

  await player.click('Resume', 'play');
  await player.lose();
  await expect(page.getByRole('img', { name: /^Route. The climb by .+ way: 100%/ })).toBeVisible();
  await expect(page.locator('.new-unlocks')).toContainText(/New pilots?: Rabbit/);
  await player.seconds(0.6);
  await player.click('Choose', 'landing');
  await expect(rows(page).getByRole('img', { name: 'Heat 1' })).toBeVisible();
  await expect(
    rows(page)
      .getByAltText(/, level [1-3]$/)
      .first(),
  ).toBeVisible();
  await page.getByRole('radio', { name: 'Rabbit' }).check();

  await player.visit('', 'home');
  await expect(page.locator('.notice')).toHaveCount(0);
  await player.click('Play Voyage', 'play');
  expect((await courseOf(player)).options).toEqual({ pilot: 'rabbit', heat: 0 });
});

test('a pilot that is opened in a run that is left is announced, once', async ({
  page,
  player,
}) => {
  await expertFliesTo(player, hasRescued);
  await player.press('Escape', 'pause');
  const notice = page.locator('.notice', { hasText: /New pilots?: Rabbit/ });
  for (const count of [1, 0]) {
    await player.visit('', 'home');
    await expect(notice).toHaveCount(count);
  }
});

test('the keys choose a pilot and a heat, whose rules are named', async ({ page, player }) => {
  await visitAsVeteran(player, '?game=voyage');
  await expect(page.locator('.heat')).toContainText(/Heat 10.*Fragile.*Elites/);
  for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowRight'])
    await player.press(key);
  await page.reload();
  await player.reaches('landing');
  await player.press('Enter', 'play');
  expect((await courseOf(player)).options).toEqual({ pilot: 'owl', heat: 9 });
});

test('the collection shows what was found, and hints at the rest', async ({ page, player }) => {
  await visitAsVeteran(player, '', 'home');
  await player.click('Collection', 'collection');
  const cards = page.getByRole('list', { name: 'Evolutions' }).getByRole('listitem');
  await expect(cards).toHaveCount(12);
  await expect(cards.first()).toContainText(/Lightning fence.*Wingman 3 \+ Arc/);
  await expect(cards.filter({ hasText: 'Not found yet' })).toHaveCount(11);
  await expect(page.getByText('Black hole')).toHaveCount(0);
});

test('an earlier day is played under either rules, and a run with no medal gets a goal', async ({
  page,
  player,
}) => {
  await page.addInitScript(() => (Date.now = () => new Date(2027, 2, 1, 12).getTime()));
  await visitAsVeteran(player, '?game=voyage');
  await player.click('Earlier days', 'earlier-days');
  await player.click('Feb 28, 2027', 'play');
  expect(await courseOf(player)).toMatchObject({
    seed: 20270228,
    rulesVersion: 2,
    options: { heat: 0 },
  });
  const { score } = await player.lose();
  await expect(page.getByRole('alert')).toContainText(/not for the streak.*Next goal/);
  await expect(page.getByText('short of bronze')).toHaveCount(0);

  await player.visit('', 'home');
  await expect(page.locator('.streak')).toHaveText(/^\s*Next in/);
  await player.visit('?game=voyage');
  await player.click('Earlier days', 'earlier-days');
  await expect(player.button('Feb 28, 2027')).toContainText(score.toLocaleString('en-US'));
  await player.click('Earlier rules', 'earlier-days');
  await player.click('Feb 28, 2027', 'play');
  expect(await courseOf(player)).toMatchObject({ seed: 20270228, rulesVersion: 1 });
});

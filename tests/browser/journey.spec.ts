import { expect, test } from './support/fixture.ts';

test.describe('in real time', () => {
  test.use({ realTime: true });

  test('the keyboard goes from Home to game over and through a second run', async ({
    page,
    player,
  }) => {
    const fly = async (key) => {
      await page.keyboard.down(key);
      await expect.poll(async () => (await player.entity('player')).x).toBeGreaterThan(660);
      await page.keyboard.up(key);
    };
    await player.visit('?seed=3', 'home');
    for (const key of Array(5).fill('ArrowDown')) await player.press(key);
    await player.press('Enter', 'landing');
    await player.press('Enter', 'how-to');
    await player.press('Enter', 'splash');
    await player.reaches('play');
    await fly('ArrowRight');
    await player.lose();
    await expect(player.button('Restart')).toBeFocused();

    // Game over ignores keys for its first moment.
    const screenAfterEnter = () => player.press('Enter').then(() => player.screen());
    await expect.poll(screenAfterEnter, { intervals: [600] }).toBe('splash');
    expect(await player.state()).toMatchObject({ tick: 0, stats: { score: 0, level: 1 } });
    await player.press('Space', 'play');
    await fly('KeyD');
    await player.lose();
    await expect(page.getByText('Game Over!')).toBeVisible();
  });
});

test('the mouse goes through two runs, with How to play only before the first', async ({
  page,
  player,
}) => {
  await player.visit('?seed=3', 'home');
  await player.openClassic('Asteroids');
  await player.click('Play game!', 'how-to');
  await player.click('Start', 'splash');
  await player.seconds(3);
  await player.click('Pause', 'pause');
  await player.click('Resume', 'play');
  const first = await player.lose();
  await expect(page.locator('.scoreboard')).toHaveCount(0);
  await player.click('Restart', 'splash');
  await page.mouse.click(100, 180);
  await player.reaches('play');
  expect(await player.lose()).toEqual(first);
  await player.click('Start Over', 'landing');
  await player.click('Home', 'home');

  await player.visit('?game=asteroids');
  await player.click('Play game!', 'splash');
});

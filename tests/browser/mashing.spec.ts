import { Random } from '#engine/random';
import { expect, test } from './support/fixture.ts';

const KEYS = ['Enter', 'Enter', 'Space', 'Space', 'Escape', 'KeyP', 'ArrowDown', 'ArrowUp'];

/** Lets six ticks' worth of time pass, and checks that one screen and one run took it. */
async function expectOneOfEach(page, message) {
  const seen = await page.evaluate(() => {
    window.runFrames(1, 0);
    while (document.querySelector('.play .count')) window.runFrames(1, 100);
    const { screen, run } = window.arcade;
    const from = run?.state().tick;
    window.runFrames(1, 100);
    return {
      screen: window.arcade.screen,
      isSettled: window.arcade.screen === screen && screen !== 'replay',
      ticks: run ? run.state().tick - from : 0,
      shown: [...document.querySelectorAll('.screen')].map((one) => one.classList[1]),
      scores: document.querySelectorAll('#hud [data-stat=score]').length,
    };
  });
  expect(seen.shown, message).toEqual([seen.screen]);
  if (seen.isSettled) expect(seen.ticks, message).toBe(seen.screen === 'play' ? 6 : 0);
  if (seen.screen === 'play') expect(seen.scores, message).toBe(1);
  if (['home', 'landing', 'game-over'].includes(seen.screen)) expect(seen.scores, message).toBe(0);
  return seen.screen;
}

test('a double click takes one step, through every transition', async ({ page, player }) => {
  const twice = async (name, screen) => {
    await player.button(name).first().dblclick();
    await player.reaches(screen);
    expect(await expectOneOfEach(page, `after ${name}`)).toBe(screen);
  };
  await player.visit('?seed=3', 'home');
  await twice('Classic', 'landing');
  await twice('Settings', 'settings');
  await twice('Close', 'landing');
  await twice('Play game!', 'how-to');
  await page.locator('[data-default]').dblclick();
  await player.reaches('splash');
  await twice('Pause', 'pause');
  await twice('Resume', 'splash');
  await player.seconds(4);
  await player.reaches('play');
  await twice('Pause', 'pause');
  await twice('Resume', 'play');
  await twice('Pause', 'pause');
  await twice('Restart', 'splash');
  await player.press('Space', 'play');
  await player.lose();
  await twice('Restart', 'splash');
  await player.press('Space', 'play');
  await player.lose();
  await twice('Watch', 'replay');
  await player.press('Escape', 'game-over');
  await twice('Start Over', 'landing');
  await twice('Play game!', 'splash');
  await twice('Pause', 'pause');
  await twice('Quit', 'landing');
  await twice('Home', 'home');
});

for (const game of ['asteroids', 'jump']) {
  test(`mashed keys never give ${game} two runs or two screens`, async ({ page, player }) => {
    const random = new Random(7, 'keys');
    const starts = {
      landing: async () => {},
      play: () => (game === 'jump' ? player.click('Play game!', 'play') : player.start()),
      pause: () => starts.play().then(() => player.press('Escape', 'pause')),
      'game-over': async () => {
        await starts.play();
        await player.fastForward(Array.from({ length: 5000 }, () => ({ x: 1 })));
        await player.lose();
        await player.seconds(0.6);
      },
    };
    for (const [from, reach] of Object.entries(starts)) {
      await player.visit(`?game=${game}&seed=3`);
      await reach();
      const pressed = [];
      const screens = new Set([from]);
      for (let burst = 0; burst < 10; burst++) {
        // No frame comes between the keys of a burst.
        for (let key = 0; key < 3; key++) {
          pressed.push(KEYS[random.below(KEYS.length)]);
          await player.press(pressed.at(-1));
          screens.add(await player.screen());
        }
        await expectOneOfEach(page, `from ${from}: ${pressed.join(' ')}`);
      }
      expect(screens.size, `screens reached from ${from}`).toBeGreaterThan(1);
    }
  });
}

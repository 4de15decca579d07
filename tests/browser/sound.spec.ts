import { removeAudio } from '#tools/support/audio-spy';
import { beatCount, isAudible, takeSounds, wakeAudio } from './support/audio.ts';
import { expect, test } from './support/fixture.ts';

test.use({ hasAudio: true });

const hears = (page, audible) => expect.poll(() => isAudible(page)).toBe(audible);

async function playWithMusic(page, player, game = 'jump') {
  await player.visit(`?game=${game}`);
  await player.button('Play game!').press('Enter');
  if ((await player.screen()) === 'how-to') await player.press('Enter');
  await hears(page, true);
}

async function playJump(player) {
  await player.visit('?game=jump');
  await player.press('Enter', 'play');
  await player.seconds(1);
}

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test('Home is silent until the first press, and then has its theme', async ({ page, player }) => {
  await player.visit('', 'home');
  const files = () =>
    page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect((await files()).join()).not.toMatch(/mixer|synth|music/);
  await player.press('ArrowDown');
  await hears(page, true);
  expect((await files()).join()).toMatch(/mixer/);
});

test('music stops for a pause, and comes back', async ({ page, player }) => {
  await playWithMusic(page, player, 'asteroids');
  await player.seconds(3.2);
  await player.reaches('play');
  await player.press('Escape', 'pause');
  await hears(page, false);
  await player.press('Escape', 'play');
  await hears(page, true);
});

for (const { width, height, at } of [
  { width: 640, height: 360, at: (side) => ({ x: 640 + 500 * side, y: 360 }) },
  { width: 390, height: 844, at: (side) => ({ x: 640, y: 360 + 280 * side }) },
]) {
  test(`an effect comes from its side of the screen, at ${width} x ${height}`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width, height });
    await player.visit('?game=asteroids-overdrive&seed=1');
    await wakeAudio(page);
    await player.start();
    await player.frames(40);
    for (const side of [-1, 1]) {
      await player.run('edit', (await player.entity('player')).id, at(side));
      await player.frames(12);
      await takeSounds(page);
      await player.run('spawn', 'gem', at(side));
      await player.frames(1);
      expect(side * (await takeSounds(page))[0].pan).toBeGreaterThan(0.5);
    }
  });
}

test('sound comes back after an interruption', async ({ page, player }) => {
  await playWithMusic(page, player);
  await page.evaluate(() => window.beatsPlayed[0].source.context.suspend());
  await hears(page, true);

  // As on iOS, where the browser may refuse until the next gesture.
  await page.evaluate(async () => {
    const { context } = window.beatsPlayed[0].source;
    context.resume = () => Promise.reject(new Error('Interrupted'));
    await context.suspend();
  });
  await hears(page, false);
  await page.evaluate(() => delete window.beatsPlayed[0].source.context.resume);
  await player.press('ArrowLeft');
  await hears(page, true);
});

test('a hidden tab is silent, and sound returns with it', async ({ page, player }) => {
  const state = () => page.evaluate(() => window.beatsPlayed[0].source.context.state);
  await playWithMusic(page, player);
  await setHidden(page, true);
  await expect.poll(state).toBe('suspended');
  await setHidden(page, false);
  await expect.poll(state).toBe('running');
  if ((await player.screen()) === 'pause') await player.press('Escape');
  await hears(page, true);
});

test('Mute silences effects and music', async ({ page, player }) => {
  await player.visit('?game=jump');
  await wakeAudio(page);
  await player.click('Settings', 'settings');
  await page.getByRole('switch', { name: 'Mute' }).click();
  await takeSounds(page);
  const beats = await beatCount(page);
  await player.press('Escape', 'landing');
  await player.click(/^Play/, 'play');
  await player.seconds(2);
  expect(await takeSounds(page)).toEqual([]);
  expect(await beatCount(page)).toBe(beats);
});

test('Music volume scales the music and leaves the effects', async ({ page, player }) => {
  const gainsAt = async (level) => {
    await player.visit('?game=jump');
    await player.click('Settings', 'settings');
    await page.getByRole('slider', { name: 'Music' }).fill(String(level));
    await playWithMusic(page, player);
    await player.seconds(2);
    const music = await page.evaluate(
      () => window.pathOf(window.beatsPlayed[0].source)[1].gain.value,
    );
    return { music, effects: (await takeSounds(page)).at(-1).gain };
  };
  const { music, effects } = await gainsAt(20);
  expect(await gainsAt(100)).toEqual({ music: expect.closeTo(5 * music), effects });
});

const BROKEN_AUDIO = {
  missing: removeAudio,
  throwing: () => {
    window.AudioContext = function () {
      throw new Error('No audio device');
    };
  },
};

for (const [name, breakAudio] of Object.entries(BROKEN_AUDIO)) {
  test(`the game plays with AudioContext ${name}`, async ({ page, player }) => {
    await page.addInitScript(breakAudio);
    await playJump(player);
    expect((await player.state()).tick).toBeGreaterThan(30);
    expect(await takeSounds(page)).toEqual([]);
  });
}

test('the game plays on when the device fails in mid-run', async ({ page, player }) => {
  await playWithMusic(page, player);
  await page.evaluate(() => {
    window.AudioBufferSourceNode = function () {
      throw new Error('The device is gone');
    };
  });
  await player.seconds(2);
  await page.evaluate(() => window.beatsPlayed[0].source.context.close());
  await player.press('ArrowLeft');
  await player.seconds(1);
  expect((await player.state()).tick).toBeGreaterThan(150);
  await player.press('Escape', 'pause');
});

test('over a paused run, the Music slider plays music while it is in use', async ({
  page,
  player,
}) => {
  await playWithMusic(page, player);
  await player.press('Escape', 'pause');
  await hears(page, false);
  await player.click('Settings', 'settings');
  await page.getByRole('slider', { name: 'Music' }).press('ArrowRight');
  await expect.poll(() => isAudible(page)).toBe(true);
  await page.getByRole('switch', { name: 'Mute' }).focus();
  await expect.poll(() => isAudible(page)).toBe(false);
});

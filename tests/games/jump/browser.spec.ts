import sounds from '#assets/platformer/sounds.json' with { type: 'json' };
import { takeSoundNames, takeSounds, wakeAudio } from '../../browser/support/audio.ts';
import { expect, test } from '../../browser/support/fixture.ts';
import { mean, pixelsAround } from '../../browser/support/pixels.ts';

const look = (page, at, reach) => pixelsAround(page, at, reach, 422);
const difference = (a, b) =>
  Math.max(...['red', 'green', 'blue'].map((colour) => Math.abs(a[colour] - b[colour])));

async function begin(player) {
  await player.visit('?game=jump&seed=3');
  await player.press('Space', 'play');
}

async function clearTower(player) {
  for (const { id, kind } of (await player.state()).entities.toReversed()) {
    if (kind !== 'player') await player.run('remove', id);
  }
}

/** Holds right until the run is over. Steps are no edits, so the run is recorded. */
async function runOffTheTower(page, player) {
  await page.evaluate(() => {
    const { run } = window.arcade;
    for (let i = 0; i < 20_000 && run.state().status === 'playing'; i++) run.step({ x: 1 });
  });
  expect((await player.state()).status).toBe('dying');
  await player.seconds(0.5);
  expect(await player.screen()).toBe('play');
  await player.seconds(0.7);
  await player.reaches('game-over');
  return (await player.state()).stats;
}

async function restart(player) {
  // Game over ignores keys for a moment.
  await player.seconds(0.6);
  await player.press('Space', 'play');
}

test('Space starts, the keys steer, a fall ends the run, and Space restarts', async ({
  page,
  player,
}) => {
  await player.visit('?game=jump&seed=3');
  await expect(page.getByRole('list', { name: 'Controls' })).toContainText('Steer');
  await expect(page.locator('.legend strong')).toHaveText([
    'You',
    'Normal',
    'Moving',
    'Breakable',
    'Vanishing',
    'Spring',
  ]);
  await player.press('Space', 'play');
  for (const [key, way] of Object.entries({ ArrowRight: 1, ArrowLeft: -1, KeyD: 1, KeyA: -1 })) {
    await page.keyboard.down(key);
    await player.frames(4);
    await page.keyboard.up(key);
    expect(Math.sign((await player.entity('player')).vx), key).toBe(way);
    await player.frames(10);
  }

  const before = await player.state();
  await player.press('Space', 'play');
  expect(await player.state()).toEqual(before);

  const { score } = await runOffTheTower(page, player);
  expect(score).toBeGreaterThan(0);
  await expect(page.getByText(`You scored ${score.toLocaleString('en')} points!`)).toBeVisible();
  await restart(player);
  expect(await player.state()).toMatchObject({ tick: 0, status: 'playing', stats: { score: 0 } });
});

test('the score is top left', async ({ page, player }) => {
  await begin(player);
  await player.run('editStats', { score: 1234 });
  await player.frames(1, Infinity);
  const score = page.locator('[data-stat=score]');
  await expect(score).toHaveText('1,234');
  const [stage, box] = [await page.locator('#play-area').boundingBox(), await score.boundingBox()];
  expect(box.x + box.width).toBeLessThan(stage.x + stage.width / 2);
  expect(box.y + box.height).toBeLessThan(stage.y + stage.height / 6);
});

test.describe('at one pixel for each unit', () => {
  test.use({ viewport: { width: 422, height: 552 } });

  test('the player is drawn on both sides of the seam', async ({ page, player }) => {
    await begin(player);
    await clearTower(player);
    const { id } = await player.entity('player');
    const edgesWithPlayerAt = async (x) => {
      await player.run('edit', id, { x, y: 300 });
      return [await look(page, { x: 8, y: 300 }, 8), await look(page, { x: 414, y: 300 }, 8)];
    };
    const bare = await edgesWithPlayerAt(211);
    for (const x of [2, 420]) {
      for (const [side, pixels] of (await edgesWithPlayerAt(x)).entries()) {
        const covered = pixels.filter((pixel, i) => difference(pixel, bare[side][i]) > 40);
        expect(covered.length, `x ${x}, side ${side}`).toBeGreaterThan(80);
      }
    }
  });

  test('a line marks the best height', async ({ page, player }) => {
    await begin(player);
    const { cameraY } = await runOffTheTower(page, player);
    expect(cameraY).toBeLessThan(0);
    await restart(player);
    // The best height was the middle of the view; this puts it 100 px from the top.
    await player.run('editStats', { cameraY: cameraY + 276 - 100 });
    await clearTower(player);
    const redShare = async (x, y) =>
      mean(
        (await look(page, { x, y }, 20)).filter(({ dy }) => Math.abs(dy) < 1),
        ({ red, green, alpha }) => Number(alpha > 150 && red > green + 80),
      );
    for (const x of [80, 211, 320]) {
      expect(await redShare(x, 100)).toBeGreaterThan(0.3);
      expect(await redShare(x, 130)).toBeLessThan(0.1);
    }
  });

  test('drawing is as exact a million pixels up as at the floor', async ({ page, player }) => {
    await begin(player);
    await clearTower(player);
    const { id } = await player.entity('player');
    const platform = await player.run('spawn', 'normalPlatform');
    const picture = async (cameraY, nudge = 0) => {
      await player.run('editStats', { cameraY });
      await player.run('edit', id, { x: 211, y: cameraY + 280.3 + nudge });
      await player.run('edit', platform, { x: 211, y: cameraY + 308.8 + nudge });
      return look(page, { x: 211, y: 290 }, 40);
    };
    // The paper behind differs with height, so only what is solid in both pictures is compared.
    const changed = (a, b) => {
      const solid = a.flatMap((pixel, i) =>
        pixel.alpha === 255 && b[i].alpha === 255 ? [difference(pixel, b[i])] : [],
      );
      expect(solid.length).toBeGreaterThan(1000);
      return solid.filter((amount) => amount > 2).length;
    };
    const atFloor = await picture(0);
    expect(changed(atFloor, await picture(-1_000_000.03))).toBe(0);
    // Software WebGL hides the slip of a 32-bit float at a million; at 100 million it is pixels.
    expect(changed(atFloor, await picture(-100_000_003))).toBe(0);
    expect(changed(atFloor, await picture(0, 0.125)), 'a slip of 1/8 px shows').toBeGreaterThan(0);
  });
});

test("the play area fills a phone's width and keeps its shape on a wide monitor", async ({
  page,
  player,
}) => {
  await begin(player);
  for (const [width, height] of [
    [390, 844],
    [1920, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator('body[data-upright]')).toHaveCount(Number(height > width));
    const bar = await page.locator('.hud-bar').boundingBox();
    const stageWidth = Math.min(width, ((height - bar.height) * 422) / 552);
    const stage = () => page.locator('#play-area').boundingBox();
    await expect.poll(async () => (await stage()).width).toBeCloseTo(stageWidth, 0);
    const box = await stage();
    expect(box.width / box.height).toBeCloseTo(422 / 552, 2);
    expect(box.x + box.width / 2).toBeCloseTo(width / 2, 0);
  }
});

test.describe('with audio', () => {
  test.use({ hasAudio: true });

  test('a spring shows compressed, and a breakable falls in pieces, each with its sound', async ({
    page,
    player,
  }) => {
    const ink = async (at, reach) => mean(await look(page, at, reach), ({ alpha }) => alpha);
    // Particles then all fly one way, clear of the places that are looked at.
    await page.addInitScript(
      () =>
        (Math.random = (
          (n) => () =>
            0.25 + (n++ % 1000) / 1e5
        )(0)),
    );
    await player.visit('?game=jump&seed=3');
    await wakeAudio(page);
    await player.press('Space', 'play');
    await clearTower(player);
    await takeSounds(page);

    await player.run('spawn', 'spring', { x: 100, y: 500 });
    const standing = await ink({ x: 100, y: 496 }, 3);
    await player.run('edit', 1, { x: 100, y: 470, vy: 5 });
    await player.frames(6);
    expect(await ink({ x: 100, y: 496 }, 3)).toBeLessThan(standing / 2);
    expect(await takeSoundNames(page, sounds)).toEqual(['spring']);

    await player.run('spawn', 'breakablePlatform', { x: 300, y: 350 });
    await player.run('edit', 1, { x: 300, y: 320, vy: 5 });
    await player.frames(2);
    await player.run('edit', 1, { x: 50, y: 300, vy: 0 });
    await player.frames(20);
    expect(await takeSoundNames(page, sounds)).toEqual(['snap']);
    expect(await ink({ x: 282, y: 350 }, 5)).toBeLessThan(80);
    for (const x of [272, 328]) expect(await ink({ x, y: 422 }, 5)).toBeGreaterThan(150);
  });
});

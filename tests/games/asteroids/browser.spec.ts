import { readFileSync } from 'node:fs';
import { takeSoundNames, takeSounds, wakeAudio } from '../../browser/support/audio.ts';
import { expect, test } from '../../browser/support/fixture.ts';
import { mean, pixelsAround } from '../../browser/support/pixels.ts';

const sounds = JSON.parse(
  readFileSync(new URL('../../../assets/asteroids/sounds.json', import.meta.url), 'utf8'),
);
const CENTRE = { x: 640, y: 360 };
const look = (page, at, reach) => pixelsAround(page, at, reach, 1280);
const opacity = ({ alpha }) => alpha;
const brightness = ({ red, green, blue, alpha }) => ((red + green + blue) / 3) * (alpha / 255);

test.use({ hasAudio: true });

test.beforeEach(async ({ page, player }) => {
  await player.visit('?game=asteroids&seed=3&difficulty=easy');
  await wakeAudio(page);
  await player.start();
});

test('the light blinks, points the way the rocket moves, and is centred at rest', async ({
  page,
  player,
}) => {
  // The light is whatever dims between the two halves of a blink.
  const findLight = async () => {
    const shots = [];
    for (let tenth = 0; tenth < 5; tenth++) {
      const rocket = await player.entity('player');
      await player.run('edit', rocket.id, CENTRE);
      await player.seconds(0.1);
      await player.run('edit', rocket.id, CENTRE);
      shots.push(await look(page, CENTRE, 14));
    }
    const blinking = shots[0].filter((_, i) => {
      const reds = shots.map((shot) => shot[i].red * (shot[i].alpha / 255));
      return Math.max(...reds) - Math.min(...reds) > 50;
    });
    const side = (offset) => (Math.abs(offset) < 3 ? 0 : Math.sign(offset));
    return [side(mean(blinking, ({ dx }) => dx)), side(mean(blinking, ({ dy }) => dy))];
  };
  expect(await findLight()).toEqual([0, 0]);
  for (const [key, way] of Object.entries({
    KeyW: [0, -1],
    KeyD: [1, 0],
    KeyS: [0, 1],
    KeyA: [-1, 0],
  })) {
    await page.keyboard.down(key);
    await player.seconds(0.5);
    expect(await findLight(), key).toEqual(way);
    await page.keyboard.up(key);
  }
});

test('the rocket has a plain, a shielded and a wrecked look', async ({ page, player }) => {
  const rim = async () =>
    mean(
      (await look(page, CENTRE, 48)).filter(({ dx, dy }) => Math.abs(Math.hypot(dx, dy) - 45) < 2),
      opacity,
    );
  const hull = async () => mean(await look(page, CENTRE, 16), brightness);
  const plain = { rim: await rim(), hull: await hull() };
  await player.run('editStats', { shielded: true });
  expect(await rim()).toBeGreaterThan(plain.rim + 60);

  // Stepping outside the loop starts no explosion, which would hide the hull.
  await player.run('editStats', { shielded: false });
  await player.run('spawn', 'asteroid', { x: 687, y: 360, vx: 0, vy: 0 });
  await player.run('step');
  expect((await player.state()).status).toBe('dying');
  expect(await hull()).toBeLessThan(plain.hull * 0.8);
  expect(await hull()).toBeGreaterThan(20);
});

test('a marker shows on the edge where a rock is about to enter', async ({ page, player }) => {
  const orange = async () =>
    (await look(page, { x: 24, y: 200 }, 20)).filter(
      ({ red, blue, alpha }) => alpha > 150 && red > blue + 80,
    ).length;
  expect(await orange()).toBe(0);
  await player.run('spawn', 'asteroid', { x: -150, y: 200, vx: 4, vy: 0 });
  expect(await orange()).toBeGreaterThan(100);
  await player.seconds(0.9);
  expect(await orange()).toBe(0);
});

for (const kind of ['portal', 'shield']) {
  test(`a ${kind} is steady until it pulses through its last second`, async ({ page, player }) => {
    // Out of reach of the magnet in the guide to adding a system.
    const place = { x: 200, y: 360 };
    await player.run('spawn', kind, place);
    const swing = async () => {
      const seen = [];
      for (let i = 0; i < 4; i++) {
        await player.seconds(0.2);
        seen.push(mean(await look(page, place, 16), opacity));
      }
      return Math.min(...seen) / Math.max(...seen);
    };
    await player.seconds(3.2);
    expect(await swing()).toBeGreaterThan(0.9);
    expect(await swing()).toBeLessThan(0.7);
  });
}

test('collecting and dying play their sounds in the same frame', async ({ page, player }) => {
  const soundsOfMeeting = async (kind) => {
    // A sound is not repeated at once.
    await player.frames(10);
    await takeSounds(page);
    await player.run('spawn', kind, CENTRE);
    await player.frames(1);
    return takeSoundNames(page, sounds);
  };
  expect(await soundsOfMeeting('portal')).toContain('collect');
  expect(await soundsOfMeeting('shield')).toEqual(['collect']);
  expect(await soundsOfMeeting('asteroid')).toEqual(['shieldBreak']);
  expect(await soundsOfMeeting('asteroid')).toEqual(['death']);
});

test('the scoreboard is top right, and game over shows the level like the score', async ({
  page,
  player,
}) => {
  await player.run('spawn', 'portal', CENTRE);
  await player.seconds(1);
  await expect(page.locator('.scoreboard div')).toHaveText(['Score80', 'Danger12', 'Level2']);
  const stage = await page.locator('#play-area').boundingBox();
  const board = await page.locator('.scoreboard').boundingBox();
  expect(board.x).toBeGreaterThan(stage.x + stage.width / 2);
  expect(board.x + board.width).toBeLessThan(page.viewportSize().width);
  expect(board.y + board.height).toBeLessThan(stage.y + stage.height / 4);

  const { level, score } = await player.lose();
  await expect(page.getByText('You have to fix your spaceship!')).toBeVisible();
  await expect(page.locator('.figures div')).toHaveText([
    `Level${level}`,
    `Score${score.toLocaleString('en-US')}`,
  ]);
  const [levelFont, scoreFont] = await page
    .locator('.figures dd')
    .evaluateAll((all) =>
      all.map((one) => getComputedStyle(one)).map((style) => [style.fontSize, style.fontWeight]),
    );
  expect(levelFont).toEqual(scoreFont);
});

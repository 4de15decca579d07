import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { setUp } from '#tools/support/page-setup';
import { Player } from '#tools/support/player';
import { occupyPort } from '../cli/busy-port.ts';
import { follow, readSteps } from '../docs/guide.ts';
import { writeFiles } from '../support/files.ts';
import { takeSounds } from './support/audio.ts';
import { openChallenge, shareRun } from './support/challenges.ts';
import { test } from './support/kit-project.ts';
import { joinByKeys } from './support/seats.ts';
import { mean, pixelsAround } from './support/pixels.ts';

const GAME = 'game/sim/game.ts';
const MANIFEST = 'game/manifest.ts';

// In one worker, which packs and installs once.
test.describe.configure({ mode: 'default' });

async function open(player, url) {
  await player.page.goto(url);
  await player.reaches('landing');
}

async function hold(player, key, frames) {
  await player.page.keyboard.down(key);
  await player.frames(frames);
  await player.page.keyboard.up(key);
}

async function reloadAfter(page, change) {
  const reloaded = page.waitForEvent('load');
  change();
  await reloaded;
}

async function colourAt(page, point, boardWidth) {
  const pixels = await pixelsAround(page, point, 2, boardWidth);
  return ['red', 'green', 'blue'].map((part) => Math.round(mean(pixels, (one) => one[part])));
}

const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

test('the package brings no Vite or Phaser, and the new project passes its own tests', ({
  project,
}) => {
  expect(project.installedWithPackage).toEqual(['bitecs']);
  expect(project.succeed('npm test')).toMatch(/my-game: OK[^]*Tests +2 passed/);
  const code = filesIn(join(project.root, 'game')).filter((path) => path.endsWith('.ts'));
  expect(
    code
      .map((path) => readFileSync(path, 'utf8'))
      .join('')
      .split('\n').length,
  ).toBeLessThan(200);
});

test("every entry's types are right for a strict user who checks libraries too", ({ project }) => {
  const entries = readdirSync(
    join(project.root, 'node_modules/liftoff-arcade/dist/lib/src/public'),
    { recursive: true },
  )
    .filter((name) => name.endsWith('.js'))
    .map((name) => name.slice(0, -3).replace('\\', '/'));
  writeFiles(project.root, {
    'types/all.ts': `${entries.map((name) => `import 'liftoff-arcade/${name}';`).join('\n')}
      import { defineManifest, type ViewContext } from 'liftoff-arcade/view';
      import rules from '../game/sim/game.ts';
      defineManifest({ rules, playArea: ({ board }) => ({ width: board.maxX, height: board.maxY }) });
      // @ts-expect-error
      defineManifest({ rules, playArea: ({ bored }) => bored });
      export const label = ({ scene }: ViewContext) => scene.add.text(0, 0, 'Hi').setOrigin(0.5);
      // @ts-expect-error
      export const wrong = ({ scene }: ViewContext) => scene.add.txet;`,
    'types/tsconfig.json': JSON.stringify({
      extends: '../tsconfig.json',
      compilerOptions: { skipLibCheck: false },
      include: ['.'],
    }),
  });
  const { output } = project.shell('npx tsc --project types');
  expect(
    output.split('\n').filter((line) => /^(types|game|node_modules\/liftoff)|^error/.test(line)),
  ).toEqual([]);
});

test('dev plays by keys, steps back, and carries the run and its edits through mistakes', async ({
  page,
  player,
  project,
  dev,
  edit,
}) => {
  const source = readFileSync(join(project.root, GAME), 'utf8');
  const replace = (right, wrong) => () => edit(GAME, (code) => code.replace(right, wrong));
  await open(player, `${await dev(MANIFEST)}?seed=7`);
  await expect(page).toHaveTitle('Firefly');
  await player.start();
  await hold(player, 'ArrowRight', 10);
  await hold(player, 'Space', 2);
  expect(await player.state()).toMatchObject({ tick: 12, stats: { flashes: 0 } });
  expect(await player.entity('player')).toMatchObject({ x: 560 + 45 });

  await player.press('Backquote');
  await player.button('Inspector').click();
  await player.frames(1, Infinity);
  for (let i = 0; i < 2; i++) await player.button('Step back').click();
  await player.frames(2);
  expect(await player.state()).toMatchObject({ tick: 10, stats: { flashes: 1 } });
  await player.run('editStats', { score: 777 });

  await reloadAfter(page, replace('speed: 4.5', 'speed: 9'));
  await player.reaches('pause');
  expect(await player.state()).toMatchObject({ tick: 10, stats: { score: 777 } });
  expect(await player.entity('player')).toMatchObject({ x: 560 + 90 });

  replace("name: 'flashing',", "name: 'flashing' = ,")();
  const syntaxLine = lineOf(source, "name: 'flashing',");
  await expect(page.locator('vite-error-overlay')).toContainText(`game.ts:${syntaxLine}:`);

  const dialog = page.getByRole('alertdialog');
  replace('dimensions: 2', 'dimensions: 4')();
  const definitionLine = lineOf(source, 'export default defineGame');
  await expect(dialog).toContainText(`must be 2 or 3, not 4. See ${GAME}:${definitionLine}.`);

  const read = 'const { player, tick } = world;';
  await reloadAfter(page, replace(read, `${read} world.store(Lantern).fuel[player]--;`));
  await expect
    .poll(() =>
      player
        .frames(1)
        .then(() => dialog.textContent())
        .catch(String),
    )
    .toMatch(new RegExp(`"flashing" failed on tick 1: .* See ${GAME}:${lineOf(source, read)}\\.`));

  await reloadAfter(page, replace(read, `${read} world.store(Position).x[player] = 0 / 0;`));
  await expect
    .poll(() =>
      player
        .frames(1)
        .then(() => dialog.textContent())
        .catch(String),
    )
    .toContain('"flashing" failed on tick 1: It wrote NaN to Position.x of player #1.');

  await reloadAfter(page, () => edit(GAME, (code) => code));
  await player.reaches('pause');
  expect(await player.state()).toMatchObject({ tick: 10, stats: { score: 777 } });
});

test('dev starts on a game with a missing picture, and carries on once it is there', async ({
  page,
  player,
  dev,
  edit,
}) => {
  edit(MANIFEST, (code) => code.replace('wasp.svg', 'bee.svg'));
  await page.goto(await dev(MANIFEST));
  await expect(page.locator('vite-error-overlay')).toContainText('bee.svg');
  await reloadAfter(page, () => edit(MANIFEST, (code) => code));
  await player.reaches('landing');
});

test('a busy port, and a view that does not build, each get one sentence', async ({
  project,
  edit,
}) => {
  const { port, close } = await occupyPort();
  const busy = project.shell(`npm start --silent -- --port ${port}`);
  close();
  expect(busy).toEqual({
    status: 1,
    output: `Port ${port} is already in use: choose another with --port.\n`,
  });
  for (const mistake of ["import './art/gone.png';", 'const = 1;']) {
    edit('game/view/view.ts', (code) => `${mistake}\n${code}`);
    const { status, output } = project.shell('npm run --silent build');
    expect([status, output]).toEqual([1, expect.stringMatching(/^Cannot build .*view\.ts.*\.\n$/)]);
  }
});

test.describe('the built site', () => {
  test.use({ serviceWorkers: 'allow' });

  test('keeps its own scores, continues, sends a challenge, and plays in a frame and offline', async ({
    browser,
    context,
    page,
    player,
    project,
  }) => {
    const host = join(project.root, '../host');
    const own = { 'public/LICENSE.txt': 'Mine', 'public/manifest.webmanifest': '{}' };
    writeFiles(project.root, own);
    project.succeed('npm run build');
    rmSync(join(project.root, 'public'), { recursive: true });
    for (const [name, text] of Object.entries(own)) {
      expect(readFileSync(join(project.root, name.replace('public', 'dist')), 'utf8')).toBe(text);
    }
    for (const name of ['a/b', 'twin'])
      cpSync(join(project.root, 'dist'), join(host, name), { recursive: true });
    const url = `${project.hostUrl}a/b/`;
    await open(player, `${url}?game=my-game&seed=7`);
    await expect(player.button('Home')).toBeHidden();
    await player.start();
    await hold(player, 'ArrowLeft', 20);
    await player.press('Escape', 'pause');
    const hash = await player.run('hash');

    await open(player, `${project.hostUrl}twin/`);
    await expect(player.button('Continue')).toBeHidden();
    expect(
      await page.evaluate(() =>
        Object.keys(localStorage).filter((key) => key.startsWith('liftoff-arcade/')),
      ),
    ).toEqual([]);
    await open(player, url);
    await player.click(/^Continue/, 'pause');
    expect(await player.run('hash')).toBe(hash);
    await player.click('Resume', 'play');
    const isNear = ({ entities: [me, ...others] }) =>
      others.some(({ kind, x, y }) => kind === 'wasp' && Math.hypot(x - me.x, y - me.y) < 120);
    while (!isNear(await player.state())) await player.idle(10);
    await hold(player, 'Space', 2);
    await expect.poll(() => page.evaluate(() => window.soundsPlayed.length)).toBeGreaterThan(0);
    const { score } = await player.lose();
    expect(score).toBeGreaterThan(0);
    const link = await shareRun(player, 'Share', 'Ana');
    expect(link.startsWith(`${url}#`)).toBe(true);

    const friend = new Player(await browser.newPage());
    await setUp(friend.page);
    await openChallenge(friend, link);
    await expect(friend.page.getByRole('heading', { name: `Beat ${score}` })).toBeVisible();
    await expect(friend.page.getByText('Score checked')).toBeVisible();
    await friend.choose('Take the challenge', 'play');
    writeFiles(host, { 'blog.html': '<iframe src="a/b/" width="900" height="600"></iframe>' });
    await friend.page.goto(`${project.hostUrl}blog.html`);
    const framed = new Player(friend.page.frames()[1]);
    await framed.reaches('landing');
    await framed.start();
    await friend.page.close();

    await open(player, url);
    await expect(page.getByRole('row').nth(1)).toContainText(String(score));
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
    await context.setOffline(true);
    await open(player, url);
    await player.start();
  });
});

test('with a storageName, a site that is moved to another folder keeps its saved run', async ({
  player,
  project,
  edit,
}) => {
  edit(MANIFEST, (code) => code.replace('rules,', "rules, storageName: 'our firefly',"));
  project.succeed('npm run build -- --out ../host/upload-1');
  cpSync(join(project.root, '../host/upload-1'), join(project.root, '../host/upload-2'), {
    recursive: true,
  });
  await open(player, `${project.hostUrl}upload-1/`);
  await player.start();
  await hold(player, 'ArrowLeft', 20);
  await player.press('Escape', 'pause');
  await open(player, `${project.hostUrl}upload-2/`);
  await player.click(/^Continue/, 'pause');
});

test('with Phaser trimmed, the whole site is under 360 kB and plays', async ({
  page,
  player,
  project,
  dev,
  edit,
}) => {
  edit(MANIFEST, (code) => code.replace('rules,', 'rules, trimsPhaser: true,'));
  project.succeed('npm run build -- --out ../host/small');
  const files = filesIn(join(project.root, '../host/small'));
  const bytes = files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  console.log(`The trimmed starter is ${bytes} bytes, gzipped.`);
  expect(bytes).toBeLessThan(360_000);
  for (const url of [`${project.hostUrl}small/`, await dev(MANIFEST)]) {
    await open(player, url);
    await player.start();
    await player.frames(2);
    const [red, green] = await colourAt(page, { x: 560, y: 325 }, 1120);
    expect(Math.min(red, green)).toBeGreaterThan(200);
  }
});

test('a trimmed build is refused with every part of Phaser that it would miss', ({
  project,
  edit,
}) => {
  edit(MANIFEST, (code) => code.replace('rules,', 'rules, trimsPhaser: true,'));
  const rarely = `export const rarely = (scene) => scene.add.text(Phaser.Math.Between(0, 9), 0, '');
    // scene.add.circle(0, 0, 5);`;
  edit('game/view/view.ts', (code) => `import Phaser from 'phaser';\n${code}\n${rarely}`);
  const { status, output } = project.shell('npm run build -- --out ../host/missing');
  expect(status).toBe(1);
  expect(output).toContain("add import 'phaser/src/gameobjects/text/TextFactory.js' to the");
  expect(output).toContain("import PhaserMath from 'phaser/src/math/index.js' for Phaser.Math");
  expect(output).not.toContain('circle');
});

test('a definition alone is drawn as its colliders, with its stats as the HUD', async ({
  page,
  player,
  dev,
}) => {
  await open(player, `${await dev('others/breakout.js')}?game=breakout`);
  await player.start();
  await hold(player, 'ArrowRight', 10);
  await player.frames(1);
  const { entities } = await player.state();
  // The court's left edge is at x = -400.
  const at = ({ x, y }) => colourAt(page, { x: x + 400, y }, 800);
  const [paddle, brick, nextBrick, nothing] = [
    await at({ x: entities[0].x + 50, y: entities[0].y }),
    await at(entities[2]),
    await at(entities[3]),
    await at({ x: entities[0].x + 70, y: entities[0].y }),
  ];
  expect(brick).toEqual(nextBrick);
  expect(new Set([paddle, brick, nothing].map(String)).size).toBe(3);
  await expect(page.locator('.scoreboard dt')).toHaveText(['Score', 'Bounces']);
});

test('a definition with two seats gets the joining screen', async ({ page, player, project }) => {
  follow(readSteps('docs/reference/engine.md'), project.root);
  project.succeed('npx liftoff-arcade build pong.js --out ../host/pong');
  await open(player, `${project.hostUrl}pong/`);
  await joinByKeys(player);
  await page.keyboard.down('KeyW');
  await hold(player, 'ArrowDown', 10);
  expect((await player.state()).entities.slice(0, 2)).toMatchObject([{ y: 200 }, { y: 300 }]);
  await expect(page.locator('#hud').getByRole('img', { name: /^Player/ })).toHaveCount(2);
});

test('a sound file plays, game over takes its title, and a file that is gone is named', async ({
  page,
  player,
  project,
  dev,
  edit,
}) => {
  // A WAV file's header, for a tenth of a second at 8,000 one-byte samples a second.
  const header =
    '524946464403000057415645666d74201000000001000100401f0000401f0000010008006461746120030000';
  const beep = Buffer.concat([Buffer.from(header, 'hex'), Buffer.alloc(800, 200)]);
  writeFileSync(join(project.root, 'others/beep.wav'), beep);
  writeFiles(project.root, {
    'others/beeping.js': `import beep from './beep.wav';
      import rules from './breakout.js';
      export default { rules, sounds: { scored: beep }, gameOverTitle: () => 'Well played' };`,
  });
  await open(player, await dev('others/beeping.js'));
  await player.start();
  while ((await player.state()).stats.score === 0) await player.frames(5);
  const played = (await takeSounds(page)).map(({ seconds }) => seconds);
  expect(played).toContainEqual(expect.closeTo(0.1, 3));
  await player.lose();
  await expect(page.getByRole('heading', { name: 'Well played' })).toBeVisible();

  for (const [part, words] of [
    ["sounds: { scored: 'gone.wav' }", 'Its sound "scored" is missing'],
    ["preload: (load) => load.image('sky', 'gone.png')", 'Its file "sky" is missing'],
  ]) {
    await reloadAfter(page, () =>
      edit('others/beeping.js', (code) => code.replace('sounds: { scored: beep }', part)),
    );
    await player.reaches('landing');
    await player.button('Play game!').click();
    await expect(page.getByText(words)).toBeVisible();
  }
});

test("the view page's examples play: pictures and sounds by name, all of Phaser, and two games", async ({
  page,
  player,
  project,
}) => {
  follow(readSteps('docs/reference/engine.md'), project.root);
  follow(readSteps('docs/reference/view.md'), project.root);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  for (const name of ['dodge-pictures', 'dodge-phaser']) {
    project.succeed(`npx liftoff-arcade build ${name}.js --out ../host/${name}`);
    await open(player, `${project.hostUrl}${name}/`);
    await player.start();
    await player.frames(2);
    const [red, green, blue] = await colourAt(page, { x: 400, y: 300 }, 800);
    expect([red, green, blue]).toEqual([255, 200, 0]);
    await player.seconds(5);
  }
  project.succeed('npx vite build --outDir ../host/two');
  await page.goto(`${project.hostUrl}two/`);
  await player.reaches('home');
  await expect(page.locator('.game-card')).toHaveCount(2);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Our Arcade');
  expect(errors).toEqual([]);
});

test("the README's and the tutorial's next steps work as written", ({ project }) => {
  follow(readSteps('starter/README.md'), project.root);
  expect(project.succeed('npm run profile -- --ticks 600')).toMatch(/^tiring +resolve/m);
  project.succeed('npx liftoff-arcade run game/manifest.ts --ticks 900 --record v1.json');
  follow(readSteps('docs/build/kit.md'), project.root);
  project.succeed('npm test');
  expect(project.succeed('npx liftoff-arcade verify v1.json --game game/manifest.ts')).toContain(
    'OK',
  );
  expect(project.succeed('npx liftoff-arcade run game/manifest.ts --ticks 9 --json')).toContain(
    '"flashes":5',
  );
});

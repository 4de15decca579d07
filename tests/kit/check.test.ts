import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkGame } from '#check/check-game';
import { refuseNotANumber } from '#check/not-a-number';
import { Simulation } from '#engine/simulation';
import { Timeline } from '#engine/timeline';
import { writeFiles } from '../support/files.ts';
import { scratchFolder } from '../tools/scratch.ts';

const SOURCE = readFileSync(new URL('games/breakout.js', import.meta.url), 'utf8');
const folder = scratchFolder();
let count = 0;

/** Breakout, with each key of `changes` replaced by its value. */
async function breakout(changes = {}) {
  let source = SOURCE;
  for (const [right, wrong] of Object.entries(changes)) {
    expect(source).toContain(right);
    source = source.replace(right, wrong);
  }
  writeFiles(folder, { [`${++count}.js`]: source });
  return (await import(join(folder, `${count}.js`))).default;
}

const inSystem = (mistake, state = '') => ({ '/* mistake */': mistake, '/* state */': state });
const check = async (changes) =>
  checkGame(await breakout(changes), () => breakout(changes), { seed: 0 }, 600);
const BOUNCES = 'world.store(Ball).bounces[ball]';

test.each([
  ['as it is', {}],
  ['with exact maths', inSystem('x[ball] += Math.pow(2, 3) - Math.sqrt(64);')],
  [
    'with a write just before a detach',
    inSystem('world.attach(ball, Brick, { hits: 2 }); world.detach(ball, Brick);'),
  ],
])('a game passes %s', async (_, changes) => {
  expect((await check(changes)).runs).toBeGreaterThan(1);
});

test.each([
  [
    'Math.random in a field that no hash covers',
    inSystem(`if (world.tick === 40) ${BOUNCES} = Math.random() * 1e9;`),
    /^On tick 40 of seed 0: The system "bouncing" changed Ball.bounces of ball #2 .* calls Math.random/,
  ],
  [
    'Date.now',
    inSystem(`${BOUNCES} = Date.now() / 60_000;`),
    /tick 1 .* Ball.bounces .* the clock/,
  ],
  [
    'new Date',
    inSystem(`${BOUNCES} = new Date().getDate();`),
    /tick 1 .* Ball.bounces .* the clock/,
  ],
  ['performance.now', inSystem('x[ball] += performance.now() > 9e8;'), /Position.x .* the clock/],
  ['Math.sin', inSystem('x[ball] += Math.sin(world.tick);'), /Position.x .* calls Math.sin/],
  [
    'a counter outside components',
    inSystem(`if (++calls % 50 === 0) ${BOUNCES}++;`, 'let calls = 0;'),
    /"bouncing" changed Ball.bounces .* Keep all state in components/,
  ],
  [
    'state that is kept for each world, which only a restore shows',
    inSystem(
      `ages.set(world, (ages.get(world) ?? 0) + 1); ${BOUNCES} = ages.get(world);`,
      'const ages = new WeakMap();',
    ),
    /tick 2 .*"bouncing" changed Ball.bounces/,
  ],
  [
    'a flag that is set once, late in the run',
    inSystem('if (world.tick > 60) isLate = true; if (isLate) x[ball]++;', 'let isLate = false;'),
    /tick 2 .*"bouncing" changed Position.x .* Keep all state in components/,
  ],
  [
    'such a flag that each run clears',
    inSystem(
      'if (world.tick === 1 || world.tick === 60) isLate = world.tick > 1; if (isLate) x[ball]++;',
      'let isLate = false;',
    ),
    /tick 2 .*"bouncing" changed Position.x .* Keep all state in components/,
  ],
  [
    'a flag that the first tick sets',
    inSystem('if (!isServed) velocity.x[ball] = -9; isServed = true;', 'let isServed = false;'),
    /tick 1 .*"bouncing" changed Velocity.x .* Keep all state in components/,
  ],
  [
    'a clock that is read once',
    inSystem(`${BOUNCES} = day ??= new Date().getDate();`, 'let day;'),
    /Ball.bounces .* as it loads or starts, the game reads the clock/,
  ],
  [
    'a clock that is read once, late',
    inSystem(`if (world.tick > 60) ${BOUNCES} = day ??= new Date().getDate();`, 'let day;'),
    /tick 61 .* Ball.bounces/,
  ],
  [
    'a first run that starts unlike the rest',
    {
      '/* state */': 'let isFirst = true;',
      "world.random('ball').between(-200, 200)": '(isFirst ? ((isFirst = false), 20) : 50)',
    },
    /tick 0 .* The set-up .* Position.x .* Keep all state in components/,
  ],
  [
    'a seeded value in a variable',
    {
      ...inSystem('x[ball] += wind;', 'let wind;'),
      "world.random('ball').between(-200, 200)": "(wind = world.random('ball').next())",
    },
    /tick 1 .*"bouncing" changed Position.x .* Keep all state in components/,
  ],
  [
    'a timer',
    inSystem('if (world.tick === 5) setTimeout(() => {}, 500);'),
    /"bouncing" failed on tick 5: A timer doesn't replay/,
  ],
  [
    'a constant from Math.random',
    inSystem('x[ball] += WIND;', 'const WIND = Math.random();'),
    /tick 1 .* Position.x .* as it loads or starts, the game calls Math.random/,
  ],
  [
    'Math.sin under another name',
    inSystem('x[ball] += sin(world.tick);', 'const { sin } = Math;'),
    /tick 1 .* Position.x .* calls Math.sin/,
  ],
  [
    'an extra draw from a stream',
    inSystem("if (Math.random() < 0.5) world.random('spare').next();"),
    /"bouncing" changed the random stream "spare"/,
  ],
  [
    'a component that is attached by chance',
    inSystem(
      'if (Math.random() < 0.5) world.attach(ball, Marked);',
      "const Marked = defineComponent('Marked', {});",
    ),
    /"bouncing" changed Marked of ball #2/,
  ],
  [
    'Math.random in a prefab',
    { "world.random('ball').between(-200, 200)": 'Math.random()' },
    /tick 0 .* The set-up .* Position.x of ball #2 .* Math.random/,
  ],
  [
    'NaN',
    inSystem('if (world.tick === 9) velocity.x[ball] = 0 / 0;'),
    /tick 9 .*"bouncing" wrote NaN to Velocity.x of ball #2\.$/,
  ],
  ['an infinite place', inSystem('x[ball] = 1 / 0;'), /wrote Infinity to Position.x of ball/],
  [
    'a write to a component that the entity lacks',
    inSystem('world.store(Brick).hits[ball] = 1;'),
    /"bouncing" wrote Brick.hits of ball #2, which has no Brick/,
  ],
  [
    'the same in a prefab',
    { 'world.attach(entity, Brick);': 'world.store(Brick).hits[entity] = 3;' },
    /set-up .* wrote Brick.hits of brick #3, which has no Brick/,
  ],
  [
    'Contacts with no collision()',
    { 'collide: [collision()],': '' },
    /"bouncing" reads Contacts.*collision\(\)/,
  ],
  [
    'Contacts before collision()',
    { 'collide: [collision()],': '', 'resolve: [bouncing]': 'resolve: [bouncing, collision()]' },
    /"bouncing" reads Contacts/,
  ],
  [
    'a mistake that only keys which the bot never presses show',
    inSystem('if (world.input.y < 0) x[ball] += Math.random();'),
    /"bouncing" changed Position.x/,
  ],
])('check names %s', async (_, changes, message) => {
  const [random, RealDate] = [Math.random, Date];
  await expect(check(changes)).rejects.toThrow(message);
  expect([Math.random, Date]).toEqual([random, RealDate]);
});

test('a live run names the system that wrote a NaN, once', async () => {
  const game = await breakout(inSystem('if (world.tick === 3) velocity.x[ball] = 0 / 0;'));
  const timeline = new Timeline(new Simulation(game));
  const step = () => (timeline.simulation.step(), refuseNotANumber(timeline));
  step();
  step();
  expect(step).toThrow('"bouncing" failed on tick 3: It wrote NaN to Velocity.x of ball #2.');
  expect(step).not.toThrow();
});

import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import music from '#assets/asteroids-overdrive/music.json';
import { Announced, Elite, Marked, Threat } from '#components/overdrive';
import { giveBuild } from '../../support/give-build.ts';
import { Simulation } from '#engine/simulation';
import { findGame } from '#games/index';
import { createHeartCounter } from '#games/asteroids-overdrive/view/heart-counter';
import { drawers, enemies } from '#games/asteroids-overdrive/view/drawers/index';
import { pictures as files } from '#games/asteroids-overdrive/view/pictures';
import { rocketPicture } from '#games/asteroids-overdrive/view/rockets';
import { STAGES } from '#games/asteroids-overdrive/view/stages';
import { drawEnemyMarks } from '#view/overdrive/build-drawers';
import { Depth } from '#view/overdrive/draw-context';
import { drawOrnaments } from '#view/overdrive/ornaments';
import { perkPictures } from '#view/overdrive/perk-pictures';
import { interpolate } from '#view/motion';
import { createHintQueue } from '#view/overdrive/hints';

const VERSIONS = [1, 2].map((version) => findGame('asteroids-overdrive', version));
const game = VERSIONS[1];
const pictures = Object.keys({ ...files, ...perkPictures }).map((path) => basename(path, '.svg'));

/** What `draw` puts on the board. */
function drawingBy(world, draw) {
  const drawn = [];
  const sprites = {
    draw: (picture, x, y, { alpha = 1, depth = 1 } = {}) =>
      drawn.push({ picture, x, y, alpha, depth }),
    widthOf: () => 64,
  };
  draw({ sprites, world, tick: world.tick, positionOf: (one) => interpolate(world, one, 1) });
  return drawn;
}

const drawingOf = (world, entity) =>
  drawingBy(world, (context) =>
    drawers[world.kindOf(entity)](context, entity, context.positionOf(entity)),
  );

const namesIn = (drawn) => drawn.map(({ picture }) => picture);

test('every kind of either version has a drawer, and no two pictures one name', () => {
  const kinds = new Set(VERSIONS.flatMap((version) => Object.keys(version.kinds)));
  expect([...Object.keys(drawers), 'player'].sort()).toEqual([...kinds].sort());
  expect(new Set(pictures).size).toBe(pictures.length);
});

test.each(VERSIONS)('version %$ has its icons, skies, music and causes of game over', (version) => {
  const { perks, supplies, stages } = version.rules;
  const { world } = new Simulation(version, { seed: 1 });
  const threats = Object.keys(version.kinds).filter(
    (kind) => kind !== 'player' && world.has(world.spawn(kind), Threat),
  );
  const wanted = [
    ...[...perks, ...supplies].map(({ id }) => `perk-${id}`),
    ...threats.map((kind) => enemies[kind].gameOver.picture),
  ];
  expect(pictures).toEqual(expect.arrayContaining(wanted));
  for (const id of Object.keys(stages)) {
    expect(existsSync(`assets/asteroids-overdrive/skies/${STAGES[id].sky}.svg`), id).toBe(true);
    expect(music.variations.map(({ name }) => name)).toContain(STAGES[id].music);
  }
});

test('each pilot has a rocket of their own, and version 1 the plain one', () => {
  const rocketOf = (version, options) => {
    const { world } = new Simulation(version, { seed: 1, ...options });
    return rocketPicture(world, world.player);
  };
  const rockets = [
    rocketOf(VERSIONS[0]),
    ...game.rules.pilots.map(({ id }) => rocketOf(game, { pilot: id })),
  ];
  expect(rockets).toEqual(['racer', 'racer-fox', 'racer-rabbit', 'racer-owl', 'racer-frog']);
  expect(pictures).toEqual(expect.arrayContaining(rockets));
});

test.each(game.rules.evolutions)(
  '$name shows at once, behind the threats',
  ({ id, base, partner }) => {
    const drawingWith = (build) => {
      const { run, world } = new Simulation(game, { seed: 1 });
      giveBuild(world, build);
      for (let i = 0; i < 3; i++) run.step();
      const wearer = { player: world.player, at: { x: 0, y: 0 }, heading: 0, up: 0, size: 1 };
      return [
        ...drawingBy(world, (context) => drawOrnaments(context, wearer)),
        ...world.entities.all
          .filter((one) => world.kindOf(one) === id)
          .flatMap((one) => drawingOf(world, one)),
      ];
    };
    const before = namesIn(drawingWith({ [base]: 2, [partner]: 1 }));
    const added = drawingWith({ [base]: 3, [partner]: 1 }).filter(
      ({ picture }) => !before.includes(picture),
    );
    expect(added.some(({ alpha }) => alpha > 0.7)).toBe(true);
    expect(pictures).toEqual(expect.arrayContaining(namesIn(added)));
    for (const { depth } of added) expect(depth).toBeLessThan(Depth.threat);
  },
);

test('an elite wears a crown, and a bounty its mark', () => {
  const { world } = new Simulation(game, { seed: 1 });
  const marksWith = (...flags) => {
    const rock = world.spawn('asteroid');
    for (const flag of flags) world.attach(rock, flag);
    return namesIn(drawingBy(world, (context) => drawEnemyMarks(context, rock, { x: 0, y: 0 }, 0)));
  };
  expect([marksWith(), marksWith(Elite), marksWith(Marked)]).toEqual([
    [],
    ['elite-ruff', 'crown'],
    ['bounty-mark', 'bounty-purse'],
  ]);
  expect(pictures).toEqual(expect.arrayContaining(marksWith(Elite, Marked)));
});

test('two hints show at most, each long enough to read, and one done by luck is still shown', () => {
  const { run, world } = new Simulation(VERSIONS[0], { seed: 1 });
  const dueHints = createHintQueue(world, { move: {}, dash: {}, graze: { showsEvenIfDone: true } });
  const shownAfter = (ticks, input = {}) => {
    for (let i = 0; i < ticks; i++) {
      dueHints();
      run.editStats({ hearts: 3 });
      run.step(input);
    }
    return [...dueHints().keys()];
  };
  expect(shownAfter(1)).toEqual(['move']);
  world.destroy(world.entities.all.find((one) => world.kindOf(one) === 'graze'));
  expect(shownAfter(11 * 60)).toEqual(['move', 'dash']);
  expect(shownAfter(1, { x: 1, fire: true })).toEqual(['graze']);
  expect(shownAfter(2 * 60)).toEqual(['graze']);
  expect(shownAfter(60)).toEqual([]);
});

test('the hearts show at the rocket for 3 s after they change, and always when one is left', () => {
  const { run, world } = new Simulation(game, { seed: 1 });
  const drawHearts = createHeartCounter(world.player);
  const shown = (hearts, tick) => {
    const drawn = [];
    run.editStats({ hearts });
    drawHearts({ sprites: { draw: (name) => drawn.push(name) }, world, tick }, { x: 0, y: 0 }, 0);
    expect(pictures).toEqual(expect.arrayContaining(drawn));
    return drawn.length;
  };
  expect([shown(3, 0), shown(2, 100), shown(2, 279), shown(2, 280)]).toEqual([0, 2, 2, 0]);
  expect([shown(1, 300), shown(1, 9000), shown(0, 9001)]).toEqual([1, 1, 0]);
});

// The rules count an announced threat's time as shown, so the view must keep that promise.
test.each([1, 2].flatMap((version) => Array.from({ length: 12 }, (_, i) => [version, i + 1])))(
  'in version %i, stage %i, an announced threat or its warning is drawn on the board until it can harm',
  (version, stage) => {
    const { run, world } = new Simulation(VERSIONS[version - 1], { seed: stage });
    run.editStats({ stage });
    const [unseen, unknown] = [new Set(), new Set()];
    let checked = 0;
    while (world.tick < 23 * 60) {
      run.editStats({ hearts: 3 });
      run.step();
      if (world.tick % 3 > 0) continue;
      for (const entity of world.entities.all.filter((one) => one !== world.player)) {
        const drawn = drawingOf(world, entity);
        for (const { picture } of drawn) if (!pictures.includes(picture)) unknown.add(picture);
        if (!world.has(entity, Announced) || world.store(Threat).harmlessFor[entity] <= 0) continue;
        checked++;
        const isSeen = ({ x, y, alpha }) => alpha > 0.3 && x > 0 && x < 1280 && y > 0 && y < 720;
        if (!drawn.some(isSeen)) unseen.add(world.kindOf(entity));
      }
    }
    expect(checked).toBeGreaterThan(50);
    expect([...unseen, ...unknown]).toEqual([]);
  },
);

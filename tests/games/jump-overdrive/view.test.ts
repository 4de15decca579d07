import { describe, expect, test } from 'vitest';
import { Announced, Threat, WindUp } from '#components/overdrive';
import { PERKS } from '../../support/overdrive.ts';
import { Simulation } from '#engine/simulation';
import { findGame } from '#games/index';
import { createBot } from '#index';
import { cutOut } from '#games/jump-overdrive/view/cut-out';
import { causes } from '#games/jump-overdrive/view/summary';
import { FoxView } from '#games/jump-overdrive/view/fox';
import { drawers, enemies } from '#games/jump-overdrive/view/drawers/index';
import { PLATFORM_DEPTH } from '#games/jump-overdrive/view/drawers/helpers';
import { areGatesNear } from '#games/jump-overdrive/view/hud-strip';
import { ScrollingSprites } from '#games/jump-overdrive/view/scrolling-sprites';
import { pictures } from '#games/jump-overdrive/view/pictures';
import { interpolate } from '#view/motion';

const game = findGame('jump-overdrive');
const { view } = game.rules;
const nameOf = (path) => path.replace(/^.*\/|\.svg$/g, '');
const widthIn = (svg) => Number(/ width="([\d.]+)"/.exec(svg)[1]);
const widths = new Map(Object.entries(pictures).map(([path, svg]) => [nameOf(path), widthIn(svg)]));

/** What `draw` puts in the view, in the deepest darkness. A picture that is missing throws. */
function drawingOf(world, draw) {
  const drawn = [];
  const sprites = {
    draw: (picture, x, y, { alpha = 1, depth = 1 }) => drawn.push({ picture, x, y, alpha, depth }),
    widthOf: (name) => widths.get(name) ?? expect.unreachable(`There is no ${name}.svg.`),
  };
  const top = world.stats.cameraY;
  const positionOf = (one) => interpolate(world, one, 1);
  draw({
    sprites: Object.assign(new ScrollingSprites(sprites, view.width), { top }),
    world,
    tick: world.tick,
    top,
    paper: { top, bottom: top + view.height },
    fox: positionOf(world.player),
    darkness: 1,
    positionOf,
    secondsSinceTouch: () => Infinity,
  });
  return drawn;
}

const drawingOfEntity = (world, entity) =>
  drawingOf(world, (context) =>
    drawers[world.kindOf(entity)](context, entity, context.positionOf(entity)),
  );

function alone(kind, place) {
  const { world } = new Simulation(game, { seed: 1 });
  return { world, entity: world.spawn(kind, place) };
}

test('every kind has a drawer, every perk a picture, and no two pictures one name', () => {
  expect([...Object.keys(drawers), 'player'].sort()).toEqual(Object.keys(game.kinds).sort());
  const wanted = [
    ...PERKS.map((perk) => `perk-${perk}`),
    ...Object.values(enemies).flatMap(({ beatenPicture }) => beatenPicture ?? []),
  ];
  expect([...widths.keys()]).toEqual(expect.arrayContaining(wanted));
  expect(widths.size).toBe(Object.keys(pictures).length);
});

test('game over can name whatever takes a heart', () => {
  const harmful = Object.keys(game.kinds).filter((kind) => {
    if (kind === 'player' || kind === 'ink') return true;
    const { world, entity } = alone(kind);
    return world.has(entity, Threat);
  });
  const named = Object.keys(causes).filter((kind) => causes[kind].gameOver);
  expect(named.sort()).toEqual(harmful.sort());
});

test('a cut-out has room for its border', () => {
  expect(widthIn(cutOut('<svg width="80" height="28"><path stroke-width="2"/></svg>'))).toBe(84);
});

test("a meteor's flame is behind the platforms", () => {
  const { world, entity } = alone('meteor', { x: 200, y: 200 });
  const flame = drawingOfEntity(world, entity).find(({ picture }) => picture === 'flame');
  expect(flame.depth).toBeLessThan(PLATFORM_DEPTH);
});

test.each([1, 2, 3, 4])(
  'the perks of stage %i are on notice for seconds, and no longer',
  (stage) => {
    const { run, world } = new Simulation(game, { seed: 2 });
    const bot = createBot(game.id, 2, 'expert');
    let ticks = 0;
    run.editStats({ stage });
    while (world.tick < 180 * 60 && world.stats.stage === stage) {
      if (areGatesNear(world)) ticks++;
      run.editStats({ hearts: 3 });
      run.step(bot(run.state()));
    }
    expect(ticks / 60).toBeGreaterThan(3.5);
    expect(ticks / 60).toBeLessThan(20);
    expect(areGatesNear(world)).toBe(false);
  },
);

describe('a monster', () => {
  test('shows on both sides of the seam', () => {
    const { world, entity } = alone('prickle', { x: 5, y: 200 });
    expect(drawingOfEntity(world, entity).map(({ x }) => x)).toEqual([5, 5 + view.width]);
  });

  test('is alarmed by a fox that is near, across the seam too', () => {
    const { world, entity } = alone('prickle', { x: 50, y: 200 });
    const faceWithFoxAt = (x) => {
      world.place(world.player, { x, y: 200 });
      return drawingOfEntity(world, entity)[0].picture;
    };
    expect([100, 260, 400].map(faceWithFoxAt)).toEqual([
      'prickle-alarmed',
      'prickle',
      'prickle-alarmed',
    ]);
  });
});

// The rules count this time as shown, so the view must keep that promise.
test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'in stage %i, each threat in view and each warning is plain to see, however dark it is',
  (stage) => {
    const { run, world } = new Simulation(game, { seed: stage });
    const bot = createBot(game.id, stage, 'expert');
    const fox = new FoxView(world);
    const isSeen = ({ x, y, alpha }) =>
      alpha > 0.7 && x > -30 && x < view.width + 30 && y > -30 && y < view.height + 30;
    const unseen = new Set();
    let checked = 0;
    run.editStats({ stage });
    while (world.tick < 60 * 60 && world.stats.stage <= stage) {
      run.editStats({ hearts: 3 });
      run.step(bot(run.state()));
      if (world.tick % 5 > 0) continue;
      drawingOf(world, (context) => fox.draw(context, { alpha: 1, elapsed: 0, time: 0 }));
      for (const entity of world.entities.all.filter((one) => one !== world.player)) {
        const drawn = drawingOfEntity(world, entity);
        if (!world.has(entity, Threat)) continue;
        const y = interpolate(world, entity, 1).y - world.stats.cameraY;
        const isWarned =
          world.has(entity, Announced) && world.store(Threat).harmlessFor[entity] > 0;
        if (!isWarned && (y < 0 || y > view.height)) continue;
        checked++;
        // Particles are at depth 0. A warning may lie under them, but not what harms.
        const isWarning = world.has(entity, WindUp);
        if (!drawn.some((one) => isSeen(one) && (isWarning || one.depth > 0))) {
          unseen.add(world.kindOf(entity));
        }
      }
    }
    expect(checked).toBeGreaterThan(10);
    expect([...unseen]).toEqual([]);
  },
);

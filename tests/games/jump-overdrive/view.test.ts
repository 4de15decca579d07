import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import music from '#assets/jump-overdrive/music.json';
import { Announced, Threat, WindUp } from '#components/overdrive';
import { giveBuild } from '../../support/give-build.ts';
import { Simulation } from '#engine/simulation';
import { findGame } from '#games/index';
import { createBot } from '#index';
import { cutOut } from '#games/jump-overdrive/view/cut-out';
import { causesOf } from '#games/jump-overdrive/view/summary';
import { FoxView } from '#games/jump-overdrive/view/fox';
import { drawers, enemies } from '#games/jump-overdrive/view/drawers/index';
import { PLATFORM_DEPTH } from '#games/jump-overdrive/view/drawers/helpers';
import { areGatesNear, gateNotesOf } from '#games/jump-overdrive/view/offer-notes';
import { pilotLayers } from '#games/jump-overdrive/view/pilots';
import { STAGES } from '#games/jump-overdrive/view/stages';
import { perkOfGate } from '#systems/overdrive/gates';
import { GATES } from '#view/overdrive/draw-context';
import { repaint, SKINS } from '#view/skins/table';
import { ScrollingSprites } from '#games/jump-overdrive/view/scrolling-sprites';
import { pictures } from '#games/jump-overdrive/view/pictures';
import { svgNamed } from '#view/art';
import { interpolate } from '#view/motion';

const VERSIONS = [1, 2].map((version) => findGame('jump-overdrive', version));
const game = VERSIONS[1];
const FRAME = { alpha: 1, elapsed: 0, time: 0 };
const inBothVersions = (stages) =>
  [1, 2].flatMap((version) => stages.map((stage) => [version, stage]));
const { view } = game.rules;
const nameOf = (path) => path.replace(/^.*\/|\.svg$/g, '');
const widthIn = (svg) => Number(/ width="([\d.]+)"/.exec(svg)[1]);
const widths = new Map(Object.entries(pictures).map(([path, svg]) => [nameOf(path), widthIn(svg)]));

/** What `draw` puts in the view, in the deepest darkness. A picture that is missing throws. */
function drawingOf(world, draw) {
  const drawn = [];
  const sprites = {
    draw: (picture, x, y, { alpha = 1, depth = 1 } = {}) =>
      drawn.push({ picture, x, y, alpha, depth }),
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

test('every kind of either version has a drawer, and no two pictures one name', () => {
  const kinds = new Set(VERSIONS.flatMap((version) => Object.keys(version.kinds)));
  expect([...Object.keys(drawers), 'player'].sort()).toEqual([...kinds].sort());
  const wanted = Object.values(enemies).flatMap(
    ({ beatenPicture, escape }) => beatenPicture ?? escape?.picture ?? [],
  );
  expect([...widths.keys()]).toEqual(expect.arrayContaining(wanted));
  expect(widths.size).toBe(Object.keys(pictures).length);
});

test.each(VERSIONS)('version %$ has its icons, papers and music', ({ rules }) => {
  for (const { id } of [...rules.perks, ...rules.supplies])
    expect(widths.has(`perk-${id}`), id).toBe(true);
  for (const id of Object.keys(rules.stages)) {
    expect(existsSync(`assets/jump-overdrive/papers/${STAGES[id].paper}-far.svg`), id).toBe(true);
    expect(music.variations.map(({ name }) => name)).toContain(STAGES[id].music);
  }
});

test('game over can name and show whatever takes a heart', () => {
  const harmful = Object.keys(game.kinds).filter((kind) => {
    if (kind === 'player' || kind === 'ink') return true;
    const { world, entity } = alone(kind);
    return world.has(entity, Threat);
  });
  const causes = causesOf(new Simulation(game, { seed: 1, pilot: 'owl' }).world);
  const named = Object.keys(causes).filter((kind) => causes[kind].gameOver);
  expect(named.sort()).toEqual(harmful.sort());
  for (const kind of named) expect(widths.has(causes[kind].gameOver.picture), kind).toBe(true);
  expect(causes.player.gameOver.picture).toContain('owl');
});

test("every pilot has every pose, and wears each skin's scarf and hat in it", () => {
  const poses = ['stand', 'rise', 'fall', 'glee', 'shoot', 'hurt', 'scared', 'dizzy'];
  const svgs = game.rules.pilots.flatMap(({ id }) => {
    const { world } = new Simulation(game, { seed: 1, pilot: id });
    return poses.map((pose) =>
      pilotLayers(world, world.player, pose)
        .map((name) => svgNamed(pictures, name))
        .join(''),
    );
  });
  expect(new Set(svgs).size).toBe(4 * poses.length);
  for (const skin of SKINS.fox.slice(1)) {
    for (const painted of svgs.map((svg) => repaint(svg, 'fox', skin))) {
      expect(painted).toContain(skin.paint.scarf);
      expect(painted).toContain(skin.extra);
    }
  }
});

test.each(game.rules.evolutions)('$name shows at once', ({ id, base, partner }) => {
  const picturesWith = (build) => {
    const { run, world } = new Simulation(game, { seed: 1 });
    giveBuild(world, build);
    for (let i = 0; i < 3; i++) run.step();
    const own = world.entities.all.filter((one) => world.kindOf(one) === id);
    return [
      ...drawingOf(world, (context) => new FoxView(world).draw(context, FRAME)),
      ...own.flatMap((one) => drawingOfEntity(world, one)),
    ].flatMap(({ picture, alpha }) => (alpha > 0.7 ? picture : []));
  };
  const before = picturesWith({ [base]: 2, [partner]: 1 });
  expect(
    picturesWith({ [base]: 3, [partner]: 1 }).filter((one) => !before.includes(one)),
  ).not.toEqual([]);
});

test.each([
  [0, ['narrow-gate-left', 'narrow-gate-middle', 'narrow-gate-right']],
  [6, ['gate-left', 'gate-right']],
])(
  'at heat %i the notes foretell the gates, and the one that evolves has rays',
  (heat, banners) => {
    const { run, world } = new Simulation(game, { seed: 2, heat });
    const bot = createBot(game.id, 2, 'expert');
    giveBuild(world, { arc: 2, recharge: 1 });
    let notes = [];
    while (world.query(GATES).length === 0 && world.tick < 90 * 60) {
      notes = gateNotesOf(world);
      run.editStats({ hearts: 3 });
      run.step(bot(run.state()));
    }
    const gates = world.query(GATES);
    expect(notes.map(({ name }) => name)).toEqual(
      gates.map((gate) => perkOfGate(world, gate).name),
    );
    expect(notes.find(({ tone }) => tone === 'evolves')).toMatchObject({
      tag: 'Level 3',
      footer: { text: 'Makes Thundercloud' },
    });
    gates.forEach((gate, i) => {
      const drawn = drawingOfEntity(world, gate).map(({ picture }) => picture);
      expect(drawn).toContain(banners[i]);
      expect(drawn.includes('evolution-rays')).toBe(notes[i].tone === 'evolves');
    });
  },
);

test('a cut-out has room for its border', () => {
  expect(widthIn(cutOut('<svg width="80" height="28"><path stroke-width="2"/></svg>'))).toBe(84);
});

test("a meteor's flame is behind the platforms", () => {
  const { world, entity } = alone('meteor', { x: 200, y: 200 });
  const flame = drawingOfEntity(world, entity).find(({ picture }) => picture === 'flame');
  expect(flame.depth).toBeLessThan(PLATFORM_DEPTH);
});

test.each(inBothVersions([1, 2, 3, 4]))(
  'in version %i, the perks of stage %i are on notice for seconds, and no longer',
  (version, stage) => {
    const { run, world } = new Simulation(VERSIONS[version - 1], { seed: 2 });
    const bot = createBot(VERSIONS[version - 1], 2, 'expert');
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
test.each(inBothVersions([1, 2, 3, 4, 5, 6, 7, 8]))(
  'in version %i, stage %i, each threat in view and each warning is plain to see, however dark it is',
  (version, stage) => {
    const { run, world } = new Simulation(VERSIONS[version - 1], { seed: stage });
    const bot = createBot(VERSIONS[version - 1], stage, 'expert');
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
      drawingOf(world, (context) => fox.draw(context, FRAME));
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

import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { Announced, Threat } from '#components/overdrive';
import { PERKS } from '../../support/overdrive.ts';
import { Simulation } from '#engine/simulation';
import { findGame } from '#games/index';
import { createHeartCounter } from '#games/asteroids-overdrive/view/heart-counter';
import { drawers } from '#games/asteroids-overdrive/view/drawers/index';
import { pictures as files } from '#games/asteroids-overdrive/view/pictures';
import { perkPictures } from '#view/overdrive/perk-pictures';
import { interpolate } from '#view/motion';
import { createHintQueue } from '#view/overdrive/hints';

const game = findGame('asteroids-overdrive');
const pictures = Object.keys({ ...files, ...perkPictures }).map((path) => basename(path, '.svg'));

/** What an entity's drawer draws. */
function drawingOf(world, entity) {
  const drawn = [];
  const sprites = {
    draw: (picture, x, y, { alpha = 1 } = {}) => drawn.push({ picture, x, y, alpha }),
    widthOf: () => 64,
  };
  const positionOf = (one) => interpolate(world, one, 1);
  drawers[world.kindOf(entity)](
    { sprites, world, tick: world.tick, positionOf },
    entity,
    positionOf(entity),
  );
  return drawn;
}

test('every kind has a drawer, every perk a picture, and no two pictures one name', () => {
  expect([...Object.keys(drawers), 'player'].sort()).toEqual(Object.keys(game.kinds).sort());
  expect(pictures).toEqual(expect.arrayContaining(PERKS.map((perk) => `perk-${perk}`)));
  expect(new Set(pictures).size).toBe(pictures.length);
});

test('two hints show at most, each long enough to read, and one done by luck is still shown', () => {
  const { run, world } = new Simulation(game, { seed: 1 });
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
  const drawHearts = createHeartCounter();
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
test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  'in stage %i, an announced threat or its warning is drawn on the board until it can harm',
  (stage) => {
    const { run, world } = new Simulation(game, { seed: stage });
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

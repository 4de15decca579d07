import { describe, expect, test } from 'vitest';
import { deriveGame } from '#engine/derive';
import { defineGame } from '#engine/game';
import { writeReplay } from '#engine/replay/format';
import { findGame } from '#games/index';
import { createRun, playReplay } from '#index';
import { readLink, writeLink } from '#links/challenge';
import { movement } from '#systems/movement';
import { scoring } from '#systems/scoring';
import { steering } from '#systems/steering';
import { defineManifest } from '#view/define-manifest';
import { boardOf } from '#view/shapes/board';
import breakout from './games/breakout.js';
import lastCoin from './games/last-coin.js';

const variant = (parts) => defineGame({ ...breakout.spec, ...parts });
const unconfined = (axis) => ({ schedule: () => ({ input: [steering(axis)], move: [movement] }) });

test('a definition alone gets a title, a card and a play area', () => {
  const manifest = defineManifest(lastCoin);
  expect(manifest).toMatchObject({ id: 'last-coin', title: 'Last Coin', rankBy: ['score'] });
  expect(decodeURIComponent(defineManifest(breakout).card).match(/<rect/g).length).toBeGreaterThan(
    40,
  );
  expect(defineManifest(manifest)).toEqual(manifest);
});

test("a versions.ts gives every version, and the newest one's names", () => {
  const rules = { v1: lastCoin, v2: { events: ['rang'] } };
  const manifest = defineManifest({ rules, sounds: { rang: [1] } });
  expect(manifest.rules.versions.map(({ rulesVersion }) => rulesVersion)).toEqual([1, 2]);
});

describe('the board is', () => {
  test.each([
    ['the area of confine', breakout, { minX: -400, minY: 0, width: 800, height: 600 }],
    ["the rules' board", findGame('asteroids'), { minX: 0, width: 1280, height: 720 }],
    ['a size in the rules', variant({ rules: { width: 300, height: 200 } }), { width: 300 }],
    [
      "not a paddle's size",
      variant({ rules: { paddle: { width: 9, height: 2 } } }),
      { width: 800 },
    ],
    ['upside down where y is up', variant(unconfined('yUp')), { isYUp: true }],
  ])('%s', (_, game, board) => {
    expect(boardOf(game)).toMatchObject({ isYUp: false, ...board });
  });

  test('else all that the first entities cover', () => {
    const game = variant({ ...unconfined('yDown'), createBot: () => () => ({}) });
    const { minX, minY, width, height } = boardOf(game);
    const { entities } = createRun(game).state();
    const isInside = ({ x, y }) => x > minX && x < minX + width && y > minY && y < minY + height;
    expect(entities.every(isInside)).toBe(true);
    expect(width * height).toBeLessThan(900 * 600);
  });
});

test.each([0.25, -10.5])('a link holds a run whose deeds are worth %d', (worth) => {
  const schedule = (inherited) => ({
    ...inherited,
    cleanup: [scoring({ deeds: { taken: worth } })],
  });
  const game = deriveGame(lastCoin, { schedule });
  const run = createRun(game);
  run.step();
  const { link } = writeLink(JSON.parse(run.replay()), 'https://example.org/');
  const { replay } = readLink(link, [game]);
  expect(playReplay(writeReplay(replay), game).state().stats.score).toBe(worth);
});

import { expect, test } from 'vitest';
import { Playback } from '#engine/replay/playback';
import { definitions, findGame, gameIds, readReplay } from '#games/index';
import { goalsOf, LOSSES, watchLateContent } from '#tools/record-replays/late-content';
import { isReleased } from '#tools/record-replays/released';
import { lossNameOf, nameOf, recorded } from '#tools/support/replay-files';
import { SEVEN_GAMES } from '#tools/support/seven-games';
import { BUILD_GAMES } from '../support/builds.ts';
import { pins, recordedReplays } from './pins.ts';
import * as probes from './probes.ts';

const replays = recordedReplays();
const released = definitions.filter((game) => gameIds.includes(game.id) && isReleased(game));

test.each(released.map(nameOf))('the released version has its replay, %s', (name) => {
  const advice =
    'Run "npm run record-replays" before you list a version in tools/record-replays/released.ts';
  expect(
    replays.map((replay) => replay.name),
    advice,
  ).toContain(name);
});

test.each(pins())('$name is as pinned', ({ call: [probe, argument], result, advice }) => {
  let played;
  expect(() => (played = probes[probe](argument)), advice).not.toThrow();
  expect(played, advice).toEqual(result);
});

function eachState(text, see) {
  const playback = new Playback(readReplay(text));
  while (!playback.isFinished) {
    playback.step();
    see(playback.simulation.run.state());
  }
}

test.each([
  ...SEVEN_GAMES.map((id) => [nameOf(findGame(id, 1)), goalsOf(findGame(id, 1))]),
  ...BUILD_GAMES.map((id) => [nameOf(findGame(id, 2)), goalsOf(findGame(id, 2))]),
  ...Object.entries(LOSSES).map(([id, goals]) => [lossNameOf(findGame(id, 1)), goals]),
])('%s meets the late content', (name, goals) => {
  const { unmet, see } = watchLateContent(goals);
  eachState(recorded(name).text, see);
  expect([...unmet]).toEqual([]);
});

test.each([
  ['asteroids', ['easy', 'medium', 'hard'], ['portal', 'shield']],
  ['jump', [undefined], []],
  ['space', [undefined], ['extraLife', 'health', 'rapidFire', 'scoreMultiplier', 'shield']],
])(
  'the replays of %s end at each difficulty, and show each event and pickup',
  (id, levels, pickups) => {
    const [endings, taken, seen] = [new Set(), new Set(), new Set()];
    for (const { text } of replays.filter(({ name }) => name.endsWith('-over-v1.json'))) {
      const { game, options } = JSON.parse(text);
      if (game !== id) continue;
      eachState(text, ({ events }) => {
        for (const { type, kind } of events) {
          seen.add(type);
          if (type === 'gameOver') endings.add(options.difficulty);
          if (type === 'collected') taken.add(kind);
        }
      });
    }
    expect([endings, taken]).toEqual([new Set(levels), new Set(pickups)]);
    expect(seen).toEqual(new Set(findGame(id, 1).events));
  },
);

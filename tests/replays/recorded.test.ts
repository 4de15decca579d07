import { expect, test } from 'vitest';
import { Playback } from '../../src/engine/replay/playback.ts';
import { findGame, gameIds, readReplay } from '../../src/games/index.ts';
import { nameOf, recordedReplays } from './files.ts';
import { watchLateContent } from './late-content.ts';

const replays = recordedReplays();
const IF_IT_DRIFTS =
  'A released version must play as it did: put the change in a new rulesVersion, then run "npm run record-replays".';

test.each(gameIds)('the newest rules of %s have a replay', (game) => {
  const names = replays.map(({ name }) => name);
  expect(names, 'Run "npm run record-replays", and commit the new file').toContain(
    nameOf(findGame(game)),
  );
});

test.each(replays)('$name plays to its end, and meets the late content', ({ name, text, end }) => {
  const playable = readReplay(text);
  expect(nameOf(playable.game)).toBe(name);
  const playback = new Playback(playable);
  const { run } = playback.simulation;
  const { unmet, see } = watchLateContent(playable.game.id);
  expect(() => {
    while (!playback.isFinished) {
      playback.step();
      see(run.state());
    }
  }, IF_IT_DRIFTS).not.toThrow();
  expect(run.hash()).toBe(end.hash);
  expect([...unmet]).toEqual([]);
});

import { expect, test } from 'vitest';
import { definitions, readReplay } from '#games/index';
import { createRun, playReplay } from '#index';
import { readLink, writeLink } from '#links/challenge';
import { writeReplay } from '#engine';
import { SITE } from '../support/links.ts';
import { botRun } from '../support/runs.ts';

const run = botRun('voyage', { seed: 3, pilot: 'frog', heat: 7 }, 300);
const { replay } = readReplay(run.replay());

test('a link and its replay carry the pilot and the heat', () => {
  const challenge = readLink(writeLink(replay, SITE).link, definitions);
  expect([challenge.rulesVersion, challenge.options]).toEqual([2, { pilot: 'frog', heat: 7 }]);
  expect(playReplay(writeReplay(challenge.replay)).hash()).toBe(run.hash());
});

test.each([
  [{ pilot: 'badger', heat: 0 }, 2, /pilot "badger"/],
  [{ pilot: 'fox', heat: 11 }, 2, /heat must be a whole number from 0 to 10, not 11/],
  [{ pilot: 'fox', heat: 1.5 }, 2, /heat must be a whole number/],
  [{ pilot: 'fox' }, 1, /option "pilot"/],
])(
  '%o in version %i is refused by name, in the API and in a link',
  (options, rulesVersion, words) => {
    expect(() => createRun('voyage', { ...options, rulesVersion })).toThrow(words);
    const { link } = writeLink({ ...replay, options, rulesVersion }, SITE);
    expect(() => readLink(link, definitions)).toThrow(words);
  },
);

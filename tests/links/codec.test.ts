import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_TICKS } from '#engine/replay/format';
import { encodeInput, writeStretch } from '#engine/replay/inputs';
import { definitions, readReplay } from '#games/index';
import { ArcadeError, createRun, ReplayError, replayFromLink, replayToLink } from '#index';
import { readLink, writeLink } from '#links/challenge';
import { bytesToLink } from '#links/fragment';
import { packInputs, unpackInputs } from '#links/input-model';
import { pathOf } from '#tools/support/replay-files';
import { overlongRun, SITE } from '../support/links.ts';
import { botRun } from '../support/runs.ts';

const SEEDED = { seed: 17, numRuns: 200 };
const run = botRun('asteroids', { seed: 7, difficulty: 'hard' }, 900);
const text = run.replay();
const { replay } = readReplay(text);
const { link } = writeLink(replay, SITE, 'Ada');
const codeAt = link.indexOf('#challenge=1.') + '#challenge=1.'.length;
const read = (given) => readLink(given, definitions);
const forged = (header, rest = []) =>
  bytesToLink([...new TextEncoder().encode(`${JSON.stringify(header)}\n`), ...rest], SITE);

const step = fc.oneof(fc.constantFrom(0, -127, 127, 64, -64), fc.integer({ min: -127, max: 127 }));
const holds = fc.array(
  fc.record({
    x: step.map((steps) => steps / 127),
    y: step.map((steps) => steps / 127),
    buttons: fc.nat(3),
    ticks: fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 300 })),
  }),
  { maxLength: 60, size: 'max' },
);

describe('a link gives back', () => {
  test('the score that a reply answers, with its run or without', () => {
    fc.assert(
      fc.property(fc.nat(), fc.boolean(), (answers, isShort) => {
        const reply = writeLink(replay, SITE, 'Ada', { answers, isShort }).link;
        const { replay: held, ...facts } = read(link);
        expect(reply).toContain('#challenge=3.');
        expect(read(reply)).toEqual({ ...facts, answers, ...(!isShort && { replay: held }) });
      }),
      { ...SEEDED, numRuns: 20 },
    );
  });

  test('all of a reply that an earlier arcade made', () => {
    const reply = read(readFileSync(new URL('reply-v3.txt', import.meta.url), 'utf8'));
    expect(reply).toMatchObject({ name: 'Ada', answers: 8409, score: replay.score });
    expect(reply.replay.inputs).toBe(replay.inputs);
  });

  test('any inputs', () => {
    fc.assert(
      fc.property(holds, (all) => {
        const stretches = all
          .map(({ ticks, ...input }) => ({ ticks, code: encodeInput(input) }))
          .filter(({ code }, i, list) => code !== list[i - 1]?.code);
        const inputs = stretches.map(writeStretch).join('');
        const ticks = stretches.reduce((sum, one) => sum + one.ticks, 0);
        expect(unpackInputs(Uint8Array.from(packInputs(inputs)), ticks)).toBe(inputs);
      }),
      SEEDED,
    );
  });

  test("any run's replay, to the character", async () => {
    const games = fc.constantFrom('asteroids', 'jump', 'space', 'asteroids-overdrive', 'voyage');
    await fc.assert(
      fc.asyncProperty(games, fc.nat(0xffff_ffff), holds, async (game, seed, all) => {
        const played = createRun(game, { seed });
        for (const { x, y, buttons, ticks } of all.slice(0, 12)) {
          for (let i = 0; i < ticks; i++)
            played.step({ x, y, fire: buttons % 2 > 0, alt: buttons > 1 });
        }
        expect(await replayFromLink(await replayToLink(played.replay(), SITE))).toBe(
          played.replay(),
        );
      }),
      { ...SEEDED, numRuns: 30 },
    );
  });

  test('the run of a link that version 1 made', async () => {
    const kept = readFileSync(new URL('voyage-v1.txt', import.meta.url), 'utf8');
    const won = readFileSync(pathOf('voyage-v1.json'), 'utf8');
    expect(JSON.parse(await replayFromLink(kept))).toEqual(JSON.parse(won));
    expect(read(kept).name).toBe('Zoë 🦊');
  });

  test('the run for two of a link that version 2 made', async () => {
    const kept = readFileSync(new URL('pair-v2.txt', import.meta.url), 'utf8');
    const played = readFileSync(pathOf('voyage-two-v2.json'), 'utf8');
    expect(kept).toContain('#challenge=2.');
    expect(JSON.parse(await replayFromLink(kept))).toEqual(JSON.parse(played));
  });

  test('that a run was assisted, with or without the run', () => {
    for (const one of [replay, readReplay(overlongRun().replay).replay]) {
      expect(read(writeLink(one, SITE).link).assisted).toBeUndefined();
      expect(read(writeLink({ ...one, assisted: true }, SITE).link).assisted).toBe(true);
    }
  });
});

test.each([
  ['a full stop', `${link}.`],
  ['brackets and a comma', `(${link}),`],
  ['a sentence', `Try this: “${link}”! 🚀 Good luck`],
  ['Markdown', `_[here](${link})_`],
  ['tracking before the fragment', link.replace('#', '?utm_source=chat&fbclid=Iw-_1#')],
  ['tracking after it', `${link}?utm_source=chat&utm_medium=x`],
  ['more of it', `${link}&igshid=abc`],
  ['letters run on', `${link}thanks`],
  ['a redirect', `https://example.com/out?to=${encodeURIComponent(link)}&id=1`],
  ['the line breaks of mail', link.replace(/.{72}/g, '$&\r\n')],
])('it opens with %s', async (_, given) => {
  expect(await replayFromLink(given)).toBe(text);
});

describe('a link is refused, with the cause,', () => {
  test('wherever it is cut short', () => {
    for (let end = link.indexOf('=', SITE.length); end < link.length; end++) {
      expect(() => read(link.slice(0, end)), `at ${end}`).toThrow(/^The link was cut short\./);
    }
  });

  test('whichever character is changed', () => {
    const places = fc.integer({ min: codeAt, max: link.length - 1 });
    fc.assert(
      fc.property(places, fc.stringMatching(/^[0-9A-Za-z]$/), (at, other) => {
        fc.pre(link[at] !== other);
        expect(() => read(link.slice(0, at) + other + link.slice(at + 1))).toThrow(
          /^The link was changed/,
        );
      }),
      { ...SEEDED, numRuns: 600 },
    );
  });

  test.each([
    [
      'a newer version',
      link.replace('=1.', '=4.'),
      /version 4, which needs a newer Liftoff Arcade/,
    ],
    ['newer rules', forged(['jump', 9, 1, {}, 5, 5, 0, '']), /rules version 9 of jump.*newer/],
    ['a newer game', forged(['pinball', 1, 1, {}, 5, 5, 0, '']), /unknown game, "pinball".*newer/],
    [
      'a bad option',
      forged(['asteroids', 1, 1, { difficulty: 'x' }, 5, 5, 0, '']),
      /Unknown difficulty "x"/,
    ],
    ['no challenge', `${SITE}?game=jump`, /holds no challenge/],
    [
      'a score below nothing',
      forged(['jump', 1, 1, {}, 5, -1.5e300, 0, '']),
      /no run scores -1.5e\+300/,
    ],
    ['a score past any run', forged(['jump', 1, 1, {}, 5, 1e15, 0, '']), /no run scores/],
    ['part of a point', forged(['jump', 1, 1, {}, 5, 0.5, 0, '']), /no run scores 0.5/],
    ['years of unchecked play', forged(['jump', 1, 1, {}, 2 ** 50, 5, 0, '']), /limit is 4 hours/],
    ['a number', 7, /A link is text, not 7/],
    [
      'a higher score than its run',
      writeLink({ ...replay, score: 9999 }, SITE).link,
      /claims a score of 9999/,
    ],
    ['another seed than its run', writeLink({ ...replay, seed: 8 }, SITE).link, /drifts/],
    ['years of one input', forged(['jump', 1, 1, {}, 2 ** 50, 5, 0, '', '0']), /limit is 4 hours/],
    [
      'too much of a crowd',
      forged(['swarm', 1, 1, { count: 200_000 }, 9000, 0, 0, '', '0']),
      /too much work/,
    ],
    ['megabytes', `${SITE}#challenge=1.zzz${'a'.repeat(9e6)}`, /was changed/],
  ])('for %s', async (_, given, cause) => {
    await expect(replayFromLink(given)).rejects.toThrow(cause);
    await expect(replayFromLink(given)).rejects.toBeInstanceOf(ReplayError);
  });

  test('or read, whatever bytes it holds', () => {
    const bytes = fc.array(fc.nat(255), { maxLength: 200, size: 'max' });
    fc.assert(
      fc.property(bytes, fc.nat(2000), (all, ticks) => {
        expect(() => read(bytesToLink(all, SITE))).toThrow(ReplayError);
        expect(read(forged(['jump', 1, 1, {}, ticks, 0, 0, '', '0'], all)).replay.ticks).toBe(
          ticks,
        );
      }),
      SEEDED,
    );
  });
});

test('the longest run that a link can claim is still within the limits of a replay', () => {
  expect(read(forged(['jump', 1, 1, {}, MAX_TICKS, 0, 0, '', '0'], [1, 2, 3])).replay.ticks).toBe(
    MAX_TICKS,
  );
});

test('a run that is too long leaves its course and score', async () => {
  const long = overlongRun().replay;
  const short = await replayToLink(long, SITE, 'Ada');
  const { score } = JSON.parse(long);
  expect(short.length).toBeLessThan(200);
  expect(read(short)).toEqual({
    game: 'jump',
    rulesVersion: 1,
    seed: 3,
    options: {},
    ticks: 7000,
    score,
    name: 'Ada',
  });
  await expect(replayFromLink(short)).rejects.toThrow(
    `(jump, seed 3) and an unchecked score of ${score}`,
  );
});

test("replayToLink keeps the base's query, and refuses what is no base, name or replay", async () => {
  expect(await replayToLink(text, 'http://localhost:8080/a/?b=1#c')).toMatch(
    /^http:\/\/localhost:8080\/a\/\?b=1#challenge=1\.\w+$/,
  );
  await expect(replayToLink(text, 'example.org')).rejects.toThrow(
    `The base must be the site's whole URL, not "example.org".`,
  );
  await expect(replayToLink(text, SITE + 'a'.repeat(8000))).rejects.toThrow('leaves no room');
  await expect(replayToLink(text, SITE, 5)).rejects.toBeInstanceOf(ArcadeError);
  await expect(replayToLink(text.slice(0, -9), SITE)).rejects.toThrow('truncated');
});

describe('a name', () => {
  const through = (name) => read(writeLink(replay, SITE, name).link).name;

  test.each(['小林さん', 'مریم', 'می‌خواهم', 'प्रिया', 'Zoë', '👨‍👩‍👧‍👦🇳🇿👍🏽', '<img src=x>', '"],["'])(
    'such as %s comes through',
    (name) => expect(through(name)).toBe(name),
  );

  test.each([
    ['x'.repeat(21), 'x'.repeat(20)],
    ['🇳🇿'.repeat(21), '🇳🇿'.repeat(20)],
    ['👨‍👩‍👧‍👦'.repeat(20), '👨‍👩‍👧‍👦'.repeat(6)],
    ['  a\n\tb \u202ec\u0000 ', 'a b c'],
    [`a${'\u0301'.repeat(500)}`, ''],
    ['a\ud83d', 'a'],
  ])('is cut to one short line (%#)', (given, kept) => {
    expect(through(given)).toBe(kept);
    expect(read(forged(['jump', 1, 1, {}, 5, 5, 0, given])).name).toBe(kept);
  });

  test('of any text is at most 20 characters, and is not changed again', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 60, size: 'max' }), (given) => {
        const name = through(given);
        expect([...new Intl.Segmenter().segment(name)].length).toBeLessThanOrEqual(20);
        expect(through(name)).toBe(name);
      }),
      { ...SEEDED, numRuns: 100 },
    );
  });
});

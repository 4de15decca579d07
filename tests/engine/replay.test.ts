import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { Score } from '#components/index';
import { deriveGame } from '#engine/derive';
import { readDocument } from '#engine/replay/document';
import { MAX_FILE_BYTES, MAX_TICKS, writeReplay } from '#engine/replay/format';
import { parseReplay } from '#engine/replay/parse';
import { Playback } from '#engine/replay/playback';
import { Simulation } from '#engine/simulation';
import { defineSystem } from '#engine/system';
import { findGame, readReplay } from '#games/index';
import { createRun, gameIds, playReplay, ReplayError } from '#index';
import { decodeText } from '#storage/decode-text';
import { mutationsOf } from '../support/mutations.ts';
import { between, botPlays, check, expectRefusal, steps } from '../support/runs.ts';
import { createRunV1 } from '../support/versions.ts';

const run = createRunV1('asteroids', { seed: 7, difficulty: 'easy' });
botPlays(run, 1300);
const text = run.replay();
const { replay } = readReplay(text);
const changed = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });
/** With a checksum to match, so that the later checks are reached. */
const rewritten = (fields) => writeReplay({ ...replay, ...fields });
const withOptions = (extra) => rewritten({ options: { ...replay.options, ...extra } });
const wrongAt = (...ticks) =>
  rewritten({ hashes: replay.hashes.map(([at, hash]) => [at, ticks.includes(at) ? '0' : hash]) });

describe('recording', () => {
  const axis = fc.oneof(fc.constantFrom(-1, 0, 1), between(-1.5, 1.5));
  const held = fc.tuple(fc.record({ x: axis, y: axis, fire: fc.boolean() }), fc.nat(60));

  test.each(gameIds)('any inputs to %s replay to the same hash and file', (game) => {
    check(
      fc.property(fc.nat(), fc.array(held, { maxLength: 40, size: 'max' }), (seed, inputs) => {
        const live = createRun(game, { seed });
        for (const [input, ticks] of inputs) steps(live, ticks, input);
        const again = playReplay(live.replay());
        expect([again.hash(), again.replay()]).toEqual([live.hash(), live.replay()]);
      }),
      20,
    );
  });

  test.each([1, 2])('five minutes of keys, changing every %i ticks, fit in 20 kB', (every) => {
    const endless = { ...findGame('asteroids', 1), schedule: {} };
    const live = new Simulation(endless, { seed: 0xffff_ffff }).run;
    for (let i = 0; i < 18_000 / every; i++) {
      steps(live, every, { x: (i % 3) - 1, y: (Math.floor(i / 3) % 3) - 1, fire: i % 2 === 0 });
    }
    expect(parseReplay(live.replay(), [endless]).replay.ticks).toBe(18_000);
    expect(Buffer.byteLength(live.replay())).toBeLessThan(20_000);
  });

  test('inputs are written as documented', () => {
    const live = createRunV1('space');
    steps(live, 30);
    steps(live, 1, { x: -1, y: -1 });
    steps(live, 12, { x: 1, fire: true });
    steps(live, 2, { x: 0.5, y: -1 });
    expect(JSON.parse(live.replay()).inputs).toBe('30ea12F2(64,-127)');
  });

  test('a game without a second button ignores it, and stays in format 1', () => {
    const [pressed, plain] = [createRunV1('space'), createRunV1('space')];
    steps(pressed, 9, { alt: true });
    steps(plain, 9);
    expect(pressed.replay()).toBe(plain.replay());
    expect(JSON.parse(plain.replay()).formatVersion).toBe(1);
  });

  describe('in a game with a second button', () => {
    const boost = defineSystem({
      name: 'boost',
      run: (world) => (world.store(Score).points[world.player] += Number(world.isDown('alt'))),
    });
    const boosted = deriveGame(findGame('space', 1), {
      buttons: { alt: 'Boost' },
      schedule: (inherited) => ({ ...inherited, cleanup: [...inherited.cleanup, boost] }),
    });
    const playAgain = (file) => new Playback(parseReplay(file, [boosted])).playTo(Infinity);

    test('it is written as documented, in format 2 once it has been pressed', () => {
      const live = new Simulation(boosted).run;
      steps(live, 3, { fire: true });
      expect(JSON.parse(live.replay()).formatVersion).toBe(1);
      steps(live, 12, { x: 1, fire: true, alt: true });
      steps(live, 1, { x: 0.5, alt: true });
      const expected = { formatVersion: 2, inputs: '3E12!F!(64,0)', score: 13 };
      expect(JSON.parse(live.replay())).toMatchObject(expected);
    });

    test('any inputs replay to the same hash and file', () => {
      const input = fc.record({ x: axis, y: axis, fire: fc.boolean(), alt: fc.boolean() });
      const history = fc.array(fc.tuple(input, fc.nat(60)), { maxLength: 40, size: 'max' });
      const property = fc.property(history, (inputs) => {
        const live = new Simulation(boosted).run;
        for (const [one, ticks] of inputs) steps(live, ticks, one);
        const again = playAgain(live.replay()).simulation.run;
        expect([again.hash(), again.replay()]).toEqual([live.hash(), live.replay()]);
      });
      check(property, 20);
    });
  });

  test('steps after the end are left out', () => {
    const live = createRunV1('asteroids', { difficulty: 'hard' });
    steps(live, 30_000);
    expect(playReplay(live.replay()).state()).toEqual({ ...live.state(), status: 'over' });
  });

  test('an edited run has no replay', () => {
    const live = createRunV1('asteroids');
    live.editStats({ score: 1000 });
    expectRefusal(live, () => live.replay(), /edited run/);
  });

  test('a replay plays by its own rules version when there is a newer one', () => {
    const released = findGame('asteroids', 1);
    const newer = { ...released, rulesVersion: released.rulesVersion + 1, schedule: {} };
    const { simulation } = new Playback(parseReplay(text, [released, newer])).playTo(Infinity);
    expect(simulation.run.hash()).toBe(run.hash());
  });
});

describe('a file', () => {
  test.each([
    ['a changed seed', changed({ seed: 8 }), /checksum/],
    ['a changed game', changed({ game: 'ASTEROIDS' }), /checksum/],
    ['a changed input', changed({ inputs: '1300e' }), /checksum/],
    ['a changed score', changed({ score: replay.score + 1 }), /checksum/],
    ['a changed option', changed({ options: { difficulty: 'hard' } }), /checksum/],
    ['a false score', rewritten({ score: 1 }), /claims a score of 1,/],
    ['drift from the start', rewritten({ seed: 8 }), /tick 600 is the first/],
    ['drift in the middle', wrongAt(1200, 1300), /tick 1200 is the first/],
    ['drift on the last tick', wrongAt(1300), /tick 1300 is the first/],
    ['no last hash', rewritten({ hashes: replay.hashes.slice(0, -1) }), /end on the last tick/],
    ['too few inputs', rewritten({ inputs: '5e' }), /cover 5 ticks/],
    ['unreadable inputs', rewritten({ inputs: 'e(128,0)' }), /from character 2/],
    ['a bad option', rewritten({ options: { difficulty: 'x' } }), /Unknown difficulty/],
    ['a seed among its options', withOptions({ seed: 8 }), /Unknown option "seed"/],
    ['its own seed among its options', withOptions({ seed: 7 }), /Unknown option "seed"/],
    ['an extra option', withOptions({ count: 5 }), /Unknown option "count"/],
    ['an option named as a built-in', withOptions({ constructor: 5 }), /option "constructor"/],
    ['an option left out', rewritten({ options: {} }), /option "difficulty" is missing/],
    ['a list for options', rewritten({ game: 'jump', options: [] }), /"options" is missing/],
    ['a seed out of range', rewritten({ seed: 2 ** 32 }), /seed must be a whole number/],
    ['a missing field', changed({ seed: undefined }), /"seed" is missing/],
    ['nothing in it', ' \n', /empty/],
    ['other text', '<html>', /not a Liftoff Arcade replay/],
    ['other JSON', '{"name":"x"}', /not a Liftoff Arcade replay/],
    ['a newer format', changed({ formatVersion: 4, inputs: [] }), /version 4.*newer/],
    [
      'more than its format holds',
      rewritten({ inputs: '1300!e' }).replace(':2,', ':1,'),
      /format version 1/,
    ],
    [
      'its assisted mark taken off',
      rewritten({ assisted: true }).replace(',"assisted":true', ''),
      /checksum/,
    ],
    ['legs that it does not have', rewritten({ legs: [600] }), /claims 2 legs/],
    ['newer rules', rewritten({ rulesVersion: 99 }), /rules version 99.*newer/],
    ['an unknown game', rewritten({ game: 'pong' }), /unknown game, "pong"/],
    ['too many bytes', text.padEnd(MAX_FILE_BYTES + 1), /16 MB/],
    ['too many ticks', rewritten({ ticks: MAX_TICKS + 1 }), /4 hours/],
    ['too long an input', rewritten({ inputs: '999999999999999e' }), /4 hours/],
    ['too many values', changed({ extra: Array(250_000).fill(0) }), /250,000/],
  ])('with %s is refused', (_, file, cause) => {
    expect(() => playReplay(file)).toThrow(ReplayError);
    expect(() => playReplay(file)).toThrow(cause);
  });

  test('cut short anywhere is called truncated', () => {
    for (let length = 1; length < text.length; length += 7) {
      expect(() => playReplay(text.slice(0, length))).toThrow(/truncated/);
    }
  });

  test.each(gameIds)('of four hours of %s on a stick is within the limits', (game) => {
    const fresh = readReplay(createRun(game).replay()).replay;
    const long = { ...fresh, ticks: MAX_TICKS, hashes: [[MAX_TICKS, '0']] };
    const inputs = '[-100,-100]'.repeat(MAX_TICKS);
    expect(readReplay(writeReplay({ ...long, inputs })).replay.ticks).toBe(MAX_TICKS);
  });

  test.each([
    [200_000, 1800],
    [10_000, 36_000],
    [417, 863_309],
  ])('of %i bodies may hold %i ticks, and no more', (count, most) => {
    const swarm = { game: 'swarm', rulesVersion: 1, options: { count } };
    const lasting = (ticks) =>
      rewritten({ ...swarm, ticks, inputs: `${ticks}e`, hashes: [[ticks, '0']] });
    expect(readReplay(lasting(most)).replay.ticks).toBe(most);
    expect(() => readReplay(lasting(most + 1))).toThrow(ReplayError);
    expect(() => playReplay(lasting(MAX_TICKS))).toThrow(
      `too much work for a replay: with ${count} bodies the limit is ${most} ticks, not 864000.`,
    );
  });

  describe.each([
    ['\u001b', '\\u001b'],
    ['\n', '\\n'],
    ['\u007f', '\\u007f'],
    ['\u009b', '\\u009b'],
    ['\u202e', '\\u202e'],
    ['\u2028', '\\u2028'],
  ])('with control character %#', (control, escape) => {
    const word = `a${control}b`;

    test.each([
      ['its game', rewritten({ game: word })],
      ["an option's name", withOptions({ [word]: 1 })],
      ["an option's value", withOptions({ difficulty: word })],
    ])('in %s is refused, and the error shows an escape', (_, file) => {
      expect(() => playReplay(file)).toThrow(`"a${escape}b"`);
    });

    test("in a field's path is refused, and the error shows an escape", () => {
      const schema = v.object({ table: v.record(v.string(), v.number()) });
      const kind = { noun: 'table', type: 'table', formatVersion: 1, schema };
      const file = JSON.stringify({ type: 'table', table: { [word]: null } });
      expect(() => readDocument(file, kind)).toThrow(`"table.a${escape}b"`);
    });
  });

  const reordered = Object.fromEntries(Object.entries(JSON.parse(text)).reverse());
  const pretty = `${JSON.stringify(reordered, null, 2)}\n`.replaceAll('\n', '\r\n');
  test.each([
    ['re-indented and reordered, with CRLF', Buffer.from(pretty)],
    ['with a byte order mark', Buffer.from(`\ufeff${text}`)],
    ['in UTF-16LE', Buffer.from(`\ufeff${pretty}`, 'utf16le')],
    ['in UTF-16BE', Buffer.from(`\ufeff${pretty}`, 'utf16le').swap16()],
  ])('%s gives the same run', (_, bytes) => {
    expect(playReplay(decodeText(bytes)).hash()).toBe(run.hash());
  });

  const outcome = (file) => {
    try {
      return playReplay(file).hash();
    } catch (error) {
      if (error instanceof ReplayError && /^The .{10,200}\.$/s.test(error.message)) return 'error';
      throw error;
    }
  };

  test('mutated in any way gives a clear error or the same run', () => {
    const property = fc.property(mutationsOf(text), (file) => {
      expect(['error', run.hash()]).toContain(outcome(file));
    });
    check(property, 600);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checksumOf, deriveGame, SeekablePlayback, Timeline } from '#engine';
import { findGame, readReplay } from '#games/index';
import { createBot, createRun, playReplay, replayFromLink, replayToLink } from '#index';
import { recorded } from '#tools/support/replay-files';
import { steps } from '../support/runs.ts';
import { botsPlay, seats, startTwo } from '../support/two-players.ts';

const GAME = 'asteroids-overdrive';
const BASE = 'https://arcade.example/';
const pair = (options = {}) => createRun(GAME, { players: 2, ...options });

describe('a run for two', () => {
  test('has a player in each seat, with their own pilot, and the sum of their hearts', () => {
    const run = pair({ pilot2: 'owl' });
    expect(seats(run)).toMatchObject([
      { seat: 0, pilot: 'fox', hearts: 3, build: '' },
      { seat: 1, pilot: 'owl', hearts: 3, build: '' },
    ]);
    expect(run.state().stats.hearts).toBe(6);
    run.editStats({ hearts: 5 });
    expect(seats(run).map(({ hearts }) => hearts)).toEqual([3, 2]);
  });

  test.each([
    [
      [{ x: 1 }, { x: -1 }],
      [1, -1],
    ],
    [{ x: 1 }, [1, 0]],
    [[{ x: 1 }], [1, 0]],
    [
      [undefined, { x: 1 }],
      [0, 1],
    ],
  ])('steers each seat by its own input: %j', (inputs, directions) => {
    const run = pair();
    run.step(inputs);
    expect(seats(run).map(({ vx }) => Math.sign(vx))).toEqual(directions);
  });

  test("says whose an event is, unless it is the whole run's", () => {
    const run = pair();
    run.step([{}, { fire: true }]);
    const seatsByType = Object.fromEntries(
      run.state().events.map(({ type, seat }) => [type, seat]),
    );
    expect(seatsByType).toStrictEqual({ dashed: 1, stageBegan: undefined });
  });

  test('is rewound and forked with both inputs', () => {
    const simulation = startTwo(GAME);
    const timeline = new Timeline(simulation);
    const inputs = botsPlay(simulation, 700);
    const end = simulation.run.state();
    timeline.seek(100);
    expect(timeline.inputsOn(650)).toMatchObject(inputs[649]);
    timeline.seek(700);
    expect(simulation.run.state()).toEqual(end);
    expect(simulation.run.clone().state()).toEqual(end);
  });
});

test('a run for one is the same whether or not it says so, and shows no seats', () => {
  const [plain, said] = [createRun(GAME), createRun(GAME, { players: 1 })];
  steps(plain, 30, { x: 1, fire: true });
  steps(said, 30, [{ x: 1, fire: true }]);
  expect(said.replay()).toBe(plain.replay());
  expect(JSON.parse(said.replay())).toMatchObject({ formatVersion: 1 });
  expect(said.replay() + JSON.stringify(said.state())).not.toMatch(/"(seat|players|pilot2)"/);
  expect(createRun('asteroids', { players: 1 }).hash()).toBe(createRun('asteroids').hash());
});

test.each([
  [() => pair({ players: 3 }), /players must be a whole number from 1 to 2, not 3/],
  [() => createRun('asteroids', { players: 2 }), /asteroids are for one, so players must be 1/],
  [() => pair({ rulesVersion: 1 }), /are for one/],
  [() => createRun(GAME, { pilot2: 'owl' }), /"pilot2" needs players to be 2/],
  [() => pair({ pilot2: 'cat' }), /pilot2.*"cat"/],
  [() => createRun(GAME).step([{}, {}]), /has one player, but the step has 2 inputs/],
  [() => pair().step([{}, {}, {}]), /has 2 players, but the step has 3 inputs/],
  [() => pair().step([{}, { x: 'left' }]), /Input x/],
  [() => createBot(GAME, 0, 'regular', 2), /seat in asteroids-overdrive must be .* 0 to 1/],
  [() => createBot(GAME, 0, 'regular', 1)(createRun(GAME).state()), /no player in seat 1/],
  [
    () => createRun(deriveGame(findGame('asteroids'), { seats: 2 }), { players: 2 }),
    /populate must spawn a "player" for each/,
  ],
])('a mistake about seats is refused by name: %s', (act, message) => {
  expect(act).toThrow(message);
});

describe('a replay for two', () => {
  const axis = fc.oneof(fc.constantFrom(-1, 0, 1), fc.double({ min: -1, max: 1, noNaN: true }));
  const input = fc.record({ x: axis, y: axis, fire: fc.boolean(), alt: fc.boolean() });
  const stretches = fc.array(fc.tuple(input, input, fc.integer({ min: 1, max: 90 })), {
    maxLength: 16,
  });

  test('comes back the same from a file and from a link', async () => {
    const holds = fc.asyncProperty(stretches, async (held) => {
      const run = pair({ seed: held.length, pilot2: 'frog' });
      for (const [first, second, ticks] of held) steps(run, ticks, [first, second]);
      const text = run.replay();
      expect(playReplay(text).state()).toEqual(run.state());
      expect(await replayFromLink(await replayToLink(text, BASE))).toBe(text);
      const seekable = new SeekablePlayback(readReplay(text));
      seekable.playTo(Infinity);
      expect(seekable.simulation.run.hash()).toBe(run.hash());
    });
    await fc.assert(holds, { seed: 29, numRuns: 25 });
  });

  function short() {
    const run = pair();
    steps(run, 3, [{ x: 1 }, { x: -1, alt: true }]);
    steps(run, 2, [{ x: 1 }, { y: 0.5 }]);
    return run.replay();
  }

  test('is format 3, with one seat after the other, and its link is version 2', async () => {
    expect(JSON.parse(short())).toMatchObject({
      formatVersion: 3,
      options: { players: 2, pilot: 'fox', pilot2: 'fox', heat: 0 },
      inputs: '5f|3!d2(0,64)',
    });
    expect(await replayToLink(short(), BASE)).toContain('#challenge=2.');
  });

  const rewritten = (changes) => {
    const replay = { ...JSON.parse(short()), ...changes };
    return JSON.stringify({ ...replay, checksum: checksumOf(replay) });
  };

  test.each([
    [() => short().replace('3!d', '3!f'), /checksum does not match/],
    [() => short().slice(0, -30), /truncated/],
    [() => rewritten({ inputs: '5f' }), /a run for 2, but has the inputs of 1/],
    [() => rewritten({ inputs: '5f|5e|5e' }), /a run for 2, but has the inputs of 3/],
    [() => rewritten({ inputs: '5f|4e' }), /cover 4 ticks, not 5/],
    [() => rewritten({ inputs: '5f|4e?' }), /can't be read from character 6/],
    [() => rewritten({ inputs: '5f|999999e' }), /4 hours/],
    [() => rewritten({ inputs: '5f|5e' }), /drifts/],
    [() => rewritten({ formatVersion: 2 }), /more than format version 2 can/],
    [
      () => rewritten({ options: { pilot: 'fox', heat: 0 } }),
      /a run for 1, but has the inputs of 2/,
    ],
    [() => rewritten({ options: { pilot: 'fox', heat: 0, players: 2 } }), /"pilot2" is missing/],
  ])('is refused with its cause: %s', (text, cause) => {
    expect(() => playReplay(text())).toThrow(cause);
  });

  test('has a link that is refused if it is cut, or its version is changed', async () => {
    const link = await replayToLink(short(), BASE);
    await expect(replayFromLink(link.slice(0, -3))).rejects.toThrow(/cut short/);
    await expect(replayFromLink(link.replace('=2.', '=1.'))).rejects.toThrow(/changed/);
  });

  test('of two bots wins a Voyage, and fits in a link', async () => {
    const { text } = recorded('voyage-two-v2.json');
    const won = playReplay(await replayFromLink(await replayToLink(text, BASE)));
    expect(won.state().stats).toMatchObject({ won: true, score: JSON.parse(text).score });
  });
});

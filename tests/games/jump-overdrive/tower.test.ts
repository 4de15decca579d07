import { describe, expect, test } from 'vitest';
import { chunks } from '#games/jump-overdrive/sim/tower/chunks';
import { dealChunks } from '#games/jump-overdrive/sim/tower/deal-chunks';
import { ofKind, player } from '../../support/runs.ts';
import {
  begin,
  fly,
  moveFox,
  only,
  placed,
  stats,
  threats,
  rules,
  towerOf,
  until,
  WIDTH,
  stagePlans,
  withChunks,
} from './setup.ts';

const numbers = (count: number) => Array.from({ length: count }, (_, i) => i + 1);
const STAGES = numbers(stagePlans.length);
const chunksOf = (seed, stage) => dealChunks({ rules, seed }, stage);

describe('the course', () => {
  const dealt = numbers(20).flatMap((seed) => STAGES.flatMap((stage) => chunksOf(seed, stage)));

  test('uses every one of at least 25 different chunks, each both ways round', () => {
    expect(new Set(Object.values(chunks)).size).toBeGreaterThanOrEqual(25);
    const used = new Set(dealt.map(({ chunk, isMirrored }) => `${chunk} ${isMirrored}`));
    expect(used.size).toBe(2 * Object.keys(chunks).length);
  });

  test('has gaps that grow from 45 to 140 px', () => {
    const gaps = dealt.map(({ gap }) => gap);
    expect([gaps[0], Math.min(...gaps), Math.max(...gaps)]).toEqual([45, 45, 140]);
    const firsts = numbers(4).map((stage) => chunksOf(0, stage)[0].gap);
    firsts.slice(1).forEach((gap, i) => expect(gap).toBeGreaterThan(firsts[i]));
  });

  test('differs by seed in its chunks and in how far they are turned', () => {
    const variety = (field: string) =>
      new Set(
        numbers(20).map((seed) =>
          chunksOf(seed, 5)
            .map((one) => one[field])
            .join(),
        ),
      ).size;
    expect(Math.min(variety('chunk'), variety('shift'))).toBeGreaterThan(10);
  });

  test('has a boss in every fourth stage, and gates at the end of each, without end', () => {
    for (const stage of [...numbers(16), 1000, 1001]) {
      const names = chunksOf(0, stage).map(({ chunk }) => chunk);
      expect([names.includes('arena'), names.at(-1)]).toEqual([stage % 4 === 0, 'gates']);
    }
  });
});

describe('a chunk as it is built', () => {
  function platformsOf(changes = {}) {
    const { run } = begin(withChunks(() => [{ ...placed('zigzag', 90), ...changes }]));
    return ofKind(run, 'normalPlatform');
  }

  test('has its rows a gap apart', () => {
    const ys = platformsOf().map(({ y }) => y);
    expect(new Set(ys.slice(1).map((y, i) => ys[i] - y))).toEqual(new Set([90]));
  });

  test('can be mirrored, or turned round the sides', () => {
    const plain = platformsOf();
    expect(platformsOf({ isMirrored: true })).toMatchObject(
      plain.map(({ x, y }) => ({ x: expect.closeTo(WIDTH - x), y })),
    );
    const turned = platformsOf({ shift: 4 });
    expect(turned.map(({ y }) => y)).toEqual(plain.map(({ y }) => y));
    expect(turned.filter(({ x }, i) => x === plain[i].x || x < 0 || x > WIDTH)).toEqual([]);
  });
});

describe('the gates', () => {
  test("can't be missed anywhere or at any speed, and give the perk of the side taken", () => {
    const { run } = towerOf(['gates'], { off: ['gravity', 'momentum'] });
    const [left, right] = ofKind(run, 'gate');
    expect(left.perk).not.toBe(right.perk);
    const start = run.snapshot();
    const edges = [0.1, WIDTH / 2 - 0.1, WIDTH / 2 + 0.1, WIDTH - 0.1];
    for (const x of [...edges, ...numbers(10).map((i) => 40 * i)]) {
      for (const vy of [-3, -20, -150]) {
        run.restore(start);
        moveFox(run, { x, y: left.y + 40, vy });
        until(run, 'perkTaken', 10);
        expect([player(run).perks, stats(run).stage]).toEqual([
          (x < WIDTH / 2 ? left : right).perk,
          2,
        ]);
      }
    }
  });

  test('give one perk and one stage to a fox that passes between them', () => {
    for (const x of [0, WIDTH / 2]) {
      const { run } = towerOf(['gates', 'lawn'], { off: ['gravity'] });
      moveFox(run, { x, y: ofKind(run, 'gate')[0].y + 40, vy: -5 });
      const events = fly(run, 20);
      expect(only(events, 'perkTaken')).toHaveLength(1);
      expect(stats(run).stage).toBe(2);
    }
  });

  test.each(STAGES)('at the end of stage %i sweep no monster of the next', (stage) => {
    // The first stage stands in for this one, and leads to the real chunks of the next.
    const tower = withChunks((world, at) =>
      at === 1 ? [placed('lawn'), placed('gates')] : dealChunks(world, stage + 1),
    );
    for (const seed of [0, 1]) {
      const { run } = begin(tower, { seed, off: ['gravity', 'hearts', 'pickups'] });
      moveFox(run, { vy: -20 });
      const events = fly(run, 160);
      expect(only(events, 'stageBegan').map(({ amount }) => amount)).toEqual([1, 2]);
      expect(only(events, 'destroyed')).toEqual([]);
    }
  });

  test('sweep away the monsters of the stage that is left', () => {
    const { run } = towerOf(['gates', 'lawn'], { off: ['gravity'] });
    run.spawn('prickle', { x: 30, y: 600 });
    moveFox(run, { y: ofKind(run, 'gate')[0].y });
    fly(run, 2);
    expect(threats(run)).toEqual([]);
  });
});

import { expect, test } from 'vitest';
import { nearestGoal } from '#app/nearest-goal';
import { Hearts, Threat } from '#components/overdrive';
import { Simulation } from '#engine/simulation';
import { codeOf } from '#engine/string-codes';
import { Playback } from '#engine';
import { findGame, readReplay } from '#games/index';
import { BOSS_PICTURES, describeRoute } from '#games/voyage/view/route-map';
import { forkedLegs } from '#games/voyage/view/summary';
import { recorded } from '#tools/support/replay-files';
import { TWISTS } from '#games/voyage/sim/options';
import { describeNextMedal, medalFor } from '#view/ui/medals';
import { games } from '../support/games.ts';

test.each(games.playable.filter((game) => 'loadSummary' in game))(
  '$id pictures every kind that takes hearts',
  async (game) => {
    const definition = findGame(game.id);
    const summarise = await game.loadSummary();
    const { world } = new Simulation(definition, { seed: 1 });
    const threats = Object.keys(definition.kinds).filter((kind) =>
      world.has(world.spawn(kind), Threat),
    );
    expect(threats.length).toBeGreaterThan(0);
    const unpictured = threats.filter((kind) => {
      world.store(Hearts).lastTakenBy[world.player] = codeOf(kind);
      return !summarise(world).picture;
    });
    expect(unpictured).toEqual([]);
  },
);

test.each([
  [0, undefined, '100 short of bronze'],
  [99, undefined, '1 short of bronze'],
  [100, 'bronze', '1,900 short of silver'],
  [4660, 'silver', '340 short of gold'],
  [5000, 'gold', undefined],
])('a score of %i wins %s', (score, medal, next) => {
  const game = { rankBy: ['score'], medals: () => ({ bronze: 100, silver: 2000, gold: 5000 }) };
  const outcome = { options: {}, stats: { score } };
  expect([medalFor(game, outcome), describeNextMedal(game, outcome)]).toEqual([medal, next]);
});

test.each([
  ['easy', 4, 'bronze', '2 levels short of silver'],
  ['medium', 5, 'silver', '1 level short of gold'],
  ['hard', 4, 'gold', undefined],
])('Asteroids on %s goes by the level, which at %i wins %s', (difficulty, level, medal, next) => {
  const outcome = { options: { difficulty }, stats: { level, score: 99_999 } };
  const game = games.find('asteroids');
  expect([medalFor(game, outcome), describeNextMedal(game, outcome)]).toEqual([medal, next]);
});

const withBuilds = games.playable.filter(({ builds }) => builds);

test.each(withBuilds)('any win of $id is at least silver, and its medals rise', (game) => {
  for (const twist of [undefined, ...(game.twists ? TWISTS : [])]) {
    const options = { pilot: 'fox', heat: 0, twist };
    const { bronze, silver, gold } = game.medals(options, 2);
    expect(0 < bronze && bronze < silver && silver < gold).toBe(true);
    const [low, high] = [1, gold].map((score) => ({
      rulesVersion: 2,
      options,
      stats: { score, won: 1 },
    }));
    expect([medalFor(game, low), medalFor(game, high)]).toEqual(['silver', 'gold']);
    expect(describeNextMedal(game, low)).toMatch(/short of gold$/);
  }
});

test.each(withBuilds.filter(({ legs }) => !legs))('a win of $id reads as one', async (game) => {
  const summarise = await game.loadSummary();
  const { world, run } = new Simulation(findGame(game.id), { seed: 1 });
  expect(summarise(world).verdict).toBe('Game over');
  run.editStats({ won: true });
  expect(summarise(world)).toMatchObject({
    verdict: 'Victory',
    cause: expect.stringMatching(/is down$/),
    picture: expect.any(String),
  });
});

test.each([
  [900, 0, 0, 'Reach stage 3'],
  [900, 1000, 0, 'Beat your best 100 to go'],
  [900, 1500, 4, 'Graze 5 4/5'],
  [900, 900, 5, 'Reach stage 3'],
  [8000, 99_000, 3, 'Win bronze 2,000 to go'],
])(
  'with %i points, a best of %i and %i grazes, the nearest goal is: %s',
  (score, best, grazes, words) => {
    const game = { rankBy: ['score'], medals: () => ({ bronze: 10_000, silver: 1e5, gold: 1e6 }) };
    const result = { options: {}, stats: { score, stage: 2 }, missions: { grazes } };
    const missions = [{ id: 'grazes', text: 'Graze 5', goal: 5 }];
    const { text, gap } = nearestGoal(
      game,
      result,
      missions,
      best ? { stats: { score: best } } : undefined,
    );
    expect(`${text} ${gap}`.trim()).toBe(words);
  },
);

test.each(['voyage-lost-v1.json', 'voyage-v1.json'])(
  '%s has no map, and its route ends in the fleet',
  async (file) => {
    const { world } = new Playback(readReplay(recorded(file).text)).playTo(Infinity).simulation;
    const { route, drawMap } = (await games.find('voyage').legs[2].loadSummary())(world);
    expect([drawMap, route.map(({ done }) => done === 1)]).toEqual([
      undefined,
      [true, true, world.stats.won],
    ]);
  },
);

test("version 2's map has the ways that were taken, and three stages to a leg", async () => {
  const summarise = await games.find('voyage').loadSummary();
  const { world, run } = new Simulation(findGame('voyage'), { seed: 1 });
  const words = () => describeRoute(forkedLegs(world, summarise(world).route));
  expect(words()).toBe('Route. The climb: 2%. The belt: 0%. The fleet: 0%.');
  run.editStats({ route: 200, stage: 3 });
  run.step();
  const { ways } = world.rules.voyage;
  expect(words()).toContain(
    `The climb by ${ways[0].richer.name}, the richer way: 68%. The belt: 0%.`,
  );
  const bosses = ways.flatMap(({ safer, richer }) => [safer.boss, richer.boss]);
  expect(bosses.filter((boss) => !BOSS_PICTURES[boss])).toEqual([]);
});

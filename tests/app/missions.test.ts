import { expect, test } from 'vitest';
import { Achievements } from '#app/achievements';
import { MissionCounter } from '#app/mission-counter';
import { Simulation } from '#engine/simulation';
import { findGame } from '#games/index';
import { playReplay } from '#index';
import { legsOf } from '#view/manifest';
import { amountOf, each, inARow } from '#view/missions';
import { FIGURES, SKINS } from '#view/skins/table';
import { games } from '../support/games.ts';
import { newTab, result } from '../support/storage.ts';

const tracked = games.playable.filter((game) => game.missions);
const missions = tracked.flatMap((game) => game.missions.list);

function play(game, seed, skill, attempts, rulesVersion?) {
  const definition = findGame(game, rulesVersion);
  const simulation = new Simulation(definition, { seed });
  const [counter, bot] = [
    new MissionCounter(simulation, attempts),
    definition.createBot(seed, definition.rules, skill),
  ];
  while (simulation.world.status !== 'over') simulation.step(bot(simulation.run.state()));
  return { counter, simulation };
}

test('there are 36 missions or more, and 12 or more looks to earn', () => {
  expect(new Set(missions.map(({ id }) => id)).size).toBe(missions.length);
  expect(missions.length).toBeGreaterThanOrEqual(36);
  expect(
    FIGURES.flatMap((figure) => SKINS[figure]).filter(({ price }) => price).length,
  ).toBeGreaterThanOrEqual(12);
});

test.each(tracked)(
  "in version 1, the expert's run of $id does each of its missions but the Voyage's",
  ({ id, missions: { list } }) => {
    const { counter } = play(
      id,
      1,
      'expert',
      list.map((mission) => ({ mission, legNumber: 1 })),
      1,
    );
    const left = list.filter((mission) => !counter.isDone(mission));
    expect(left).toEqual(list.filter(({ needsVoyage }) => needsVoyage));
  },
);

test("in version 1, the expert's Voyage does the rest, and counting changes nothing in it", () => {
  const attempts = ['jump', 'asteroids', 'space'].flatMap((game, i) =>
    tracked
      .find(({ id }) => id === `${game}-overdrive`)
      .missions.list.filter(({ needsVoyage }) => needsVoyage)
      .map((mission) => ({ mission, legNumber: i + 1 })),
  );
  const { counter, simulation } = play('voyage', 1, 'expert', attempts, 1);
  expect(attempts.map(({ mission }) => counter.isDone(mission))).toEqual([true, true, true]);
  expect(playReplay(simulation.run.replay()).hash()).toBe(simulation.run.hash());
});

test('in version 1, one Voyage does every mission that is said to be for either place, and no other', () => {
  const attempts = ['jump', 'asteroids', 'space'].flatMap((game, i) =>
    tracked
      .find(({ id }) => id === `${game}-overdrive`)
      .missions.list.filter(({ needsVoyage }) => !needsVoyage)
      .map((mission) => ({ mission, legNumber: i + 1 })),
  );
  const { counter } = play('voyage', 5, 'expert', attempts, 1);
  const left = attempts.filter(({ mission }) => !counter.isDone(mission));
  expect(left).toEqual(attempts.filter(({ mission }) => mission.needsOwnGame));
});

// Stages are dealt, so no one run meets all that the missions ask for.
test.each([...tracked, games.find('voyage')])(
  'a few runs of $id by the expert do every mission that is said to be for it',
  (game) => {
    let left = legsOf(game).flatMap(({ missions: { list } }, i) =>
      list
        .filter((mission) => !(game.legs ? mission.needsOwnGame : mission.needsVoyage))
        .map((mission) => ({ mission, legNumber: i + 1 })),
    );
    for (let seed = 1; seed <= 20 && left.length > 0; seed++) {
      const { counter } = play(game.id, seed, 'expert', left);
      left = left.filter(({ mission }) => !counter.isDone(mission));
    }
    expect(left.map(({ mission }) => mission.id)).toEqual([]);
  },
  180_000,
);

test.each(['asteroids-overdrive', 'jump-overdrive', 'space-overdrive', 'voyage'])(
  'a novice at %s has a look within three runs',
  async (game) => {
    const { progressStore, records, unlockStore } = await newTab();
    const achievements = new Achievements(games, progressStore, records, unlockStore);
    const manifest = games.find(game);
    for (let seed = 0; seed < 3 && achievements.ownedSkins().size === FIGURES.length; seed++) {
      const { counter } = play(game, seed, 'novice', achievements.attemptsIn(manifest));
      achievements.earn(result(seed, { game, missions: counter.bests }));
    }
    expect(achievements.ownedSkins().size).toBeGreaterThan(FIGURES.length);
  },
);

test('counters count a kind, start again, and follow an amount', () => {
  const events = ['a:x', 'a:y', 'b:x', 'a:x'].map((one, amount) => ({
    type: one[0],
    kind: one[2],
    amount,
  }));
  const counts = [each('a'), each('a', 'x'), inARow('a', 'b'), amountOf('b')].map((count) =>
    events.reduce((sum, event) => count(sum, event, {}), 0),
  );
  expect(counts).toEqual([3, 2, 1, 2]);
});

import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import jingles from '#assets/overdrive/jingles.json';
import sounds from '#assets/overdrive/sounds.json';
import { Simulation } from '#engine/simulation';
import { findGame } from '#games/index';
import { drawers } from '#games/space-overdrive/view/drawers/index';
import { LIVERIES } from '#games/space-overdrive/view/models/builds';
import { ORNAMENTS } from '#games/space-overdrive/view/ornaments';
import { STAGES } from '#games/space-overdrive/view/stages';
import { createBot } from '#index';
import { gateSignOf } from '#view/overdrive/gate-signs';
import { Jingles } from '#view/overdrive/jingles';
import { PERK_CUES, perksCuedBy } from '#view/overdrive/perk-cues';
import { keepWithin, spreadOut } from '#view/overdrive/sign-layout';
import { giveBuild } from '../support/give-build.ts';

const GAMES = ['asteroids-overdrive', 'jump-overdrive', 'space-overdrive'];
const idsIn = (table, version) => [
  ...new Set(GAMES.flatMap((id) => findGame(id, version).rules[table].map((one) => one.id))),
];
const [perks, supplies, evolutions, pilots] = ['perks', 'supplies', 'evolutions', 'pilots'].map(
  (table) => idsIn(table),
);
const newPerks = perks.filter((id) => !idsIn('perks', 1).includes(id));
const picturesIn = (folder) =>
  readdirSync(`assets/overdrive/${folder}`).map((file) => file.replace('.svg', ''));

function withBuild(game, levels, version) {
  const simulation = new Simulation(findGame(game, version), { seed: 1 });
  giveBuild(simulation.world, levels);
  return simulation;
}

test('every perk, supply, evolution and pilot has a picture, and no picture is spare', () => {
  expect(new Set(picturesIn('perks'))).toEqual(new Set([...perks, ...supplies, ...evolutions]));
  expect(new Set(picturesIn('pilots'))).toEqual(new Set(pilots));
});

describe('sounds', () => {
  test('every new perk, supply, evolution and pilot has its own', () => {
    const ids = [...newPerks, ...supplies, ...evolutions, ...pilots];
    expect(ids.filter((id) => !sounds[id])).toEqual([]);
    expect(new Set(ids.map((id) => String(sounds[id]))).size).toBe(ids.length);
  });

  test('every evolution and pilot has a short jingle of its own', () => {
    expect(Object.keys(jingles)).toEqual(expect.arrayContaining([...evolutions, ...pilots]));
    const all = Object.values(jingles);
    expect(new Set(all.map(({ voice, notes }) => [voice, notes].join())).size).toBe(all.length);
    for (const { voice, step, notes } of all) {
      expect(sounds).toHaveProperty(voice);
      expect(step * notes.length).toBeLessThan(1.2);
    }
  });

  test('a jingle plays its notes in time, once', () => {
    const played = [];
    const player = new Jingles({ play: (_, pitch) => played.push(pitch) });
    player.play('won');
    player.update(0);
    player.update(jingles.won.step / 2);
    expect(played).toHaveLength(1);
    for (let frame = 0; frame < 200; frame++) player.update(1 / 60);
    expect(played).toEqual(jingles.won.notes);
  });

  // Daredevil acts only as it is taken.
  test('every other new perk, and every evolution, has a cue', () => {
    expect(new Set([...Object.keys(PERK_CUES), 'daredevil'])).toEqual(
      new Set([...newPerks, ...evolutions]),
    );
  });

  const cases = [
    ...findGame(GAMES[0]).rules.evolutions.map(({ id, base, partner }) => [
      id,
      GAMES[0],
      { [base]: 3, [partner]: 1 },
    ]),
    ...newPerks
      .filter((id) => id in PERK_CUES)
      .map((id) => [
        id,
        GAMES.find((game) => findGame(game).rules.perks.some((perk) => perk.id === id)),
        { [id]: 3 },
      ]),
  ];

  test.each(cases)('%s is cued in a run that holds it', (id, game, levels) => {
    const { run, world } = withBuild(game, levels);
    const bot = createBot(game, 1, 'regular');
    const isCued = () =>
      PERK_CUES[id].at
        .flatMap((type) => world.events.of(type))
        .some((event) => perksCuedBy(world, world.player, event).includes(id));
    while (!isCued() && world.tick < 9000) {
      run.editStats({ hearts: id === 'phoenix' ? 1 : 3 });
      run.step(bot(run.state()));
    }
    expect(isCued()).toBe(true);
  });
});

describe("a gate's sign", () => {
  function signOf(perk, levels, version = 2) {
    const { world } = withBuild('space-overdrive', levels, version);
    const all = [...world.rules.perks, ...world.rules.supplies];
    return gateSignOf(
      world,
      world.player,
      all.find(({ id }) => id === perk),
    );
  }

  test.each([
    ['arc', {}, 'New', undefined],
    ['hoard', {}, 'Once', undefined],
    ['wingman', { wingman: 1 }, 'Level 2', undefined],
    ['wingman', { wingman: 1, arc: 1 }, 'Level 2', 'Toward Lightning fence'],
    ['wingman', { wingman: 2, arc: 1 }, 'Level 3', 'Makes Lightning fence'],
    ['arc', { wingman: 3 }, 'New', 'Makes Lightning fence'],
  ])('for %s, with %o, says %s and %s', (perk, levels, tag, footer) => {
    const sign = signOf(perk, levels);
    expect([sign.tag, sign.footer?.text]).toEqual([tag, footer]);
  });

  test('has only a name and words in version 1', () => {
    expect(Object.keys(signOf('arc', {}, 1))).toEqual(['name', 'text']);
  });
});

describe('signs', () => {
  const room = { start: 0, size: 100 };
  const at = (...starts) => starts.map((start) => ({ start, size: 20 }));

  test.each([
    ['stay put if they are apart', [0, 40, 80], [0, 40, 80]],
    ['give way equally', [35, 45], [28, 52]],
    ['keep their order', [45, 35], [52, 28]],
    ['line up from an edge that they are past', [-50, -40, -30], [0, 24, 48]],
    ['line up from the far edge too', [95, 96, 300], [32, 56, 80]],
  ])('%s', (_, wanted, placed) => {
    expect(spreadOut(at(...wanted), room, 4)).toEqual(placed);
  });

  test('are kept within the room on the other axis', () => {
    expect(keepWithin(at(-5, 30, 90), room)).toEqual([0, 30, 80]);
  });
});

describe('Space Game Overdrive', () => {
  test.each([1, 2])('draws every kind of version %i that has a place', (version) => {
    const { kinds } = findGame('space-overdrive', version);
    expect(Object.keys(kinds).filter((kind) => !drawers[kind])).toEqual(['player']);
  });

  test('shows every evolution and pilot', () => {
    expect(evolutions.filter((id) => !ORNAMENTS[id] && !drawers[id])).toEqual([]);
    expect(Object.keys(LIVERIES)).toEqual(pilots);
  });

  test.each(['nebula', 'drawScenery', 'music'])('gives each stage its own %s', (field) => {
    const ids = Object.keys(findGame('space-overdrive').rules.stages);
    expect(new Set(ids.map((id) => STAGES[id][field])).size).toBe(ids.length);
  });
});

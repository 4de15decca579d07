import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Gate } from '#components/overdrive';
import { append, deriveGame } from '#engine/derive';
import { Simulation } from '#engine/simulation';
import { codeOf } from '#engine/string-codes';
import { definitions, findGame } from '#games/index';
import { definePerk, withPerks } from '#systems/overdrive/perk';
import { currentStage } from '#systems/overdrive/stages';
import { begin, fly, only, PERKS } from '../support/overdrive.ts';
import { player } from '../support/runs.ts';

const turbo = definePerk({
  id: 'turbo',
  name: 'Turbo',
  text: 'Twice as fast',
  levels: 1,
  modifiers: { speed: (speed) => 2 * speed },
  on: { perkTaken: (world) => world.emit('healed', world.player) },
});

describe.each([
  ['asteroids-overdrive', 'cometRun', 3, 'portal'],
  ['jump-overdrive', 'thunderAlley', 2, 'gate'],
  ['space-overdrive', 'trench', 2, 'gate'],
])('a new version of %s', (game, id, stage, gateKind) => {
  const v1 = findGame(game, 1);
  const offered = ({ world }, count) =>
    Array.from({ length: count }, (_, nth) =>
      world.rules.offers.deal(world, world.player, nth).map((perk) => perk.id),
    );

  test('adds a cue to the stage that it names, and to no other', () => {
    const cue = { at: 0, wave: (world) => world.emit('healed', world.player) };
    const v2 = deriveGame(v1, { rules: { stages: { [id]: { cues: append(cue) } } } });
    const calls = (rules, number) =>
      only(fly(begin(rules, { stage: number }).run, 2), 'healed').length;
    expect([calls(v2, stage), calls(v2, 1), calls(v1, stage)]).toEqual([1, 0, 0]);
  });

  test('is refused if it misspells a stage', () => {
    const misspelt = { rules: { stages: { nowhere: { cues: append() } } } };
    expect(() => deriveGame(v1, misspelt)).toThrow('Unknown stage "nowhere"');
  });

  test('plays its stages in its own order', () => {
    const v2 = deriveGame(v1, { rules: { stageOrder: [id], repeatedStages: 1 } });
    expect(currentStage(new Simulation(v2).world).id).toBe(id);
  });

  const v2 = deriveGame(v1, { rules: { perks: append(turbo) } });

  test.each([0, 1, 2])('offers all of an odd number of perks, on seed %i', (seed) => {
    const pairs = offered(begin(v2, { seed }), 8);
    expect(new Set(pairs.flat())).toEqual(new Set([...PERKS, 'turbo']));
    expect(pairs.filter(([left, right]) => left === right)).toEqual([]);
    expect(offered(begin(v1, { seed }), 21).flat()).not.toContain('turbo');
  });

  test('gives a new perk at its gate, up to its top level', () => {
    const simulation = begin(v2, { off: ['stages'] });
    const { run, world } = simulation;
    for (let taken = 0; taken < 2; taken++) {
      const { x, y } = player(run);
      const gate = run.spawn(gateKind, { x, y, z: 0, vz: 0 });
      simulation.editField(gate, Gate, 'perk', codeOf('turbo'));
      simulation.editField(gate, Gate, 'opensAt', 0);
      expect(only(fly(run, 1), 'healed')).toHaveLength(1);
    }
    expect([player(run).perks, withPerks(world, world.player, 'speed', 1)]).toEqual(['turbo', 2]);
  });

  test('is refused if it lists a perk twice', () => {
    expect(() => deriveGame(v2, { rules: { perks: append(turbo) } })).toThrow('Two perks');
  });
});

test('every perk of every version has its icon', () => {
  const ids = definitions.flatMap(({ rules }) => rules.perks ?? []).map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(PERKS));
  expect(ids.filter((id) => !existsSync(`assets/overdrive/perks/${id}.svg`))).toEqual([]);
});

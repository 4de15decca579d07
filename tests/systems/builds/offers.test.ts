import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Shield } from '#components/index';
import { legsOf } from '#engine';
import { findGame } from '#games/index';
import { previewPick } from '#systems/overdrive/evolution';
import { grantPerk } from '#systems/overdrive/perk';
import { BUILD_GAMES, buildOf, numbers, offerOf, startV2, takePerk } from '../../support/builds.ts';
import { only, stats } from '../../support/overdrive.ts';
import { check, player } from '../../support/runs.ts';

const everOffered = (simulation) => new Set(numbers(150).flatMap((i) => offerOf(simulation, i)));

describe.each(BUILD_GAMES)('%s', (game) => {
  const { perks, evolutions, supplies } = findGame(game, 2).rules;

  test('has 21 perks or more, and 10 evolutions or more', () => {
    expect(perks.length).toBeGreaterThanOrEqual(21);
    expect(evolutions.length).toBeGreaterThanOrEqual(10);
  });

  test('always offers three different things, of which one builds on what is held', () => {
    const picks = fc.array(fc.nat(2), { minLength: 20, maxLength: 20 });
    const property = fc.property(fc.nat(), picks, (seed, choices) => {
      const simulation = startV2(game, { seed });
      const { world } = simulation;
      choices.forEach((choice, index) => {
        simulation.run.editStats({ hearts: 3 });
        const held = buildOf(simulation);
        const offer = world.rules.offers.deal(world, world.player, index);
        const buildsOn = (perk) =>
          perk.id in held || previewPick(world, world.player, perk).completes;
        expect(new Set(offer).size).toBe(3);
        expect(offer.filter(({ id }) => held[id] === 3)).toEqual([]);
        if (Object.values(held).some((level) => level < 3)) expect(offer.some(buildsOn)).toBe(true);
        grantPerk(world, world.player, offer[choice]);
        expect(Object.keys(buildOf(simulation)).length).toBeLessThanOrEqual(5);
      });
    });
    check(property, 15);
  });

  test('deals by the seed and the picks so far', () => {
    const offers = (setting) => numbers(5).map((i) => offerOf(startV2(game, setting), i));
    expect(offers({ seed: 1 })).toEqual(offers({ seed: 1 }));
    expect(offers({ seed: 1 })).not.toEqual(offers({ seed: 2 }));
    expect(offers({ seed: 1 })).not.toEqual(offers({ seed: 1, perks: { slim: 1 } }));
  });

  test('offers supplies to a build that is complete', () => {
    const full = { magnet: 3, slim: 3, reach: 3, booster: 3, arc: 3 };
    expect(offerOf(startV2(game, { perks: full })).sort()).toEqual(
      supplies.map(({ id }) => id).sort(),
    );
  });

  test('always offers the pick that completes an evolution', () => {
    for (const seed of numbers(5)) {
      expect(offerOf(startV2(game, { seed, perks: { wingman: 3, slim: 1 } }))).toContain('arc');
      expect(offerOf(startV2(game, { seed, perks: { wingman: 2, arc: 1 } }))).toContain('wingman');
    }
  });
});

test.each([
  ['treasure', 'prospector'],
  ['treasure', 'magnet'],
  ['glass', 'mender'],
  ['glass', 'daredevil'],
  ['unbroken', 'afterglow'],
  ['scavenger', 'payback'],
])('with the twist %s, %s could do nothing, and is not offered', (twist, perk) => {
  expect(everOffered(startV2('voyage', { twist }))).not.toContain(perk);
  expect(everOffered(startV2('voyage'))).toContain(perk);
});

test('a Voyage offers a perk only if every leg to come has a use for it', () => {
  const ownPerks = ['jump', 'asteroids', 'space'].map((name) =>
    findGame(`${name}-overdrive`, 2).rules.perks.map(({ id }) => id),
  );
  legsOf(findGame('voyage', 2)).forEach((_, leg) => {
    const simulation = startV2('voyage');
    simulation.run.editStats({ leg: leg + 1 });
    const usable = ownPerks.slice(leg).reduce((a, b) => a.filter((id) => b.includes(id)));
    expect(everOffered(simulation)).toEqual(new Set(usable));
  });
});

describe('a pick', () => {
  const calm = (perks = {}) => startV2('asteroids-overdrive', { perks, off: ['stages'] });

  test("shows in the player's perks and build", () => {
    const simulation = calm();
    for (const id of ['slim', 'magnet', 'slim']) takePerk(simulation, id);
    expect(player(simulation.run)).toMatchObject({
      perks: 'magnet,slim',
      build: 'magnet:1,slim:2',
    });
  });

  test('is previewed with its level, and the evolution that it leads to or completes', () => {
    const preview = (perks, id) => {
      const { world } = calm(perks);
      const perk = world.rules.perks.find((one) => one.id === id);
      const { level, completes, leadsTo } = previewPick(world, world.player, perk);
      return [level, completes?.id, leadsTo?.id];
    };
    expect(preview({}, 'wingman')).toEqual([1, undefined, undefined]);
    expect(preview({ wingman: 1 }, 'arc')).toEqual([1, undefined, 'fence']);
    expect(preview({ wingman: 1, arc: 1 }, 'wingman')).toEqual([2, undefined, 'fence']);
    expect(preview({ wingman: 2, arc: 1 }, 'wingman')).toEqual([3, 'fence', undefined]);
    expect(preview({ wingman: 3 }, 'arc')).toEqual([1, 'fence', undefined]);
  });

  test.each(['shield', 'barrier'])('of %s adds to a shield that is already up', (id) => {
    const simulation = calm();
    const { world } = simulation;
    world.store(Shield).hitsLeft[world.player] = 1;
    takePerk(simulation, id);
    expect(world.store(Shield).hitsLeft[world.player]).toBe(2);
  });

  test('of a supply is used at once, and takes no place in the build', () => {
    const simulation = calm();
    simulation.run.step();
    takePerk(simulation, 'frenzy');
    expect(stats(simulation.run).chain).toBe(8);
    expect(only(takePerk(simulation, 'hoard'), 'collected')).toHaveLength(20);
    expect(player(simulation.run).build).toBe('');
  });
});

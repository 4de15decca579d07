import { describe, expect, test } from 'vitest';
import { findGame } from '#games/index';
import { createRun } from '#index';
import { HEAT_RULES } from '#systems/overdrive/heat-rules';
import { withPerks } from '#systems/overdrive/perk';
import { PILOTS } from '#systems/overdrive/pilots';
import { beatBoss, BUILD_GAMES, offerOf, OWN_GAMES, startV2 } from '../../support/builds.ts';
import { bossOf, bring, fly, only, put, stats, until, waitFor } from '../../support/overdrive.ts';
import { botPlays, byId, ofKind, player } from '../../support/runs.ts';

describe.each(BUILD_GAMES)('%s', (game) => {
  test('starts as the fox at heat 0, by version 2', () => {
    expect(JSON.parse(createRun(game).replay())).toMatchObject({
      rulesVersion: 2,
      options: { pilot: 'fox', heat: 0 },
    });
  });

  test.each([
    [{ pilot: 'badger' }, /pilot "badger"/],
    [{ heat: 11 }, /heat must be a whole number from 0 to 10, not 11/],
    [{ heat: 1.5 }, /heat must be/],
    [{ heat: '3' }, /heat must be/],
    [{ rulesVersion: 1, heat: 0 }, /option "heat"/],
    [{ rulesVersion: 1, pilot: 'fox' }, /option "pilot"/],
  ])('refuses %j by name', (options, cause) => {
    expect(() => createRun(game, options)).toThrow(cause);
  });

  test('keeps its score whole at any heat', () => {
    const run = createRun(game, { heat: 3, pilot: 'frog' });
    const { score } = botPlays(run, 1200, 'expert', findGame(game)).stats;
    expect(score).toBeGreaterThan(0);
    expect(Number.isInteger(score)).toBe(true);
  });
});

test.each(PILOTS)(
  'the $id is better than plain at one thing, and worse at another',
  ({ id, modifiers }) => {
    const { world, run } = startV2('asteroids-overdrive', { pilot: id });
    const gains = Object.keys(modifiers).map(
      (name) => (withPerks(world, world.player, name, 10) - 10) * (name === 'size' ? -1 : 1),
    );
    expect(player(run).pilot).toBe(id);
    expect([gains.some((gain) => gain > 0), gains.some((gain) => gain < 0)]).toEqual([true, true]);
  },
);

/** What `measure` gives at the heat just below a rule's, and at the rule's own. */
function acrossRule(name, measure) {
  const heat = 1 + HEAT_RULES.findIndex((rule) => rule.name === name);
  expect(heat).toBeGreaterThan(0);
  return [measure(heat - 1), measure(heat)];
}

function expectMoreWith(name, measure) {
  const [without, withRule] = acrossRule(name, measure);
  expect(withRule).toBeGreaterThan(without);
}

const BOSSES = {
  'asteroids-overdrive': ['worm', 'warden', 'pulsar'],
  'jump-overdrive': ['ufo', 'kraken'],
  'space-overdrive': ['glacier', 'bastion', 'mothership'],
};

const ALSO_OFF = {
  'asteroids-overdrive': [],
  'jump-overdrive': ['ink'],
  'space-overdrive': ['gun'],
};

/** A boss alone with a player who can't be hit, and does nothing. */
function bossFight(game, boss, heat) {
  const simulation = startV2(game, { heat, off: ['stages', 'hearts', ...ALSO_OFF[game]] });
  simulation.run.spawn(boss);
  simulation.run.step();
  return simulation;
}

describe.each(OWN_GAMES)('heat in %s', (game) => {
  const [boss] = BOSSES[game];

  /** The events of a bot's first 40 s, from a late stage on. */
  function lateEvents(heat) {
    const simulation = startV2(game, { heat, seed: 3, off: ['hearts'] });
    const { run, definition } = simulation;
    const bot = definition.createBot(3, definition.rules, 'expert');
    run.editStats({ stage: game.startsWith('jump') ? 5 : 4 });
    return Array.from({ length: 2400 }, () => {
      run.editStats({ hearts: 3 });
      return fly(run, 1, bot(run.state()));
    }).flat();
  }

  test('Elites brings crowned enemies', { timeout: 60_000 }, () => {
    const [without, withRule] = acrossRule(
      'Elites',
      (heat) => only(lateEvents(heat), 'crowned').length,
    );
    expect(without).toBe(0);
    expect(withRule).toBeGreaterThan(0);
  });

  test('Rush makes a boss attack more often', () => {
    expectMoreWith(
      'Rush',
      (heat) => only(fly(bossFight(game, boss, heat).run, 900), 'windUp').length,
    );
  });

  test.each(BOSSES[game])('New tricks gives the %s another move', (kind) => {
    expectMoreWith('New tricks', (heat) => {
      const windUps = only(fly(bossFight(game, kind, heat).run, 700), 'windUp');
      // Moves differ in what they fire, and in how many shots at once.
      const moves = new Map();
      for (const { tick, kind: shot } of windUps)
        moves.set(tick, `${moves.get(tick) ?? ''}${shot}`);
      return new Set(moves.values()).size;
    });
  });

  test('Quick shots makes shots faster', () => {
    expectMoreWith('Quick shots', (heat) => {
      const { run } = bossFight(game, game.startsWith('space') ? 'mothership' : boss, heat);
      let shot;
      waitFor(run, () => {
        const launch = only(run.state().events, 'launched').find(({ kind }) =>
          /plasma|magma/.test(kind),
        );
        return (shot = launch && byId(run, launch.id));
      });
      return Math.hypot(shot.vx, shot.vy, shot.vz);
    });
  });

  test('No gifts leaves no heart after a boss', () => {
    const hearts = acrossRule('No gifts', (heat) => {
      const simulation = bossFight(game, boss, heat);
      const { run } = simulation;
      beatBoss(simulation);
      return ofKind(run, 'heart').length + stats(run).hearts;
    });
    expect(hearts).toEqual([4, 3]);
  });

  test('Narrow way offers two gates', () => {
    expect(acrossRule('Narrow way', (heat) => offerOf(startV2(game, { heat })).length)).toEqual([
      3, 2,
    ]);
  });

  test('Thick hides gives a boss more health', () => {
    expectMoreWith('Thick hides', (heat) => bossOf(bossFight(game, boss, heat).run).bossFullHealth);
  });

  test('Thin air recharges more slowly', () => {
    expectMoreWith('Thin air', (heat) => {
      const { run } = startV2(game, { heat, off: ['stages'] });
      run.step({ fire: true, alt: true });
      return until(run, 'charged').tick;
    });
  });

  test('Fragile starts with two hearts', () => {
    expect(acrossRule('Fragile', (heat) => stats(startV2(game, { heat }).run).hearts)).toEqual([
      3, 2,
    ]);
  });
});

test('Royal guard crowns more enemies', () => {
  expectMoreWith('Royal guard', (heat) => {
    const { run } = startV2('asteroids-overdrive', { heat, off: ['hearts'] });
    run.editStats({ stage: 7 });
    return only(fly(run, 900), 'crowned').length;
  });
});

test('each level of heat adds a tenth to the points', () => {
  const gemPoints = (heat) => {
    const { run } = startV2('asteroids-overdrive', { heat, off: ['stages'] });
    put(run, 'gem');
    return only(fly(run, 1), 'scored')[0].amount;
  };
  expect([0, 1, 5, 10].map(gemPoints)).toEqual([20, 22, 30, 40]);
});

test('an elite fires, shrugs off perks, and drops double when it is dashed through', () => {
  const simulation = startV2('asteroids-overdrive', {
    heat: 1,
    off: ['hearts'],
    perks: { wingman: 3 },
  });
  const { run } = simulation;
  const { id, kind } = until(run, 'crowned', 3600);
  simulation.switchSystem('stages', false);
  for (const other of run.state().entities.slice(1)) {
    if (other.id !== id && other.kind !== 'wingman') run.remove(other.id);
  }
  bring(run, id, 100);
  const events = fly(run, 200);
  expect(only(events, 'launched')[0].kind).toBe('bolt');
  expect(byId(run, id).elite).toBe(1);
  const [smashed] = only(fly(run, 8, { fire: true }), 'smashed');
  expect(smashed).toMatchObject({ id, amount: 2 * { asteroid: 2, boulder: 5 }[kind] });
});

// `npm run bench -- capacity` plays a whole hour.
test("at heat 10, the belt's last stages never overfill the world", { timeout: 60_000 }, () => {
  const perks = { prospector: 3, bounty: 3, booster: 3, slim: 3, blast: 3 };
  const { run, world } = startV2('asteroids-overdrive', { heat: 10, perks, off: ['hearts'] });
  run.editStats({ stage: 31 });
  let peak = 0;
  for (let tick = 0; tick < 900; tick++) {
    run.step({ x: tick % 120 < 60 ? 1 : -1, fire: tick % 20 < 10 });
    peak = Math.max(peak, world.entities.all.length);
  }
  expect(peak).toBeGreaterThan(300);
  expect(peak).toBeLessThan(world.entities.capacity);
});

import { describe, expect, test } from 'vitest';
import { NEVER } from '#engine/component';
import { byId, ofKind, player, steps } from '../../support/runs.ts';
import {
  arena,
  bossOf,
  dashAt,
  fightToTheDeath,
  fightUntil,
  inPhase,
  openPoints,
} from './boss-fight.ts';
import {
  fly,
  isInView,
  only,
  rules,
  SHOWN_TICKS,
  spectate,
  stats,
  threats,
  until,
  stagePlans,
} from './setup.ts';

describe.each(['worm', 'warden'])('the %s', (kind) => {
  test('has three phases, each ended by breaking its parts, and a bar that each blow shortens', () => {
    const { run } = arena(kind);
    const full = Number(bossOf(run).bossFullHealth);
    let blows = 0;
    for (const phase of [1, 2, 3]) {
      expect(bossOf(run)).toMatchObject({ phase, bossHealth: full - blows });
      const events = fightUntil(run, phase < 3 ? 'bossPhase' : 'bossBeaten');
      expect(only(events, 'partBroken').length).toBeGreaterThan(0);
      blows += only(events, 'partBroken').length + only(events, 'struck').length;
    }
    expect(bossOf(run)).toMatchObject({ bossHealth: 0, bossFullHealth: blows });
  });

  test('has parts that take one more blow each time that it comes round', () => {
    const visits = [4, 8, 12, 16, 20, 24]
      .map((stage) => spectate(stage))
      .filter((run) => (steps(run, 30), bossOf(run).kind === kind));
    const blows = visits.map((run) => {
      const parts = threats(run).filter((one) => one.opensAt > 0 && one.kind !== kind);
      return [...new Set(parts.map(({ health }) => health))];
    });
    expect(blows).toEqual([[1], [2], [3]]);
  });

  test("shrugs off a dash at a part that isn't open", () => {
    const { run } = arena(kind);
    until(run, 'partOpened');
    for (const { id } of openPoints(run)) run.remove(id);
    const closed = threats(run).find((one) => one.opensAt === NEVER && isInView(one));
    const events = dashAt(run, closed);
    expect(only(events, 'dashed')).toHaveLength(1);
    expect(byId(run, closed.id)).toMatchObject({ health: closed.health });
    expect(player(run).charges).toBeLessThan(1);
  });

  test('pays for a blow, gives the dash back, and leaves time to get clear', () => {
    const simulation = arena(kind);
    const { run } = simulation;
    const [broken] = only(fightUntil(run, 'partBroken'), 'partBroken');
    expect(only(run.state().events, 'scored')).toContainEqual(
      expect.objectContaining({
        id: broken.id,
        amount: rules.points.partBroken * Number(stats(run).chain),
      }),
    );
    expect(player(run).charges).toBe(1);
    simulation.switchSystem('hearts', true);
    while (stats(run).hearts === 3 && run.state().tick < broken.tick + 200) {
      const { x, y } = bossOf(run);
      run.edit(player(run).id, { x, y });
      run.step();
    }
    expect(run.state().tick - broken.tick).toBe(rules.dash.escapeTicks);
    expect(bossOf(run).kind).toBe(kind);
  });

  test.each([1, 2, 3])('in phase %i winds up each attack for 0.7 s, and stays in view', (phase) => {
    const { run } = inPhase(kind, phase);
    const events = Array.from({ length: 14 }, () => {
      const lately = fly(run, 30);
      expect(isInView(bossOf(run))).toBe(true);
      return lately;
    }).flat();
    const launches = only(events, 'launched').filter(({ tick }) => tick > events[0].tick + 90);
    expect(launches.length).toBeGreaterThan(0);
    for (const { id, tick } of launches) {
      const windUp = only(events, 'windUp').findLast((one) => one.id === id && one.tick < tick);
      expect(tick - windUp.tick).toBeGreaterThanOrEqual(SHOWN_TICKS);
    }
    expect(bossOf(run).phase).toBe(phase);
  });

  test('dies piece by piece, harmless, and then emits bossDown, pays and leaves a heart', () => {
    const { run } = arena(kind);
    const { id } = bossOf(run);
    const [beaten] = only(fightUntil(run, 'bossBeaten'), 'bossBeaten');
    expect(threats(run)).toEqual([]);
    run.edit(player(run).id, { x: 20, y: 20 });
    const events = fightToTheDeath(run);
    const [down] = only(events, 'bossDown');
    expect(down).toMatchObject({ id, kind });
    expect(down.tick - beaten.tick).toBeGreaterThanOrEqual(rules.boss.deathTicks);
    expect(new Set(only(events, 'pieceBlown').map(({ tick }) => tick)).size).toBeGreaterThan(3);
    const paid = only(events, 'scored').find((one) => one.id === id);
    expect(paid.amount).toBe(rules.points.bossDown * Number(stats(run).chain));
    const left = new Set(run.state().entities.map((one) => one.kind));
    expect(left).toEqual(new Set(['player', 'gem', 'heart']));
    expect(only(fly(run, 60), 'bossDown')).toEqual([]);
  });
});

describe("a boss's stage", () => {
  const stalled = () => {
    const run = spectate(4);
    const lastCue = Math.max(...stagePlans[3].cues.map(({ at }) => at));
    steps(run, Math.round(60 * lastCue));
    until(run, 'overtime');
    return run;
  };

  test('opens its portals 1 s after the boss is down, and not before', () => {
    const run = spectate(4);
    steps(run, 30 * 60);
    fightToTheDeath(run);
    steps(run, 60);
    expect(ofKind(run, 'portal')).toEqual([]);
    run.step();
    expect(ofKind(run, 'portal')).toHaveLength(2);
  });

  test('sends nothing new while the boss dies', () => {
    // Each start puts the death at another point of the stage's table.
    for (const delay of [0, 70]) {
      const run = spectate(4);
      steps(run, 600 + delay);
      fightUntil(run, 'bossBeaten');
      fightToTheDeath(run);
      expect(threats(run).map(({ kind }) => kind)).toEqual([]);
    }
  });

  test('sends hunters after a player who stalls, and stops paying', () => {
    const run = stalled();
    const { score } = stats(run);
    expect(ofKind(run, 'hunter')).toHaveLength(1);
    fightUntil(run, 'partBroken');
    expect(stats(run).score).toBe(score);
  });

  test('still pays for a boss that is beaten in overtime, and gives time to reach a portal', () => {
    const run = stalled();
    const [down] = only(fightToTheDeath(run), 'bossDown');
    const paid = only(run.state().events, 'scored').find(({ id }) => id === down.id);
    expect(paid.amount).toBeGreaterThanOrEqual(rules.points.bossDown);
    steps(run, 180);
    expect(ofKind(run, 'hunter')).toEqual([]);
  });
});

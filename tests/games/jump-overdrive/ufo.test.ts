import { describe, expect, test } from 'vitest';
import type { Run } from '#index';
import { byId, ofKind, player, steps } from '../../support/runs.ts';
import {
  bossOf,
  cameraY,
  fall,
  fly,
  HEIGHT,
  kinds,
  moveFox,
  only,
  openPoints,
  rules,
  score,
  SHOWN_TICKS,
  stats,
  threats,
  towerOf,
  until,
  waitFor,
} from './setup.ts';

/** The fox bouncing in the middle of the arena's top row as the UFO comes. Nothing can hit it. */
function arena(stage = 1) {
  const simulation = towerOf(['approach', 'arena', 'wayOut', 'gates'], { stage, off: ['hearts'] });
  const { run } = simulation;
  waitFor(run, () => (moveFox(run, { vy: -10 }), bossOf(run)));
  moveFox(run, { x: 200, y: cameraY(run) + rules.arena.headroom - 40, vy: 0 });
  return simulation;
}

/** Puts an acorn on each weak point as it opens, up to the next event of this type. */
function fightUntil(run: Run, type: string) {
  const log = [];
  for (let tick = 0; tick < 3600; tick++) {
    const [target] = openPoints(run);
    if (target) run.spawn('acorn', { x: target.x, y: target.y, vy: 0 });
    const events = fly(run, 1);
    log.push(...events);
    if (only(events, type).length > 0) return log;
  }
  throw new Error(`No "${type}" came in a minute of fighting.`);
}

function inPhase(phase: number) {
  const simulation = arena();
  for (let begun = 0; begun < phase; begun++) fightUntil(simulation.run, 'bossPhase');
  return simulation;
}

function stompOn(run: Run, { x, y, radius }) {
  moveFox(run, { x, y: y - radius - 25, vy: 10 });
  return fly(run, 1);
}

describe('the arena', () => {
  test('holds the camera and the tower until the boss is down, and then leads on to the gates', () => {
    const { run } = arena();
    const top = cameraY(run);
    const highest = () => Math.min(...ofKind(run, 'normalPlatform').map(({ y }) => y));
    fightUntil(run, 'bossBeaten');
    expect([cameraY(run), highest()]).toEqual([top, top + rules.arena.headroom]);
    until(run, 'bossDown');
    waitFor(run, () => (moveFox(run, { vy: -10 }), stats(run).stage === 2));
    expect(cameraY(run)).toBeLessThan(top);
  });

  test('lets the camera go gently, though the fox is far above its line', () => {
    const simulation = arena();
    const { run } = simulation;
    fightUntil(run, 'bossBeaten');
    simulation.switchSystem('gravity', false);
    moveFox(run, { y: cameraY(run) + 200, vy: 0 });
    const tops = Array.from(
      { length: 2 * rules.boss.deathTicks },
      () => (run.step(), cameraY(run)),
    );
    expect(player(run).y - cameraY(run)).toBeCloseTo(rules.view.foxHeadroom);
    expect(Math.max(...tops.slice(1).map((y, i) => tops[i] - y))).toBeLessThan(
      rules.platform.bounce,
    );
  });

  test('keeps the ink back for the fight, but not for ever', () => {
    const { run } = arena();
    const { tick } = run.state();
    expect(until(run, 'inkRose', 2 * rules.arena.fightTicks).tick - tick).toBe(
      rules.arena.fightTicks,
    );
  });

  test('still keeps it back after a fall', () => {
    const { run } = arena();
    steps(run, 100);
    fall(run);
    until(run, 'rescued');
    expect(only(fly(run, 2 * rules.progress.patienceTicks), 'inkRose')).toEqual([]);
  });

  test('has no flood and no weather', () => {
    const { run } = arena(8);
    const events = fly(run, 480);
    expect(new Set(kinds(only(events, 'windUp')))).toEqual(new Set(['plasma']));
    expect(ofKind(run, 'ink')[0].y).toBeGreaterThan(cameraY(run) + HEIGHT);
  });
});

describe('the UFO', () => {
  test('loses its pods, its guns and its dome in three phases, and each blow shortens its bar', () => {
    const { run } = inPhase(1);
    const full = Number(bossOf(run).bossFullHealth);
    let blows = 0;
    const broken = [1, 2, 3].map((phase) => {
      expect(bossOf(run)).toMatchObject({ phase, bossHealth: full - blows });
      const events = fightUntil(run, phase < 3 ? 'bossPhase' : 'bossBeaten');
      blows += only(events, 'partBroken').length + only(events, 'struck').length;
      return kinds(only(events, 'partBroken'));
    });
    expect(broken).toEqual([['ufoPod', 'ufoPod'], ['ufoGun', 'ufoGun'], ['ufo']]);
    expect(bossOf(run)).toMatchObject({ bossHealth: 0, bossFullHealth: blows });
  });

  test.each([
    [1, ['plasma'], false],
    [2, ['plasma', 'ray'], false],
    [3, ['plasma', 'ray'], true],
  ])('in phase %i attacks with %j, each wound up for 0.7 s; dives: %s', (phase, attacks, dives) => {
    const { run } = inPhase(phase);
    const heights = [];
    const events = Array.from({ length: 20 }, () => {
      const lately = fly(run, 30);
      heights.push(bossOf(run).y - cameraY(run));
      return lately;
    }).flat();
    const windUps = only(events, 'windUp');
    expect(new Set(kinds(windUps))).toEqual(new Set(attacks));
    expect(Math.min(...windUps.map(({ amount }) => amount))).toBeGreaterThanOrEqual(SHOWN_TICKS);
    expect(Math.min(...heights.slice(2))).toBeGreaterThan(0);
    expect(Math.max(...heights) > rules.arena.headroom / 2).toBe(dives);
  });

  test.each([
    [0, ['ray']],
    [70, []],
  ])('aims its ray at where the fox was: %i px aside, hit by %j', (aside, hits) => {
    const simulation = inPhase(2);
    const { run } = simulation;
    waitFor(run, () => ofKind(run, 'ray').length > 0);
    const [{ id }] = ofKind(run, 'ray');
    for (const plasma of ofKind(run, 'plasma')) run.remove(plasma.id);
    for (const name of ['gravity', 'bosses']) simulation.switchSystem(name, false);
    simulation.switchSystem('hearts', true);
    moveFox(run, { x: player(run).x + aside, y: cameraY(run) + 500, vy: 0 });
    expect(kinds(only(fly(run, 150), 'hit'))).toEqual(hits);
    expect(byId(run, id)).toBeUndefined();
  });

  test('can be beaten by shots from the top row', () => {
    const { run } = arena();
    for (let i = 0; i < rules.arena.fightTicks && bossOf(run); i++) run.step({ fire: true });
    expect(bossOf(run)).toBeUndefined();
  });

  test('takes a stomp on an open part as a blow', () => {
    const { run } = inPhase(3);
    until(run, 'partOpened');
    const { id, health } = bossOf(run);
    expect(only(stompOn(run, bossOf(run)), 'stomped')).toMatchObject([{ id }]);
    expect(bossOf(run).health).toBe(Number(health) - 1);
  });

  test('has armour that turns acorns and stomps, and pays for neither', () => {
    const { run } = inPhase(1);
    steps(run, 120);
    for (const { id } of [...ofKind(run, 'ufoGun'), ofKind(run, 'ufoPod')[0]]) run.remove(id);
    // The height of a bounce off it pays, but only once.
    stompOn(run, bossOf(run));
    steps(run, 60);
    const before = [score(run), bossOf(run).health];
    for (let round = 0; round < 4; round++) {
      const { x, y } = bossOf(run);
      run.spawn('acorn', { x, y: y + 50 });
      const events = [...fly(run, 1), ...stompOn(run, bossOf(run)), ...fly(run, 60)];
      expect(kinds(only(events, 'glanced'))).toEqual(['acorn', 'ufo']);
    }
    expect([score(run), bossOf(run).health]).toEqual(before);
  });

  test('dies harmless, and then emits bossDown once, pays, and leaves stars and a heart', () => {
    const { run } = arena();
    const [beaten] = only(fightUntil(run, 'bossBeaten'), 'bossBeaten');
    expect(threats(run)).toEqual([]);
    const down = until(run, 'bossDown');
    expect(down).toMatchObject({ id: beaten.id, kind: 'ufo' });
    expect(down.tick - beaten.tick).toBeGreaterThanOrEqual(rules.boss.deathTicks);
    const paid = only(run.state().events, 'scored').find(({ id }) => id === down.id);
    expect(paid.amount).toBe(rules.points.deeds.bossDown * Number(stats(run).chain));
    expect(kinds(run.state().entities)).toEqual(expect.arrayContaining(['heart', 'star']));
    expect(only(fly(run, 60), 'bossDown')).toEqual([]);
  });
});

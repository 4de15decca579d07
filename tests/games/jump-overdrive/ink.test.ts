import { describe, expect, test } from 'vitest';
import type { Run } from '#index';
import { startV2 } from '../../support/builds.ts';
import { byId, ofKind, player, steps } from '../../support/runs.ts';
import {
  bare,
  cameraY,
  fall,
  fly,
  HEIGHT,
  landOn,
  moveFox,
  only,
  riseOf,
  rules,
  score,
  SHOWN_TICKS,
  simulate,
  stats,
  until,
  waitFor,
} from './setup.ts';

const inkDepth = (run: Run) => cameraY(run) + HEIGHT - ofKind(run, 'ink')[0].y;

/** At the top of a spring's throw, with nothing below but the ink. */
function highUp(stage = 1) {
  const { run } = bare({ stage, off: ['hearts'] });
  moveFox(run, { y: rules.view.foxHeadroom });
  landOn(run, 'trampoline');
  riseOf(run);
  return run;
}

describe('the ink', () => {
  function stalled() {
    const { run } = bare();
    until(run, 'bounced');
    riseOf(run);
    return run;
  }

  test('rests below the view until 4 s have passed without progress, and then rises', () => {
    const run = stalled();
    const { tick } = run.state();
    expect(until(run, 'inkRose').tick - tick).toBe(240);
    expect(inkDepth(run)).toBeLessThan(0);
    steps(run, 40);
    expect(inkDepth(run)).toBeGreaterThan(0);
  });

  test('drains when the fox gets higher again', () => {
    const run = stalled();
    waitFor(run, () => inkDepth(run) > 10);
    moveFox(run, { y: rules.view.foxHeadroom + 50, vy: 0 });
    steps(run, 20);
    expect(inkDepth(run)).toBe(-rules.ink.depth);
  });

  test('takes a heart once it has been in view for 0.7 s', () => {
    const run = stalled();
    waitFor(run, () => inkDepth(run) > 0);
    const { tick } = run.state();
    const hit = until(run, 'hit');
    expect(hit).toMatchObject({ kind: 'ink', amount: 1 });
    expect(hit.tick - tick).toBeGreaterThanOrEqual(SHOWN_TICKS);
    expect(stats(run).hearts).toBe(2);
  });

  test('floods the later stages with no stall', () => {
    const { floodFromStage } = rules.ink;
    const [before, first, later] = [floodFromStage - 1, floodFromStage, floodFromStage + 4].map(
      (stage) => {
        const { run } = bare({ stage, off: ['rescue', 'hearts'] });
        expect(only(fly(run, 100), 'inkRose')).toEqual([]);
        return inkDepth(run);
      },
    );
    expect(before).toBe(-rules.ink.depth);
    expect(first).toBeGreaterThan(0);
    expect(later).toBeGreaterThanOrEqual(first);
  });

  test.each([1, 5, 6, 7, 8])('ends the run of an idle fox in stage %i within 75 s', (stage) => {
    const { run } = bare({ stage, off: ['hearts'] });
    steps(run, 75 * 60);
    expect(run.state().status).toBe('over');
    expect(player(run).lastHitBy).toBe('ink');
  });
});

describe('a fall', () => {
  test('costs a heart and the chain, and emits hit on the player', () => {
    const run = highUp();
    run.editStats({ chain: 4 });
    expect(until(run, 'hit')).toMatchObject({ id: player(run).id, kind: 'player', amount: 1 });
    expect(player(run).y).toBeGreaterThan(cameraY(run) + HEIGHT);
    expect(stats(run)).toMatchObject({ hearts: 2, chain: 1 });
  });

  test('on the last heart ends the run, with no balloon', () => {
    const run = highUp();
    run.editStats({ hearts: 1 });
    until(run, 'gameOver');
    expect(player(run)).toMatchObject({ lastHitBy: 'player' });
    expect(player(run).gear).toBeUndefined();
  });

  test.each([1, 4])('in stage %i ends with a balloon, a cloud, and no pay for height', (stage) => {
    const run = highUp(stage);
    const [before, top] = [score(run), cameraY(run)];
    until(run, 'hit');
    expect(player(run).gear).toBe('balloon');
    const cloud = until(run, 'rescued');
    expect(cloud.kind).toBe('cloudPlatform');
    expect(cloud.y).toBeLessThan(top + HEIGHT);
    const events = fly(run, 200);
    expect(only(events, 'bounced').length).toBeGreaterThan(1);
    expect(only(events, 'bounced').filter(({ id }) => id !== cloud.id)).toEqual([]);
    expect([score(run), cameraY(run), stats(run).hearts]).toEqual([before, top, 2]);
  });

  test('pays no height near the ground either, before the camera has moved', () => {
    const { run } = bare();
    steps(run, 100);
    const before = score(run);
    fall(run);
    until(run, 'rescued');
    steps(run, 100);
    expect(score(run)).toBe(before);
  });

  test('leaves the cloud under a fox that steers its balloon', () => {
    const run = highUp();
    const { x } = until(run, 'hit');
    steps(run, 20, { x: 1 });
    const { id } = until(run, 'rescued');
    expect(byId(run, id).x).toBeGreaterThan(x + 50);
    expect(until(run, 'bounced', 5).id).toBe(id);
  });
});

test.each([5, 6, 8])('in the flood of stage %i the cloud is safe for a hop and more', (stage) => {
  const { run } = simulate({ stage, off: ['hearts', 'building'] });
  run.editStats({ hearts: 5 });
  for (let rescues = 0; rescues < 3; rescues++) {
    until(run, 'rescued');
    expect(only(fly(run, rules.hearts.safeTicks), 'sank')).toEqual([]);
  }
});

describe('in version 2, a rescue', () => {
  /** The clouds, by their height above the first, with a platform this far above where it comes. */
  function cloudsWithPlatform(above: number) {
    const rescue = (platformY?: number) => {
      const { run } = startV2('jump-overdrive', { off: ['building'] });
      for (const { id, kind } of run.state().entities) {
        if (!['player', 'ink'].includes(kind)) run.remove(id);
      }
      moveFox(run, { y: rules.view.foxHeadroom });
      run.step();
      if (platformY !== undefined) run.spawn('normalPlatform', { x: 20, y: platformY });
      fall(run);
      until(run, 'rescued');
      return ofKind(run, 'cloudPlatform').map(({ y }) => y);
    };
    const [first] = rescue();
    return rescue(first - above).map((y) => Math.round(first - y));
  }

  test('leaves one cloud if the next platform is within a hop', () => {
    expect(cloudsWithPlatform(170)).toEqual([0]);
  });

  test('leaves a second cloud half-way to a platform that is out of reach', () => {
    expect(cloudsWithPlatform(196)).toEqual([0, 98]);
  });
});

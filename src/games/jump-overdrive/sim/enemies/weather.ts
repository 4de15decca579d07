import { seconds } from '#engine';
import { appear, passingThreat } from '#systems/overdrive/enemies';
import type { Wave } from '#systems/overdrive/stages';
import { column, spawnColumn } from '../prefabs.ts';
import type { JumpEnemy, JumpOverdriveWorld } from '../rules.ts';
import { isBossAhead } from '../systems/arena.ts';

// Hazards that a stage's cues send. They can't be broken, so waiting for them earns nothing.

export const LIGHTNING = { halfWidth: 16, windUpTicks: seconds(1.1), ticks: seconds(0.25) };
/** A meteor starts `above` pixels over the view, to give a climbing fox a second's warning. */
const METEOR = { radius: 16, speed: 3.6, above: 460, sideMargin: 40, topSidewaysSpeed: 0.5 };

export const weather: JumpEnemy = {
  kinds: { lightning: column(LIGHTNING), meteor: passingThreat(METEOR) },
};

/** Skips a wave from when a boss's arena is built until the boss is down. */
export function outsideArenas(wave: Wave<JumpOverdriveWorld>): Wave<JumpOverdriveWorld> {
  return (world, random, callIndex) => {
    if (!isBossAhead(world)) wave(world, random, callIndex);
  };
}

export const lightning = outsideArenas((world, random) =>
  spawnColumn(world, 'lightning', random.between(0, world.rules.view.width)),
);

export const meteors = outsideArenas((world, random) => {
  const { width } = world.rules.view;
  const x = random.between(METEOR.sideMargin, width - METEOR.sideMargin);
  const vx = random.next() * (x < width / 2 ? METEOR.topSidewaysSpeed : -METEOR.topSidewaysSpeed);
  const y = world.stats.cameraY - METEOR.above;
  appear(world, 'meteor', { x, y, vx, vy: METEOR.speed });
});

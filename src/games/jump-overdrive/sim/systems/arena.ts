import { Camera } from '#components/index';
import { NEVER, type World } from '#engine';
import { CameraRise } from '#components/platformer';
import { appear } from '#systems/overdrive/enemies';
import { currentStage } from '#systems/overdrive/stages';
import { definePerEntitySystem } from '#systems/per-entity';
import { Arena, Builder, Progress } from '../components.ts';
import type { JumpOverdriveWorld } from '../rules.ts';
import { holdInk } from './progress.ts';

/** After a win the fox may be far above `view.foxHeadroom`, so the camera catches up at this speed. */
const CATCH_UP = { speed: 4, ticks: 90 };

/** Whether an arena has been built, and its boss is not yet down. */
export function isBossAhead(world: World): boolean {
  const builder = world.holderOf(Builder);
  return world.has(builder, Arena) && world.store(Arena).wonAt[builder] === NEVER;
}

/** Stops the camera at an arena, spawns the boss, and frees the camera once the boss is destroyed. */
export const arena = definePerEntitySystem<JumpOverdriveWorld>({
  name: 'arena',
  query: [Arena],
  runFor(world, entity) {
    const { fightTicks, restTicks } = world.rules.arena;
    const { topY, hasBegun, wonAt } = world.store(Arena);
    const { stallsAt } = world.store(Progress);
    const { y } = world.store(Camera);
    const camera = world.holderOf(Camera);
    // An early win gives up the unused `fightTicks`.
    if (world.events.has('bossBeaten')) stallsAt[world.holderOf(Progress)] = world.tick + restTicks;
    if (world.events.has('bossDown')) wonAt[entity] = world.tick;
    if (world.tick > wonAt[entity]) topY[entity] -= CATCH_UP.speed;
    if (world.tick - wonAt[entity] >= CATCH_UP.ticks) world.detach(entity, Arena);
    if (y[camera] > topY[entity]) return;
    const rise = world.resource(CameraRise);
    rise.pixels = Math.max(0, rise.pixels - (topY[entity] - y[camera]));
    y[camera] = topY[entity];
    if (hasBegun[entity]) return;
    hasBegun[entity] = 1;
    holdInk(world, fightTicks);
    const { boss } = currentStage(world);
    if (boss) appear(world, boss);
  },
});

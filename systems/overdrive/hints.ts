import { Hint } from '#components/overdrive';
import { defineSystem, seconds, type System, type World } from '#engine';

/** One step of the tutorial: a hint, and a test of whether the player has acted on it. */
export interface Lesson {
  readonly name: string;
  /** The hint shows by this time, even if the player has not yet done what an earlier hint says. */
  readonly showsBySeconds: number;
  isDone(this: void, world: World): boolean;
}

/** Whether any player is steering. */
export const isSteering = ({ inputs }: World): boolean =>
  inputs.some(({ x, y }) => x !== 0 || y !== 0);

/** From learning one lesson to being shown the next. */
const PAUSE_TICKS = seconds(0.6);

/** Keeps a hint for each lesson until the player has done what it says. */
export function hints(lessons: readonly Lesson[]): System {
  return defineSystem({
    name: 'hints',
    query: [Hint],
    setup(world) {
      lessons.forEach(({ name, showsBySeconds }, lesson) => {
        const showsFrom = world.tick + seconds(showsBySeconds);
        world.spawnBookkeeping(name, Hint, { lesson, showsFrom });
      });
    },
    run(world, pending) {
      const { lesson, showsFrom } = world.store(Hint);
      for (const hint of pending) {
        if (hint === pending[0]) {
          showsFrom[hint] = Math.min(showsFrom[hint], world.tick + PAUSE_TICKS);
        }
        if (!lessons[lesson[hint]].isDone(world)) continue;
        if (world.tick >= showsFrom[hint]) world.emitForAll('learned');
        world.destroy(hint);
      }
    },
  });
}

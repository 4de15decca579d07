import type { EntityState, RunState } from '../../src/index.ts';

/** What the balance script must be told about a game. It learns the rest from `state()`. */
export interface Subject {
  /** The player's top speed, in units a tick. */
  speed: number;
  stages: number;
  isInView(entity: EntityState, state: RunState): boolean;
  /** Whether a warning shows for something that is not yet in view. */
  isForetold(entity: EntityState, state: RunState): boolean;
  /** Whether going for it would move the run on. A staller is blind to these. */
  isProgress(entity: EntityState): boolean;
}

const [WIDTH, HEIGHT] = [1280, 720];
const ticksToEnter = (at, speed, size) => (speed === 0 ? 0 : ((speed > 0 ? 0 : size) - at) / speed);

export const subjects: Record<string, Subject> = {
  'asteroids-overdrive': {
    speed: 5.5,
    stages: 12,
    isInView: ({ x, y, radius = 0 }) =>
      x > -radius && x < WIDTH + radius && y > -radius && y < HEIGHT + radius,
    // A boss's pieces and a spinner's arms have no marker of their own.
    isForetold: ({ kind, x, y, vx, vy }) =>
      !/^(worm.|warden.|plasma)/.test(kind) &&
      Math.max(ticksToEnter(x, vx, WIDTH), ticksToEnter(y, vy, HEIGHT)) > 0,
    isProgress: ({ kind }) => kind === 'portal',
  },
  'jump-overdrive': {
    speed: 6,
    stages: 8,
    isInView: ({ y, radius = 0, halfHeight = radius }, { stats }) =>
      y + halfHeight > stats.cameraY && y - halfHeight < stats.cameraY + 750,
    isForetold: ({ kind, y }, { stats }) => kind === 'meteor' && y < stats.cameraY,
    isProgress: ({ y }) => y < -600,
  },
};

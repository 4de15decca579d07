import type { EntityState, RunState } from '../../src/index.ts';

/** What the balance script must be told about a game. It learns the rest from `state()`. */
export interface Subject {
  /** The player's top speed, in units a tick. */
  speed: number;
  stages: number;
  /** What its keys can do, and how many changes of them a search for a way through may make. */
  moves: { x: number; y: number }[];
  legs: number;
  /** The stat that changes as a run moves on. */
  progress: string;
  isInView(entity: EntityState, state: RunState): boolean;
  /** Whether a warning shows for something that is not yet in view. */
  isForetold(entity: EntityState, state: RunState): boolean;
  /** Whether going for it would move the run on. A staller is blind to these. */
  isProgress(entity: EntityState): boolean;
  /** The entities as a coward sees them, with nothing worth a risk. */
  timidly(this: void, entities: EntityState[]): EntityState[];
}

const KEYS = [0, -1, 1];
const [WIDTH, HEIGHT] = [1280, 720];
const ticksToEnter = (at, speed, size) => (speed === 0 ? 0 : ((speed > 0 ? 0 : size) - at) / speed);

export const subjects: Record<string, Subject> = {
  'asteroids-overdrive': {
    speed: 5.5,
    stages: 12,
    moves: KEYS.flatMap((x) => KEYS.map((y) => ({ x, y }))),
    legs: 4,
    progress: 'stage',
    isInView: ({ x, y, radius = 0 }) =>
      x > -radius && x < WIDTH + radius && y > -radius && y < HEIGHT + radius,
    // A boss's pieces and a spinner's arms have no marker of their own.
    isForetold: ({ kind, x, y, vx, vy }) =>
      !/^(worm.|warden.|plasma)/.test(kind) &&
      Math.max(ticksToEnter(x, vx, WIDTH), ticksToEnter(y, vy, HEIGHT)) > 0,
    isProgress: ({ kind }) => kind === 'portal',
    // It waits in a corner, by a gem that isn't there, and gives everything a wide berth.
    timidly([player, ...others]) {
      const wary = (one) =>
        one.harmlessFor === undefined || one.opensAt > 0
          ? one
          : { ...one, grazed: 1, opensAt: undefined, radius: one.radius && one.radius + 4 };
      const lure = { ...player, id: 0, kind: 'gem', x: 75, y: 75, vx: 0, vy: 0 };
      return [player, ...others.filter(({ kind }) => !/^(gem|nugget)$/.test(kind)).map(wary), lure];
    },
  },
  'jump-overdrive': {
    speed: 6,
    stages: 8,
    moves: KEYS.map((x) => ({ x, y: 0 })),
    legs: 8,
    progress: 'cameraY',
    isInView: ({ y, radius = 0, halfHeight = radius }, { stats }) =>
      y + halfHeight > stats.cameraY && y - halfHeight < stats.cameraY + 750,
    isForetold: ({ kind, y }, { stats }) => kind === 'meteor' && y < stats.cameraY,
    isProgress: ({ y }) => y < -2500,
    // It only climbs: it goes out of its way for no star, item or stomp.
    timidly: (entities) =>
      entities
        .filter(({ kind }) => !/^(star|bigStar|shoes|propeller|jetpack)$/.test(kind))
        .map((one) => ({ ...one, stompable: undefined })),
  },
};

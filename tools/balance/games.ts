import { Stage } from '#components/overdrive';
import type { World } from '#engine/world';
import type { EntityState, RunState } from '#engine/state';
import type { Input } from '#engine/input';
import { RIG } from '#games/space-overdrive/view/camera-rig';
import type { SpaceOverdriveWorld } from '#games/space-overdrive/sim/rules';

/** How far a run got. */
export interface Milestones {
  hasMetBoss: boolean;
  legScores: number[];
}

/** What the balance script must be told about a game. It learns the rest from `state()`. */
export interface GameTraits {
  /** A game that can be won is held to these shares, in percent, and any other to times. */
  ending?: {
    novice: [goal: string, isMet: (run: Milestones) => boolean, least: number];
    regular: [least: number, most: number];
    expert: number;
  };
  /** By heat: the least and the most of the expert's runs that are wins, in percent. */
  expertWinsByHeat?: Record<number, [least: number, most: number]>;
  /** In a game of several legs: the game that each is played as. */
  legs?: string[];
  /** How long a staller is watched for. */
  stallSeconds: number;
  /** What its keys can do, and how many changes of them a search for a way through may make. */
  moves: Input[];
  changes: number;
  /** The button that can save a player. */
  button: 'fire' | 'alt';
  /** A figure that changes as a run moves on. */
  progress(world: World): number;
  /** Whether something in view could be met, or shot, within 1.5 s. */
  isNear(this: void, entity: EntityState, player: EntityState): boolean;
  /** In a game with depth: how many pixels wide an entity is drawn at 1280 x 720. */
  widthOf?(this: void, entity: Pick<EntityState, 'z' | 'radius'>): number;
  isInView(entity: EntityState, state: RunState): boolean;
  /** Whether a warning shows for something that is not yet in view. */
  hasWarning(entity: EntityState, state: RunState): boolean;
  /** Whether going for it would move the run on. A staller is blind to these. */
  isProgress(entity: EntityState): boolean;
  /** The entities as a coward sees them, with nothing worth a risk. */
  withoutTemptations(this: void, entities: EntityState[]): EntityState[];
}

const KEYS = [0, -1, 1];
const [WIDTH, HEIGHT] = [1280, 720];
const ticksToEnter = (at: number, speed: number, size: number): number =>
  speed === 0 ? 0 : ((speed > 0 ? 0 : size) - at) / speed;

const NEAR_TICKS = 90;

/** 1 or 0. Even a staller can beat a boss by accident, and that pays once. */
const bossBeaten = (world: World): number => world.store(Stage).isStopped[world.holderOf(Stage)];

/** `speed` is the player's, in units a tick. */
const withinReach =
  (speed: number): GameTraits['isNear'] =>
  (one, player) => {
    const [x, y] = [one.x + one.vx * NEAR_TICKS - player.x, one.y + one.vy * NEAR_TICKS - player.y];
    const nearest = Math.min(Math.hypot(x, y), Math.hypot(one.x - player.x, one.y - player.y));
    return nearest - (one.radius ?? 0) <= speed * NEAR_TICKS;
  };

const SLOPE = Math.tan((RIG.fieldOfView * Math.PI) / 360);
const pixelsPerUnit = (z: number): number => HEIGHT / 2 / SLOPE / (RIG.behind - z);

export const traitsByGame: Record<string, GameTraits> = {
  'asteroids-overdrive': {
    isNear: withinReach(5.5),
    stallSeconds: 90,
    moves: KEYS.flatMap((x) => KEYS.map((y) => ({ x, y }))),
    changes: 4,
    button: 'fire',
    progress: (world) => Number(world.stats.stage) + bossBeaten(world) / 2,
    isInView: ({ x, y, radius = 0 }) =>
      x > -radius && x < WIDTH + radius && y > -radius && y < HEIGHT + radius,
    // A boss's pieces and a spinner's arms have no marker of their own.
    hasWarning: ({ kind, x, y, vx, vy }) =>
      !/^(worm.|warden.|pulsar.|plasma)/.test(kind) &&
      Math.max(ticksToEnter(x, vx, WIDTH), ticksToEnter(y, vy, HEIGHT)) > 0,
    isProgress: ({ kind }) => kind === 'portal',
    // It waits in a corner, by a gem that isn't there, and gives everything a wide berth.
    withoutTemptations([player, ...others]) {
      const wary = (one: EntityState): EntityState =>
        one.harmlessFor === undefined || Number(one.opensAt) > 0
          ? one
          : { ...one, grazed: 1, opensAt: undefined, radius: one.radius && one.radius + 4 };
      const lure = { ...player, id: 0, kind: 'gem', x: 75, y: 75, vx: 0, vy: 0 };
      return [player, ...others.filter(({ kind }) => !/^(gem|nugget)$/.test(kind)).map(wary), lure];
    },
  },
  'jump-overdrive': {
    isNear: withinReach(6),
    stallSeconds: 90,
    moves: KEYS.map((x) => ({ x, y: 0 })),
    changes: 8,
    button: 'fire',
    progress: ({ stats }) => Number(stats.cameraY),
    isInView: ({ y, radius = 0, halfHeight = radius }, { stats }) =>
      y + Number(halfHeight) > Number(stats.cameraY) &&
      y - Number(halfHeight) < Number(stats.cameraY) + 750,
    hasWarning: ({ kind, y }, { stats }) => kind === 'meteor' && y < Number(stats.cameraY),
    isProgress: ({ y }) => y < -2500,
    // It only climbs: it goes out of its way for no star, item or stomp.
    withoutTemptations: (entities) =>
      entities
        .filter(({ kind }) => !/^(star|bigStar|shoes|propeller|jetpack)$/.test(kind))
        .map((one) => ({ ...one, stompable: undefined })),
  },
  'space-overdrive': {
    ending: {
      novice: ['reach the first boss', (run) => run.hasMetBoss, 70],
      regular: [20, 60],
      expert: 80,
    },
    stallSeconds: 150,
    moves: KEYS.flatMap((x) => KEYS.map((y) => ({ x, y }))),
    changes: 4,
    button: 'alt',
    // It is on rails up to each boss.
    progress: (world) =>
      Math.min(
        world.store(Stage).clock[world.holderOf(Stage)],
        (world as SpaceOverdriveWorld).rules.bossAt,
      ) + bossBeaten(world),
    isNear: ({ z, vz, locks }) =>
      z + Math.max(0, vz) * NEAR_TICKS >= (locks === undefined ? 0 : -32),
    widthOf: ({ z, radius = 0 }) => 2 * radius * pixelsPerUnit(z),
    isInView({ x, y, z, radius = 0, halfWidth = radius, halfHeight = radius }, { entities }) {
      const ships = entities.filter(({ kind }) => kind === 'player');
      const [first, second = first] = ships;
      const ship = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
      const { behind, above, follow, gaze } = RIG;
      const centreY = ship.y * follow.y + above + ((gaze - above) * (behind - z)) / (behind + 40);
      return (
        z < 1 &&
        (Math.abs(x - ship.x * follow.x) - Number(halfWidth)) * pixelsPerUnit(z) < WIDTH / 2 &&
        (Math.abs(y - centreY) - Number(halfHeight)) * pixelsPerUnit(z) < HEIGHT / 2
      );
    },
    // A strike that is marked out of view has a sign at the picture's edge.
    hasWarning: ({ kind }) => /^(flak|beam|blade)$/.test(kind),
    isProgress: ({ kind }) => kind === 'gate',
    // It goes out of its way for no ring, gem or power-up.
    withoutTemptations: (entities) =>
      entities.filter(({ kind }) => !/^(ring|gem|nugget|rapidFire|scoreMultiplier)$/.test(kind)),
  },
};

traitsByGame.voyage = {
  ...traitsByGame['jump-overdrive'],
  stallSeconds: 120,
  ending: {
    novice: ['reach leg 2', (run) => run.legScores.length > 1, 80],
    regular: [15, 50],
    expert: 70,
  },
  expertWinsByHeat: { 0: [70, 100], 5: [30, 65], 10: [3, 25] },
  legs: ['jump-overdrive', 'asteroids-overdrive', 'space-overdrive'],
};

/** The traits of the leg that a run is in. */
export function traitsAt(
  game: string,
  { leg }: { leg?: number | boolean; score?: number },
): GameTraits {
  return traitsByGame[traitsByGame[game].legs?.[Number(leg) - 1] ?? game];
}

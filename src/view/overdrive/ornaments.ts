import { Shield } from '#components/index';
import type { Entity, World } from '#engine';
import { isFullyCharged } from '#systems/overdrive/charge';
import { heldEvolutions } from '#systems/overdrive/evolution';
import { heldPerks, perkLevel } from '#systems/overdrive/perk';
import { isRampaging } from '#systems/overdrive/perks/rampage';
import type { Pose, Vector } from '#view';
import { ahead } from '#view';
import { spinOf } from './build-drawers.ts';
import { Depth, type DrawContext } from './draw-context.ts';
import type { ByKind } from './enemy-views.ts';

// What the player of a 2D game wears for a build. Each ornament has a place of its own, so any go together.

/** A player on this frame. `heading` is the way that their figure's top points, and `up` the screen's. */
export interface PlayerPose {
  readonly player: Entity;
  readonly at: Vector;
  readonly heading: number;
  readonly up: number;
  /** How large the ornaments are, so that they show round a large figure. */
  readonly size: number;
}

/** Draws a picture at an offset from the player, given for one who points up the screen. */
type Place = (
  picture: string,
  x: number,
  y: number,
  pose?: Omit<Pose, 'originY' | 'isUpright'>,
) => void;

interface OrnamentContext {
  readonly world: World;
  readonly player: Entity;
  /** How full the perk's meter is, from 0 to 1. */
  readonly progress: number;
  /** Turns with the figure. */
  readonly wear: Place;
  /** Stays upright on the screen. */
  readonly carry: Place;
  readonly spin: (radiansPerTick: number) => number;
}

const CLOUD_HEIGHT = 76;
const RAMPAGE_PIPS = 7;
const FORWARD = -Math.PI / 2;

/** By perk or evolution. The fence and the scythes are entities, and need none. */
const ORNAMENTS: ByKind<(context: OrnamentContext) => void> = {
  daredevil: ({ wear }) => wear('horns', 0, -24, { scale: 0.85, depth: Depth.player + 0.005 }),
  harvest: ({ carry }) => carry('harvest', 40, 28, { rotation: 0.6 }),
  ricochet: ({ carry }) => carry('ricochet', 42, -36, { scale: 0.8 }),
  afterburn({ wear }) {
    for (const x of [-22, 22]) wear('trail-flame', x, 36, { scale: 0.45, rotation: Math.PI });
  },
  static({ world, player, carry, spin }) {
    if (isFullyCharged(world, player)) carry('static', 0, 0, { rotation: spin(0.05) });
  },
  coinGun({ world, player, wear }) {
    if (perkLevel(world, player, 'gatling') === 0) wear('coin-gun', 34, -6, { rotation: FORWARD });
  },
  bounty: ({ carry }) => carry('bounty-purse', -38, 30, { scale: 0.65, rotation: 0.3 }),
  rampage({ world, player, progress, carry, spin }) {
    if (isRampaging(world, player)) return carry('rampage', 0, 0, { rotation: spin(0.06) });
    for (let i = 0; i < RAMPAGE_PIPS; i++) {
      const alpha = i < Math.floor(progress * RAMPAGE_PIPS) ? 1 : 0.25;
      carry('rampage-pip', 9 * (i - (RAMPAGE_PIPS - 1) / 2), 53, { alpha });
    }
  },

  storm: ({ carry, spin }) => carry('storm-cloud', 4 * Math.sin(spin(0.04)), -CLOUD_HEIGHT),
  chainReaction: ({ carry, spin }) => carry('chain-links', 0, 0, { rotation: spin(-0.012) }),
  midas: ({ carry }) => carry('laurel', 0, -2),
  starburst: ({ carry, spin }) => carry('starburst', 0, 0, { rotation: spin(0.008) }),
  vortex: ({ carry, spin }) => carry('vortex', -46, -44, { scale: 0.55, rotation: spin(-0.1) }),
  supernova: ({ carry, spin }) => carry('supernova', 0, 0, { rotation: spin(0.02) }),
  shootingStar: ({ carry, spin }) => carry('shooting-star', 0, 0, { rotation: spin(-0.015) }),
  gatling({ wear }) {
    for (const x of [-35, 35])
      wear('gatling', x, -10, { rotation: FORWARD, depth: Depth.playerMarks });
  },
  phoenix({ progress, wear, spin }) {
    const scaleY = 1.1 + 0.15 * progress * Math.sin(spin(0.12));
    wear('phoenix-wings', 0, -2, { scale: 1.1, scaleY, alpha: 0.4 + 0.6 * progress });
  },
  aegis({ world, player, progress, carry }) {
    const depth = Depth.playerMarks;
    const scale = world.store(Shield).hitsLeft[player] > 0 ? 1 : progress;
    carry('aegis', -52, 4, { depth });
    carry('aegis-fill', -52, 4, { scale, depth });
  },
};

export function drawOrnaments(
  context: DrawContext,
  { player, at, heading, up, size }: PlayerPose,
): void {
  const { sprites, world } = context;
  const facing =
    (angle: number): Place =>
    (picture, x, y, pose = {}) => {
      const spot = ahead(ahead(at, angle, -y * size), angle + Math.PI / 2, x * size);
      const rotation = angle - FORWARD + (pose.rotation ?? 0);
      const { scale = 1, scaleY = scale } = pose;
      const { alpha, depth = Depth.halo } = pose;
      sprites.draw(picture, spot.x, spot.y, {
        scale: scale * size,
        scaleY: scaleY * size,
        rotation,
        alpha,
        depth,
      });
    };
  const spin = (radiansPerTick: number): number => spinOf(context, radiansPerTick);
  const [wear, carry] = [facing(heading), facing(up)];
  for (const perk of [...heldPerks(world, player), ...heldEvolutions(world, player)]) {
    ORNAMENTS[perk.id]?.({
      world,
      player,
      wear,
      carry,
      spin,
      progress: perk.progress?.(world, player) ?? 0,
    });
  }
}

/** Where a player's lightning starts: at their thundercloud, if they have one. */
export function lightningSource(
  world: World,
  { player, at, up }: Pick<PlayerPose, 'player' | 'at' | 'up'>,
): Vector {
  return perkLevel(world, player, 'storm') > 0 ? ahead(at, up, CLOUD_HEIGHT) : at;
}

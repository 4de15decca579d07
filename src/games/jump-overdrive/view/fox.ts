import { Collider, Safety, Shield } from '#components/index';
import { clamp, defineQuery, Position, Velocity, type GameEvent } from '#engine';
import { attractionRange } from '#systems/overdrive/loot';
import { perkLevel } from '#systems/overdrive/perk';
import { ease, mix, type Frame, type Vector } from '#view';
import { chargesOf } from '#systems/overdrive/charge';
import { Depth, drawMagnetField, isUp } from '#view/overdrive/draw-context';
import { drawOrnaments } from '#view/overdrive/ornaments';
import { Boosted, Ink, Slipping } from '../sim/components.ts';
import type { JumpOverdriveEvent, JumpOverdriveWorld } from '../sim/rules.ts';
import type { DrawContext } from './drawers/helpers.ts';
import { drawGear, gearOf } from './gear.ts';
import { type PilotPose } from './pilot-poses.ts';
import { FEET_ORIGIN, pilotLayers } from './pilots.ts';

const INK = defineQuery(Ink);
/** The face that the fox shows after each event, and for how many ticks. */
const FACES: Readonly<Partial<Record<JumpOverdriveEvent, [PilotPose, number]>>> = {
  fired: ['shoot', 14],
  hit: ['hurt', 36],
  shieldLost: ['scared', 30],
  stomped: ['glee', 24],
  headBounced: ['glee', 24],
  perkTaken: ['glee', 40],
  bossDown: ['glee', 90],
  evolved: ['glee', 70],
  reborn: ['glee', 60],
  rampaged: ['glee', 60],
};
const SCARY_INK_DISTANCE = 150;
/** How far above the view's bottom the fox floats after a fatal fall. */
const FLOAT_HEIGHT = 100;

/** The fox or another pilot, with its face, its gear, its build, its acorns and its shield. */
export class FoxView {
  private facing = 1;
  private squash = 0;
  private floatShare = 0;
  private face: { pose: PilotPose; until: number } = { pose: 'stand', until: 0 };

  constructor(
    private readonly world: JumpOverdriveWorld,
    readonly player = world.player,
  ) {}

  react(event: Readonly<GameEvent<JumpOverdriveEvent>>): void {
    const { type } = event;
    if (!this.world.concerns(event, this.player)) return;
    if (type === 'bounced' || type === 'stomped') this.squash = 1;
    const face = FACES[type];
    if (face) this.face = { pose: face[0], until: this.world.tick + face[1] };
  }

  /** Where to draw the fox. After a fatal fall, the fox floats back up into view. */
  positionToDraw({ x, y }: Vector, top: number, { elapsed }: Frame): Vector {
    const { status, rules } = this.world;
    this.floatShare = status === 'playing' ? 0 : ease(this.floatShare, 1, 6, elapsed);
    return { x, y: mix(y, Math.min(y, top + rules.view.height - FLOAT_HEIGHT), this.floatShare) };
  }

  draw(context: DrawContext, frame: Frame): void {
    const { sprites, world, tick, fox } = context;
    const [{ player }, { rules }] = [this, world];
    if (!isUp(world, player)) return this.drawDazed(context, frame);
    const velocity = world.store(Velocity);
    const [vx, vy] = [velocity.x[player], velocity.y[player]];
    this.facing = Math.sign(world.inputOf(player).x) || this.facing;
    const size = 0.6 + (0.48 * world.store(Collider).radius[player]) / rules.player.radius;
    const stretch =
      1 + 0.14 * clamp(Math.abs(vy) / rules.platform.bounce, 0, 1.6) - 0.5 * this.squash;
    this.squash = ease(this.squash, 0, 14, frame.elapsed);
    const skid = world.has(player, Slipping) ? 0.22 * Math.sin(tick * 0.3) : 0;
    // A boost keeps the fox safe for `graceTicks` at a time, which is no reason to blink.
    const isBlinking = world.tick < world.store(Safety).until[player] - rules.boost.graceTicks;
    const foxPose = {
      feet: { x: fox.x, y: fox.y + rules.player.height / 2 },
      scale: (this.facing * size) / Math.sqrt(stretch),
      scaleY: size * stretch,
      rotation: vx * 0.03 + skid,
    };
    drawGear(context, player, foxPose);
    const up = -Math.PI / 2;
    drawOrnaments(context, {
      player,
      at: { x: fox.x, y: fox.y - 4 },
      up,
      heading: up + foxPose.rotation,
      size: Math.max(1, 0.92 * size),
    });
    for (const picture of pilotLayers(world, player, this.poseOf(vy))) {
      sprites.draw(picture, foxPose.feet.x, foxPose.feet.y, {
        ...foxPose,
        originY: FEET_ORIGIN,
        alpha: isBlinking ? 0.82 + 0.18 * Math.sin(tick * 0.25) : 1,
        depth: Depth.player,
      });
    }
    this.drawAcorns(context);
    this.drawShieldAndMagnet(context);
  }

  private poseOf(vy: number): PilotPose {
    const { world, face, player } = this;
    const { y } = world.store(Position);
    if (world.tick < face.until) return face.pose;
    if (gearOf(world, player) === 'balloon') return 'dizzy';
    if (world.has(player, Boosted)) return 'glee';
    const isNearInk = world.query(INK).some((ink) => y[ink] - y[player] < SCARY_INK_DISTANCE);
    if (isNearInk || world.has(player, Slipping)) return 'scared';
    return vy > 7 ? 'fall' : vy < -2 ? 'rise' : 'stand';
  }

  /** An acorn follows the fox for each shot that is ready. The next acorn grows as it charges. */
  private drawAcorns({ sprites, world, fox }: DrawContext): void {
    const charges = chargesOf(world, this.player);
    for (let i = 0; i < charges; i++) {
      const share = Math.min(1, charges - i);
      sprites.draw('acorn', fox.x - this.facing * (27 + 9 * i), fox.y - 27 + 7 * i, {
        scale: 0.62 * share,
        rotation: -0.4 * this.facing,
        alpha: share < 1 ? 0.5 : 1,
      });
    }
  }

  private drawShieldAndMagnet(context: DrawContext): void {
    const { sprites, world, fox, tick } = context;
    for (let layer = 0; layer < world.store(Shield).hitsLeft[this.player]; layer++) {
      const [size, wobble] = [1 + 0.14 * layer, 0.04 * Math.sin(tick * 0.12)];
      const pose = { scale: size + wobble, scaleY: size - wobble, depth: Depth.player };
      sprites.draw('bubble', fox.x, fox.y - 7, pose);
    }
    if (perkLevel(world, this.player, 'magnet') === 0) return;
    drawMagnetField(context, fox, attractionRange(world, this.player, world.rules.attraction));
  }

  private drawDazed({ sprites, world, fox }: DrawContext, { time }: Frame): void {
    const pose = { scale: this.facing, scaleY: 1, rotation: 0.2 * Math.sin(time * 4) };
    for (const picture of pilotLayers(world, this.player, 'dizzy')) {
      sprites.draw(picture, fox.x, fox.y + 21, {
        ...pose,
        originY: FEET_ORIGIN,
        depth: Depth.player,
      });
    }
    for (let i = 0; i < 3; i++) {
      const angle = time * 4 + (i * 2 * Math.PI) / 3;
      const [x, y] = [fox.x + 24 * Math.cos(angle), fox.y - 36 + 6 * Math.sin(angle)];
      sprites.draw('star', x, y, { depth: Depth.player });
    }
  }
}

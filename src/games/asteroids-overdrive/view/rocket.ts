import { Collider, Safety, Shield } from '#components/index';
import { type Entity } from '#engine';
import { chargesOf, mostCharges } from '#systems/overdrive/charge';
import type { RocketHull } from '#view/asteroid-field/hull';
import { ahead, ease, type Frame, type Vector } from '#view';
import { Depth, isUp } from '#view/overdrive/draw-context';
import { drawOrnaments } from '#view/overdrive/ornaments';
import { Dash, GrazeRing } from '../sim/components.ts';
import type { DrawContext } from './drawers/helpers.ts';
import { drawPerkEffects, type RocketState } from './perk-effects.ts';

const SCALE = 0.78;
/** Ornaments are this much larger than the hull, so that they reach past the graze ring. */
const ORNAMENT_SIZE = 1.5;
const CHARGE_DOTS = 12;
/** The radius that the ring's picture is drawn with. */
const RING_RADIUS = 50;
const PATH_TICKS = 36;

/** The rocket, with its halo, its shield, its dash charge and the ring within which hazards graze. */
export class RocketView {
  private ringGlow = 0;
  private path: Vector[] = [];
  private pathTick = -1;

  constructor(
    private readonly hull: RocketHull,
    private readonly player: Entity,
  ) {}

  flashRing(): void {
    this.ringGlow = 1;
  }

  /** `up` is the angle on the board that points up the screen. */
  draw(context: DrawContext, frame: Frame, up: number): void {
    const { sprites, world, tick } = context;
    const { player } = this;
    const [{ rules }, input] = [world, world.inputOf(player)];
    const at = context.positionOf(player);
    const relativeSize = world.store(Collider).radius[player] / rules.rocket.radius;
    const pose = { scale: SCALE * (0.3 + 0.7 * relativeSize), depth: Depth.player };
    if (!isUp(world, player)) return this.hull.drawWreck(at, frame, pose);

    const dash = world.store(Dash);
    const direction = { x: dash.headingX[player], y: dash.headingY[player] };
    const isDashing = world.tick < dash.smashesUntil[player];
    const isSafe = world.tick < world.store(Safety).until[player] && !isDashing;
    const alpha = isSafe ? 0.8 + 0.2 * Math.sin(tick * 0.25) : 1;
    this.ringGlow = ease(this.ringGlow, 0, 6, frame.elapsed);
    if (world.tick !== this.pathTick) this.path = [at, ...this.path.slice(0, PATH_TICKS)];
    this.pathTick = world.tick;
    const state = {
      player,
      at,
      heading: Math.atan2(direction.y, direction.x),
      scale: pose.scale,
      isMoving: isDashing || input.x !== 0 || input.y !== 0,
      charges: chargesOf(world, player),
      path: this.path,
    };
    sprites.draw('halo', at.x, at.y, { scale: 0.5 + 0.7 * pose.scale, depth: Depth.halo });
    drawPerkEffects(context, state);
    this.drawRing(context, state);
    // A dash turns the hull at once, by giving it a whole second's turning.
    this.hull.turnToward(direction, isDashing ? 1 : frame.elapsed);
    const heading = this.hull.heading - Math.PI / 2;
    drawOrnaments(context, {
      player,
      at,
      up,
      heading,
      size: ORNAMENT_SIZE * Math.max(SCALE, pose.scale),
    });
    this.hull.draw(at, state.isMoving, frame, { ...pose, alpha });

    for (let layer = 0; layer < world.store(Shield).hitsLeft[player]; layer++) {
      const scale = pose.scale * (1.15 + 0.2 * layer + 0.03 * Math.sin(frame.time * 5));
      sprites.draw('shell', at.x, at.y, { scale, isUpright: true, depth: Depth.playerMarks });
    }
  }

  /** Dots fill the ring as the dash charges, and an arrow shows each dash that is ready. */
  private drawRing(
    { sprites, world }: DrawContext,
    { player, at, heading, charges }: RocketState,
  ): void {
    const radius = world.store(GrazeRing).radius[player];
    const depth = Depth.playerMarks;
    sprites.draw('graze-ring', at.x, at.y, {
      scale: (radius / RING_RADIUS) * (1 + 0.12 * this.ringGlow),
      alpha: Math.min(1, (charges >= 1 ? 0.75 : 0.3) + this.ringGlow),
      depth,
    });
    const maxCharges = mostCharges(world, player);
    for (let slot = 0; slot < maxCharges; slot++) {
      const { x, y } = ahead(at, heading, radius + 6 + 15 * slot);
      const pose = { rotation: heading, depth };
      if (charges >= slot + 1) sprites.draw('dash-arrow', x, y, pose);
      else if (maxCharges > 1) sprites.draw('dash-socket', x, y, pose);
    }
    if (charges >= maxCharges) return;
    for (let dot = 0; dot < Math.floor((charges % 1) * CHARGE_DOTS); dot++) {
      const { x, y } = ahead(at, ((dot + 0.5) / CHARGE_DOTS - 0.25) * 2 * Math.PI, radius);
      sprites.draw('pip', x, y, { scale: 0.8, depth });
    }
  }
}

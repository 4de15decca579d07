import { tankCount } from '../../../systems/overdrive/charge.ts';
import { attractionRange } from '../../../systems/overdrive/loot.ts';
import { perkLevel } from '../../../systems/overdrive/perks/gates.ts';
import { Dash, GrazeRing } from '../../components/asteroids-overdrive.ts';
import { Collider, Safety, Shield } from '../../components/index.ts';
import { Charge } from '../../components/overdrive.ts';
import type { HullLook } from '../asteroids/hull.ts';
import { ease } from '../motion.ts';
import type { Frame } from '../presentation.ts';
import type { Vector } from '../viewport.ts';
import { ahead, Depth } from '../overdrive/easel.ts';
import type { Easel } from './looks/look.ts';

const SCALE = 0.74;
const PIPS = 12;
/** The radii that the ring's and the field's pictures are drawn with. */
const DRAWN = { ring: 50, field: 124 };

/** The rocket, with its graze ring, its charge and its shield. */
export class RocketLook {
  private glow = 0;

  constructor(private readonly hull: HullLook) {}

  /** Lights the ring for a moment. */
  flare(): void {
    this.glow = 1;
  }

  draw(easel: Easel, frame: Frame): void {
    const { sprites, world, tick } = easel;
    const { player, input, rules } = world;
    const at = easel.placeOf(player);
    const slimness = world.store(Collider).radius[player] / rules.rocket.radius;
    const build = { scale: SCALE * (0.3 + 0.7 * slimness), depth: Depth.player };
    if (world.status !== 'playing') return this.hull.drawWreck(at, frame, build);

    const dash = world.store(Dash);
    const heading = { x: dash.headingX[player], y: dash.headingY[player] };
    const isDashing = world.tick < dash.smashesUntil[player];
    const isSafe = world.tick < world.store(Safety).until[player] && !isDashing;
    const alpha = isSafe ? 0.6 + 0.25 * Math.sin(tick * 0.25) : 1;
    this.glow = ease(this.glow, 0, 6, frame.elapsed);
    this.drawRing(easel, at, Math.atan2(heading.y, heading.x));
    this.hull.turnToward(heading, isDashing ? 1 : frame.elapsed);
    this.hull.draw(at, isDashing || input.x !== 0 || input.y !== 0, frame, { ...build, alpha });

    for (let layer = 0; layer < world.store(Shield).isUp[player]; layer++) {
      const scale = build.scale * (1.05 + 0.15 * layer + 0.03 * Math.sin(frame.time * 5));
      sprites.draw('bubble', at.x, at.y, { scale, isUpright: true, depth: Depth.player });
    }
    if (perkLevel(world, 'magnet') > 0) {
      const scale = attractionRange(world, rules.attraction) / DRAWN.field;
      sprites.draw('field', at.x, at.y, { scale, rotation: tick * 0.005, depth: Depth.field });
    }
  }

  /** Pips fill the ring as the dash charges, and each dash that is ready is an arrow on it. */
  private drawRing({ sprites, world }: Easel, at: Vector, heading: number): void {
    const { stored, perUse } = world.store(Charge);
    const charges = stored[world.player] / perUse[world.player];
    const radius = world.store(GrazeRing).radius[world.player];
    const depth = Depth.loot;
    sprites.draw('graze-ring', at.x, at.y, {
      scale: (radius / DRAWN.ring) * (1 + 0.12 * this.glow),
      alpha: Math.min(1, (charges >= 1 ? 0.75 : 0.3) + this.glow),
      depth,
    });
    for (let ready = 0; ready < Math.floor(charges); ready++) {
      const { x, y } = ahead(at, heading, radius + 6 + 13 * ready);
      sprites.draw('dash-arrow', x, y, { rotation: heading, depth });
    }
    if (charges >= tankCount(world)) return;
    for (let pip = 0; pip < Math.floor((charges % 1) * PIPS); pip++) {
      const { x, y } = ahead(at, ((pip + 0.5) / PIPS - 0.25) * 2 * Math.PI, radius);
      sprites.draw('pip', x, y, { scale: 0.8, depth });
    }
  }
}

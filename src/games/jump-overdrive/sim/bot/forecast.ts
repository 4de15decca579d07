import { clamp, type EntityState } from '#engine';
import { expectedWithPerks, numberOr } from '#systems/overdrive/bot-skill';
import { wrappedDistance } from '#systems/platformer/wrapped-distance';
import type { JumpOverdriveRules } from '../rules.ts';

// The bot's predictions. Ticks count from the state that the bot last saw.

/** Within this many pixels of its goal, the bot lets go of the keys. */
const DEAD_ZONE = 9;

/** Where an entity other than the fox is expected to be, and when it can harm. */
export class EntityForecast {
  readonly id: number;
  readonly kind: string;
  /** For a platform, about half its width. */
  readonly radius: number;
  readonly halfWidth: number;
  /** The entity can harm between these ticks. */
  readonly harmsFrom: number;
  readonly harmsUntil: number;
  readonly isStompable: boolean;
  /** Whether a shot or a stomp would count now. A boss's weak point opens only in its phase. */
  readonly isVulnerable: boolean;
  readonly isBoss: boolean;
  /** For a platform with a lit fuse: the tick on which it explodes. */
  readonly goneAt: number;
  private readonly x: number;
  private readonly y: number;
  private readonly vx: number;
  private readonly vy: number;
  private readonly minX: number;
  private readonly maxX: number;
  private readonly topY: number;
  private readonly startsAt: number;

  constructor(seen: EntityState, tick: number) {
    const isWindingUp = seen.launchAt !== undefined;
    this.id = seen.id;
    this.kind = seen.kind;
    this.radius = numberOr(seen.radius);
    this.halfWidth = numberOr(seen.halfWidth);
    this.harmsFrom = numberOr(seen.harmlessFor, Infinity);
    this.harmsUntil = numberOr(seen.endsAt, Infinity) - tick;
    this.isStompable = seen.stompable === 1;
    this.isVulnerable = numberOr(seen.opensAt, Infinity) <= tick;
    this.isBoss = seen.phase !== undefined;
    this.goneAt = numberOr(seen.blastAt, Infinity) - tick;
    this.x = seen.x;
    this.y = seen.y;
    this.vx = isWindingUp ? numberOr(seen.aimX) : seen.vx;
    this.vy = isWindingUp ? numberOr(seen.aimY) : seen.vy;
    this.minX = numberOr(seen.minX, -Infinity);
    this.maxX = numberOr(seen.maxX, Infinity);
    this.topY = numberOr(seen.topY, -Infinity);
    this.startsAt = isWindingUp ? numberOr(seen.launchAt) - tick : 0;
  }

  /** Allows for one reversal at an end of a patrol. */
  xAt(tick: number): number {
    const straight = this.x + this.vx * Math.max(0, tick - this.startsAt);
    return 2 * clamp(straight, this.minX, this.maxX) - straight;
  }

  yAt(tick: number): number {
    return Math.max(this.topY, this.y + this.vy * Math.max(0, tick - this.startsAt));
  }
}

/** A copy of the fox that the bot steps ahead to try a plan. */
export class FoxForecast {
  tick = 0;
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  isSlipping = false;
  isInHighBounce = false;
  /** How many more bounces the spring shoes will give. */
  hopsLeft = 0;
  private readonly wind: number;
  private readonly gravity: number;
  private readonly flight: { readonly until: number; readonly speed: number };

  constructor(
    private readonly seen: EntityState,
    private readonly seenAt: number,
    private readonly rules: JumpOverdriveRules,
    private readonly speedFactor = expectedWithPerks(rules, seen, 'speed', 1),
  ) {
    [this.x, this.y, this.vx, this.vy] = [seen.x, seen.y, seen.vx, seen.vy];
    this.isSlipping = seen.slipping === 1;
    this.isInHighBounce = seen.boosted === 1;
    this.hopsLeft = numberOr(seen.hopsLeft);
    this.wind = numberOr(seen.wind);
    this.gravity = numberOr(seen.gravity);
    this.flight = { until: numberOr(seen.landsAt) - seenAt, speed: seen.vy - this.gravity };
  }

  get isFlying(): boolean {
    return this.tick < this.flight.until;
  }

  get feet(): number {
    return this.y + this.rules.player.height / 2;
  }

  /** The least y that the fox's feet will reach without another bounce. */
  get peak(): number {
    return this.feet - (this.vy < 0 ? (this.vy * this.vy) / (2 * this.gravity) - this.vy / 2 : 0);
  }

  copy(): FoxForecast {
    const blank = new FoxForecast(this.seen, this.seenAt, this.rules, this.speedFactor);
    return Object.assign(blank, this);
  }

  step(push: number): void {
    const { acceleration, friction } = this.isSlipping ? this.rules.iceGrip : this.rules.grip;
    const topSpeed = this.rules.player.topSpeed * this.speedFactor;
    const drag = friction * this.speedFactor;
    if (push * this.vx <= 0) this.vx -= clamp(this.vx, -drag, drag);
    this.vx = clamp(this.vx + push * acceleration * this.speedFactor, -topSpeed, topSpeed);
    if (this.isFlying) this.vy = this.flight.speed;
    this.x += this.vx + this.wind;
    this.y += this.vy;
    this.vy += this.gravity;
    this.isInHighBounce &&= this.vy < 0;
    this.tick++;
  }

  /** How far the entity is to the right of the fox, the shorter way round. */
  offsetOf(entity: EntityForecast): number {
    return wrappedDistance(entity.xAt(this.tick) - this.x, this.rules.view.width);
  }

  /** The platform that the fox has just landed on, if any. */
  support(platforms: readonly EntityForecast[]): EntityForecast | undefined {
    if (this.vy <= 0) return undefined;
    const { player, platform } = this.rules;
    for (const candidate of platforms) {
      const sunk = this.feet - (candidate.yAt(this.tick) - platform.height / 2);
      if (sunk < 0 || sunk > platform.height + this.vy || this.tick >= candidate.goneAt) continue;
      const reach = candidate.radius + player.width / 2 - player.footInset - 1;
      if (Math.abs(this.offsetOf(candidate)) < reach) return candidate;
    }
    return undefined;
  }

  bounceOff(support: EntityForecast): void {
    const { platform, player, spring, trampoline, shoes } = this.rules;
    const surface =
      support.kind === 'spring' ? spring : support.kind === 'trampoline' ? trampoline : platform;
    this.y = support.yAt(this.tick) - (surface.height + player.height) / 2;
    this.vy = -Math.max(surface.bounce, this.hopsLeft-- > 0 ? shoes.bounce : 0);
    this.isInHighBounce = -this.vy > platform.bounce;
    this.isSlipping = support.kind === 'icePlatform';
  }

  /** The key (-1, 0 or 1) to hold for `ticks` so that the fox stops at `x`. */
  keyToward(x: number, ticks: number): number {
    const { acceleration, friction } = this.isSlipping ? this.rules.iceGrip : this.rules.grip;
    const braking =
      (this.vx * Math.abs(this.vx)) / (2 * (friction + acceleration / 2) * this.speedFactor);
    // A rough guess at how far the fox drifts: half its present speed, and a margin for the wind.
    const coasting = (this.vx / 2 + 2 * this.wind) * ticks + braking;
    const error = wrappedDistance(x - this.x, this.rules.view.width) - coasting;
    return Math.abs(error) < DEAD_ZONE ? 0 : Math.sign(error);
  }
}

import sounds from '#assets/asteroids-overdrive/sounds.json';
import shared from '#assets/overdrive/sounds.json';
import type { Entity, GameEvent } from '#engine';
import { interpolate, Particles, playEffect } from '#view';
import type { Art, Bursts, EventEffects, ParticleStyle, Vector, ViewContext } from '#view';
import { flashForBuild } from '#view/overdrive/build-flashes';
import type { Feedback } from '#view/overdrive/feedback';
import { Fireworks } from '#view/overdrive/fireworks';
import { Flashes } from '#view/overdrive/flashes';
import { lightningSource } from '#view/overdrive/ornaments';
import { Dash } from '../sim/components.ts';
import type { AsteroidsOverdriveEvent, AsteroidsOverdriveWorld } from '../sim/rules.ts';
import { Wreckage } from './wreckage.ts';

const STYLES = {
  trail: { picture: 'ember', lifeMs: 420, speed: 30, scale: [1, 0.15] },
  smoke: { picture: 'smoke', lifeMs: 900, speed: 60, scale: [1, 3.2] },
  fire: { picture: 'ember', lifeMs: 650, speed: 220, scale: [4.5, 0.6] },
  sparks: { picture: 'spark', lifeMs: 600, speed: 460, scale: [1.3, 0.2] },
  chips: { picture: 'chip', lifeMs: 550, speed: 340, scale: [1.3, 0.3], spins: true, most: 60 },
  shards: { picture: 'shard', lifeMs: 700, speed: 340, scale: [1.3, 0.4], spins: true },
  motes: { picture: 'mote', lifeMs: 900, speed: 520, scale: [1.6, 0.2] },
  glints: { picture: 'star', lifeMs: 420, speed: 170, scale: [1.7, 0.3], most: 40 },
} satisfies Record<string, ParticleStyle>;

const EFFECTS: EventEffects<AsteroidsOverdriveEvent | 'wayTaken', Bursts<typeof STYLES>> = {
  'appeared portal': { sound: shared.gatesOpen },
  dashed: { sound: sounds.dash, shake: 3 },
  notReady: { sound: shared.notReady },
  collected: { particles: { glints: 1 } },
  cut: { sound: shared.arc, particles: { glints: 6 } },
  lit: { sound: sounds.fuse },
  detonated: { sound: sounds.mineBlast },
  slammed: { sound: shared.rumble, shake: 10 },
  shieldLost: { particles: { shards: 18 } },
  perkTaken: { particles: { motes: 30 } },
  wayTaken: { particles: { glints: 24 } },
  evolved: { particles: { glints: 30 } },
  reborn: { particles: { glints: 30 } },
};

/** The least time between repeats of an effect, so that nothing flashes three times a second. */
const COOLDOWN_TICKS = 21;

/** The particles and flashes of each event, and the sounds that only this game has. */
export class Effects {
  readonly particles: Particles<keyof typeof STYLES>;
  readonly flashes = new Flashes();
  readonly fireworks = new Fireworks();
  readonly wreckage = new Wreckage();
  private readonly playedAt = new Map<string, number>();

  constructor(
    private readonly context: ViewContext<AsteroidsOverdriveWorld>,
    art: Art,
    private readonly feedback: Feedback,
  ) {
    this.particles = new Particles(context.scene, art, STYLES);
  }

  react(event: Readonly<GameEvent<AsteroidsOverdriveEvent>>): void {
    const { particles, flashes, feedback } = this;
    const { sound, world, viewport } = this.context;
    const player = world.players[event.seat ?? 0];
    const rocket = interpolate(world, player, 1);
    playEffect(event, EFFECTS, { sound, shake: feedback.shake, particles });
    flashForBuild(flashes, event, viewport.uprightAngle);
    switch (event.type) {
      case 'appeared':
        if (event.kind === 'portal') this.showShockWave(event, 160);
        return;
      case 'grazed':
        sound.play(sounds.graze, feedback.pitch);
        return particles.burst({ glints: 4 }, this.onGrazeRing(rocket, event));
      case 'dashed':
        return this.showDashTrail(event, player);
      case 'revived':
      case 'healed':
      case 'shieldRaised':
        return this.showShockWave(event, 70);
      case 'smashed':
      case 'shattered':
        // The amount is the gems that it drops, which are more for a larger rock.
        return this.crumble(event, 0.6 + 0.2 * event.amount);
      case 'destroyed':
        return this.crumble(event, 0.4);
      case 'expired':
        if (event.kind === 'crystal') this.crumble(event, 1.2);
        return;
      case 'zapped': {
        const up = viewport.uprightAngle - Math.PI / 2;
        const from = lightningSource(world, { player, at: rocket, up });
        return flashes.span(from, event, { picture: 'arc', seconds: 0.3, thickness: 1.4 });
      }
      case 'burst':
        // The amount is the burst's radius.
        if (this.mayRepeat(`burst ${event.amount}`)) this.showShockWave(event, event.amount);
        return;
      case 'detonated':
        return this.explode(event, 1.8);
      case 'slammed':
        return this.crumble(event, 2);
      case 'hit':
        return this.explode(rocket, 0.8);
      case 'perkTaken':
        return this.showShockWave(event, 1300);
      case 'struck':
      case 'partBroken':
      case 'died':
        return this.explode(event, 1.6);
      case 'pieceBlown':
        this.wreckage.throwPiece(event.kind, event);
        return this.explode({ x: event.x + 40 * Math.sin(world.tick), y: event.y }, 1.3);
      case 'bossDown':
        return this.blowUpBoss(event);
      case 'won':
        return this.fireworks.launch(viewport.playArea);
    }
  }

  /** The point on the rocket's graze ring that is nearest to the hazard it has just passed. */
  private onGrazeRing(rocket: Vector, grazed: Vector): Vector {
    const { halfSize, grazeGap } = this.context.world.rules.rocket;
    const [dx, dy] = [grazed.x - rocket.x, grazed.y - rocket.y];
    const share = (halfSize + grazeGap) / Math.max(1, Math.hypot(dx, dy));
    return { x: rocket.x + dx * share, y: rocket.y + dy * share };
  }

  private showDashTrail({ x, y, amount: length }: Readonly<GameEvent>, player: Entity): void {
    const { world } = this.context;
    const { headingX, headingY } = world.store(Dash);
    const to = { x: x + headingX[player] * length, y: y + headingY[player] * length };
    this.flashes.span({ x, y }, to, { picture: 'dash-trail', seconds: 0.42 });
  }

  private showShockWave(at: Vector, radius: number): void {
    const seconds = 0.3 + radius / 2200;
    const alpha = radius > 400 ? 0.4 : 0.55;
    this.flashes.show(at, { picture: 'wave', seconds, width: [20, 2.1 * radius], alpha });
  }

  /** Whether an effect's cooldown is over. Many effects at once would hide the rocket. */
  private mayRepeat(effect: string): boolean {
    const { tick } = this.context.world;
    if (Math.abs(tick - (this.playedAt.get(effect) ?? -Infinity)) < COOLDOWN_TICKS) return false;
    this.playedAt.set(effect, tick);
    return true;
  }

  /** A rock breaks up. `size` is 1 for a middling rock. */
  private crumble(at: Vector, size: number): void {
    if (!this.mayRepeat('crumble')) return this.particles.burst({ chips: 4 * size }, at);
    const width = [50 * size, 100 * size] as const;
    this.flashes.show(at, { picture: 'flash', seconds: 0.2, width, alpha: 0.55 });
    this.particles.burst({ chips: 9 * size, sparks: 3 * size, smoke: size }, at);
  }

  /** `size` is 1 for a fireball that grows to 140 pixels across. */
  private explode(at: Vector, size: number): void {
    this.particles.burst({ chips: 8 * size, fire: 6 * size, sparks: 8 * size }, at);
    if (!this.mayRepeat('explode')) return;
    this.flashes.show(at, {
      picture: 'fireball',
      seconds: 0.3 + 0.1 * size,
      width: [60 * size, 140 * size],
      rotation: this.context.world.tick,
    });
  }

  private blowUpBoss(boss: Readonly<GameEvent>): void {
    this.wreckage.scatterBoss(boss.kind, boss);
    this.flashes.show(boss, { picture: `${boss.kind}-rays`, seconds: 1, width: [700, 1700] });
    this.flashes.show(boss, { picture: 'fireball', seconds: 0.6, width: [180, 420] });
    this.particles.burst({ fire: 30, sparks: 60 }, boss);
    this.showShockWave(boss, 900);
  }
}

import shared from 'liftoff-arcade/assets/space-3d/sounds.json';
import sounds from '#assets/space/sounds.json';
import type { GameEvent } from 'liftoff-arcade/engine';
import { formatNumber, playEffect, Popups, showBanner, Stopwatches } from 'liftoff-arcade/view';
import type { EventEffects, Frame, Point, Shake, Vector, ViewContext } from 'liftoff-arcade/view';
import {
  colourOf,
  CYAN,
  DANGER,
  FIRE,
  GREY,
  offset,
  Particles,
  POWER_UP_NAMES,
  WHITE,
} from 'liftoff-arcade/scenery/space-3d';
import type { Bursts, Painter, Sky } from 'liftoff-arcade/scenery/space-3d';
import type { SpaceEvent } from '../sim/rules.ts';

/** Each style of particle has a count, a colour and perhaps a scale. */
const EFFECTS: EventEffects<SpaceEvent, Bursts> = {
  fired: { sound: shared.alienFire, particles: { ripple: [1, colourOf('alienBolt'), 0.8] } },
  'fired player': { sound: sounds.laser },
  shot: { sound: sounds.explosion, shake: 0.05 },
  absorbed: {
    sound: sounds.deflect,
    particles: { sparks: [8, CYAN, 0.5], ripple: [1, CYAN, 0.45] },
  },
  collected: { sound: sounds.powerUp },
  'collected extraLife': { sound: sounds.extraLife },
  poweredDown: { sound: shared.powerDown, particles: { collapse: [1, GREY, 0.8] } },
  pulled: { sound: shared.planet, shake: 0.1 },
  levelUp: { sound: sounds.levelUp },
  died: { sound: sounds.bigExplosion, shake: 0.6 },
  respawned: {
    sound: sounds.respawn,
    particles: { collapse: [1, CYAN], glints: [16, WHITE, 0.8] },
  },
};

/** The sounds, words and particles of each event. */
export class Effects {
  private readonly particles = new Particles();
  private readonly popups: Popups;
  private readonly flashes = new Stopwatches<'flash'>();
  private muzzleFlash = 0;

  constructor(
    private readonly context: ViewContext,
    private readonly painter: Painter,
    locate: (point: Point) => Vector,
    private readonly shake: Shake,
    private readonly sky: Sky,
  ) {
    this.popups = new Popups(context.hud, locate);
  }

  draw(ship: Point, { elapsed, time }: Frame): void {
    this.flashes.update(time);
    // The muzzle flash outlasts the gap between rapid shots, so that it glows and doesn't flicker.
    this.painter.glow('flare', offset(ship, 0, 0.1, -1.6), 1.3, CYAN, this.muzzleFlash);
    this.muzzleFlash = Math.max(0, this.muzzleFlash - elapsed * 4);
    this.particles.draw(this.painter, this.context.viewport, elapsed);
    this.popups.draw(elapsed);
  }

  react(event: Readonly<GameEvent<SpaceEvent>>): void {
    const { particles, popups, shake } = this;
    const { sound, hud, world } = this.context;
    const colour = colourOf(event.kind);
    const scoreColour = world.stats.multiplierTicks ? colourOf('scoreMultiplier') : WHITE;
    playEffect(event, EFFECTS, { sound, shake, particles });
    switch (event.type) {
      case 'fired':
        if (event.kind === 'player') this.muzzleFlash = 1.3;
        return;
      case 'shot':
        // The explosion is little wider than the target, so that it doesn't hide the next threat.
        return this.explode(event, 0.36 - event.z * 0.004);
      case 'scored':
        return popups.show(`+${formatNumber(event.amount)}`, event, scoreColour);
      case 'hit':
        return this.showHit(event);
      case 'collected':
        particles.burst({ shock: [2, colour, 0.7], glints: [18, colour] }, event);
        return popups.show(POWER_UP_NAMES[event.kind] ?? '', event, colour);
      case 'pulled':
        return popups.show('Gravity!', event, WHITE);
      case 'levelUp':
        showBanner(hud, `LEVEL ${event.amount}!`);
        return this.sky.warpJump();
      case 'died':
        this.explode(event, 0.95);
        return particles.burst({ debris: [16, WHITE, 0.8] }, event);
    }
  }

  private showHit(event: Readonly<GameEvent>): void {
    const isHurt = event.amount > 0;
    this.context.sound.play(isHurt ? sounds.hit : sounds.shieldHit);
    this.shake.kick(isHurt ? 0.35 : 0.12);
    if (isHurt) this.popups.showHurt();
    if (event.kind === 'planet')
      return this.particles.burst({ sparks: [20, colourOf('shield'), 1.3] }, event);
    this.explode(event, 0.5);
    this.particles.burst({ ripple: [1, isHurt ? DANGER : colourOf('shield'), 0.8] }, event);
  }

  private explode(event: Readonly<GameEvent>, scale: number): void {
    const { particles } = this;
    const { detail } = this.context.quality.tier;
    const colour = colourOf(event.kind);
    const flame = event.kind === 'meteor' || event.kind === 'player' ? FIRE : colour;
    if (this.flashes.mayRepeat('flash')) {
      particles.burst({ flash: [1, 0xfff4d8, scale], bloom: [1, flame, scale] }, event);
    }
    particles.burst({ fire: [9 * detail, flame, scale], shock: [2, flame, scale] }, event);
    particles.burst({ sparks: [30 * detail, flame, scale] }, event);
    particles.burst({ debris: [14 * detail, colour, scale] }, event);
  }
}

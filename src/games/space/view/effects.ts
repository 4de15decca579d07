import shared from '#assets/space-3d/sounds.json';
import sounds from '#assets/space/sounds.json';
import type { GameEvent } from '#engine/events';
import type { Frame, ViewContext } from '#view/manifest';
import type { Point, Shake } from '#view/motion';
import { Popups } from '#view/popups';
import { POWER_UP_NAMES } from '#view/space-3d/drawers';
import { offset, type Painter } from '#view/space-3d/painter';
import { colourOf, CYAN, DANGER, FIRE, WHITE } from '#view/space-3d/palette';
import { Particles } from '#view/space-3d/particles';
import type { Sky } from '#view/space-3d/sky';
import { Stopwatches } from '#view/stopwatches';
import { formatNumber } from '#view/ui/format';
import { showBanner } from '#view/ui/hud';
import type { Vector } from '#view/viewport';
import type { SpaceEvent } from '../sim/rules.ts';

/** However fast things blow up, there are fewer than three flashes a second. */
const SECONDS_BETWEEN_FLASHES = 0.35;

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
    switch (event.type) {
      case 'fired':
        sound.play(event.kind === 'player' ? sounds.laser : shared.alienFire);
        if (event.kind === 'player') this.muzzleFlash = 1.3;
        else particles.burst('ripple', 1, event, colourOf('alienBolt'), 0.8);
        break;
      case 'shot':
        sound.play(sounds.explosion);
        // The explosion is little wider than the target, so that it doesn't hide the next threat.
        this.explode(event, 0.36 - event.z * 0.004);
        shake.kick(0.05);
        break;
      case 'scored':
        popups.show(`+${formatNumber(event.amount)}`, event, scoreColour);
        break;
      case 'absorbed':
        sound.play(sounds.deflect);
        particles.burst('sparks', 8, event, CYAN, 0.5);
        particles.burst('ripple', 1, event, CYAN, 0.45);
        break;
      case 'hit':
        this.hit(event);
        break;
      case 'collected':
        sound.play(event.kind === 'extraLife' ? sounds.extraLife : sounds.powerUp);
        particles.burst('shock', 2, event, colour, 0.7);
        particles.burst('glints', 18, event, colour);
        popups.show(POWER_UP_NAMES[event.kind] ?? '', event, colour);
        break;
      case 'poweredDown':
        sound.play(shared.powerDown);
        particles.burst('collapse', 1, event, 0x8090b8, 0.8);
        break;
      case 'pulled':
        sound.play(shared.planet);
        popups.show('Gravity!', event, WHITE);
        shake.kick(0.1);
        break;
      case 'levelUp':
        sound.play(sounds.levelUp);
        showBanner(hud, `LEVEL ${event.amount}!`);
        this.sky.warpJump();
        break;
      case 'died':
        sound.play(sounds.bigExplosion);
        this.explode(event, 0.95);
        particles.burst('debris', 16, event, WHITE, 0.8);
        shake.kick(0.6);
        break;
      case 'respawned':
        sound.play(sounds.respawn);
        particles.burst('collapse', 1, event, CYAN);
        particles.burst('glints', 16, event, WHITE, 0.8);
        break;
    }
  }

  private hit(event: Readonly<GameEvent>): void {
    const isHurt = event.amount > 0;
    this.context.sound.play(isHurt ? sounds.hit : sounds.shieldHit);
    this.shake.kick(isHurt ? 0.35 : 0.12);
    if (isHurt) this.popups.showHurt();
    if (event.kind === 'planet') {
      this.particles.burst('sparks', 20, event, colourOf('shield'), 1.3);
      return;
    }
    this.explode(event, 0.5);
    this.particles.burst('ripple', 1, event, isHurt ? DANGER : colourOf('shield'), 0.8);
  }

  private explode(event: Readonly<GameEvent>, scale: number): void {
    const { particles } = this;
    const { detail } = this.context.quality.tier;
    const colour = colourOf(event.kind);
    const flame = event.kind === 'meteor' || event.kind === 'player' ? FIRE : colour;
    if (this.flashes.mayRepeat('flash', SECONDS_BETWEEN_FLASHES)) {
      particles.burst('flash', 1, event, 0xfff4d8, scale);
      particles.burst('bloom', 1, event, flame, scale);
    }
    particles.burst('fire', 9 * detail, event, flame, scale);
    particles.burst('shock', 2, event, flame, scale);
    particles.burst('sparks', 30 * detail, event, flame, scale);
    particles.burst('debris', 14 * detail, event, colour, scale);
  }
}

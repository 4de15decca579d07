import sounds from '../../../assets/asteroids-overdrive/sounds.json';
import shared from '../../../assets/overdrive/sounds.json';
import { Dash } from '../../components/asteroids-overdrive.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { BeltEvent, BeltWorld } from '../../games/asteroids-overdrive/rules.ts';
import type { Art } from '../art.ts';
import { interpolate } from '../motion.ts';
import type { Feedback } from '../overdrive/feedback.ts';
import { Flashes } from '../overdrive/flashes.ts';
import { Particles, type ParticleStyle } from '../particles.ts';
import type { ViewContext } from '../presentation.ts';
import type { SoundDefinition } from '../sound.ts';
import type { Vector } from '../viewport.ts';

const STYLES = {
  trail: { picture: 'ember', life: 420, speed: 30, scale: [1, 0.15] },
  smoke: { picture: 'smoke', life: 900, speed: 60, scale: [1, 3.2] },
  fire: { picture: 'ember', life: 650, speed: 220, scale: [4.5, 0.6] },
  sparks: { picture: 'spark', life: 600, speed: 460, scale: [1.3, 0.2] },
  chips: { picture: 'chip', life: 550, speed: 340, scale: [1.3, 0.3], tumbles: true },
  shards: { picture: 'shard', life: 700, speed: 340, scale: [1.3, 0.4], tumbles: true },
  motes: { picture: 'mote', life: 900, speed: 520, scale: [1.6, 0.2] },
  glints: { picture: 'star', life: 420, speed: 170, scale: [1.7, 0.3] },
} satisfies Record<string, ParticleStyle>;

/** What is heard as each kind comes on. */
const ENTRANCES: Readonly<Partial<Record<string, SoundDefinition>>> = {
  wall: sounds.wall,
  comet: sounds.comet,
  well: sounds.well,
  hail: sounds.hail,
  saucer: sounds.saucer,
  hunter: sounds.hunter,
  portal: shared.gatesOpen,
  worm: shared.bossIn,
  warden: shared.bossIn,
};

/** The spectacle of each event, and the sounds that are this game's own. */
export class Effects {
  readonly particles: Particles<keyof typeof STYLES>;
  readonly flashes = new Flashes();

  constructor(
    private readonly context: ViewContext<BeltWorld>,
    art: Art,
    private readonly feedback: Feedback,
  ) {
    this.particles = new Particles(context.scene, art, STYLES);
  }

  react(event: Readonly<GameEvent<BeltEvent>>): void {
    const { particles, flashes, feedback } = this;
    const { sound, world } = this.context;
    const rocket = interpolate(world, world.player, 1);
    switch (event.type) {
      case 'appeared': {
        const entrance = ENTRANCES[event.kind];
        if (entrance) sound.play(entrance);
        if (event.kind === 'portal') this.wave(event, 160);
        return;
      }
      case 'grazed':
        sound.play(sounds.graze, feedback.pitch);
        return particles.burst('glints', 7, this.onRing(rocket, event));
      case 'dashed':
        sound.play(sounds.dash);
        feedback.shake.kick(3);
        return this.trailDash(event);
      case 'notReady':
        return sound.play(shared.notReady);
      case 'collected':
        return particles.burst('glints', 3, event);
      case 'charged':
      case 'healed':
      case 'shieldRaised':
        return this.wave(event, 70);
      case 'smashed':
      case 'shattered':
        return this.crumble(event, 0.6 + 0.2 * event.amount);
      case 'destroyed':
        return this.crumble(event, 0.4);
      case 'expired':
        if (event.kind === 'crystal') this.crumble(event, 1.2);
        return;
      case 'zapped':
        return flashes.span(rocket, event, { picture: 'arc', seconds: 0.3, thickness: 1.4 });
      case 'burst':
        return this.wave(event, event.amount);
      case 'lit':
        return sound.play(sounds.fuse);
      case 'detonated':
        sound.play(sounds.mineBlast);
        return this.explode(event, 1.8);
      case 'launched':
        if (event.kind === 'beam') sound.play(sounds.beam);
        if (event.kind === 'worm') sound.play(sounds.lunge);
        return;
      case 'slammed':
        sound.play(shared.rumble);
        feedback.shake.kick(10);
        return this.crumble(event, 2);
      case 'hit':
        return this.explode(rocket, 0.8);
      case 'shieldLost':
        return particles.burst('shards', 28, event);
      case 'perkTaken':
        particles.burst('motes', 50, event);
        return this.wave(event, 1300);
      case 'struck':
      case 'partBroken':
      case 'died':
        return this.explode(event, 1.6);
      case 'pieceBlown':
        return this.explode({ x: event.x + 40 * Math.sin(world.tick), y: event.y }, 1.3);
      case 'bossDown':
        this.explode(event, 4.5);
        return this.wave(event, 900);
    }
  }

  /** Where the graze ring is nearest to what it grazed. */
  private onRing(rocket: Vector, grazed: Vector): Vector {
    const { halfSize, grazeGap } = this.context.world.rules.rocket;
    const [dx, dy] = [grazed.x - rocket.x, grazed.y - rocket.y];
    const share = (halfSize + grazeGap) / Math.max(1, Math.hypot(dx, dy));
    return { x: rocket.x + dx * share, y: rocket.y + dy * share };
  }

  private trailDash({ x, y, amount }: Readonly<GameEvent>): void {
    const { world } = this.context;
    const { headingX, headingY } = world.store(Dash);
    const to = { x: x + headingX[world.player] * amount, y: y + headingY[world.player] * amount };
    this.flashes.span({ x, y }, to, { picture: 'dash-trail', seconds: 0.42 });
    this.wave({ x, y }, 55);
  }

  private wave(at: Vector, radius: number): void {
    const seconds = 0.3 + radius / 2200;
    const alpha = radius > 400 ? 0.5 : 0.85;
    this.flashes.add(at, { picture: 'wave', seconds, width: [20, 2.1 * radius], alpha });
  }

  private crumble(at: Vector, size: number): void {
    this.flashes.add(at, { picture: 'flash', seconds: 0.2, width: [70 * size, 130 * size] });
    this.particles.burst('chips', Math.round(11 * size), at);
    this.particles.burst('sparks', Math.round(6 * size), at);
    this.particles.burst('smoke', Math.round(2 * size), at);
  }

  private explode(at: Vector, size: number): void {
    this.crumble(at, size);
    this.flashes.add(at, {
      picture: 'blast',
      seconds: 0.3 + 0.1 * size,
      width: [50 * size, 130 * size],
    });
    this.particles.burst('fire', Math.round(9 * size), at);
    this.particles.burst('sparks', Math.round(14 * size), at);
  }
}

import overdrive from '#assets/overdrive/sounds.json';
import space from '#assets/space-3d/sounds.json';
import sounds from '#assets/space-overdrive/sounds.json';
import type { GameEvent } from '#engine/events';
import { NO_ENTITY } from '#engine/world';
import type { Frame, ViewContext } from '#view/manifest';
import type { Point } from '#view/motion';
import type { Feedback } from '#view/overdrive/feedback';
import { Tweens } from '#view/overdrive/tweens';
import type { SoundDefinition } from '#view/sound';
import { POWER_UP_NAMES } from '#view/space-3d/drawers';
import { offset } from '#view/space-3d/painter';
import { colourOf, CYAN, DANGER, FIRE, WHITE } from '#view/space-3d/palette';
import { Particles } from '#view/space-3d/particles';
import type { Sky } from '#view/space-3d/sky';
import { Stopwatches } from '#view/stopwatches';
import { showBanner } from '#view/ui/hud';
import type { SpaceOverdriveEvent, SpaceOverdriveWorld } from '../sim/rules.ts';
import { GATE_COLOUR, GOLD, MINT } from './colours.ts';
import type { DrawContext } from './drawers/context.ts';
import { enemies } from './drawers/index.ts';
import { GUN_NAMES } from './gun-gauge.ts';
import { Trails } from './trails.ts';
import { Wreckage } from './wreckage.ts';

type Event = Readonly<GameEvent<SpaceOverdriveEvent>>;

/** The sounds that depend only on the event's type. */
const SOUNDS: Readonly<Partial<Record<SpaceOverdriveEvent, SoundDefinition>>> = {
  fired: sounds.gun,
  struck: sounds.ping,
  glanced: sounds.glance,
  salvo: sounds.salvo,
  blasted: sounds.blast,
  rolled: sounds.roll,
  deflected: sounds.deflect,
  wiped: sounds.wiped,
  threaded: sounds.ring,
  slingshot: sounds.slingshot,
  gunUp: sounds.gunUp,
  gunDown: sounds.gunDown,
  detonated: sounds.detonate,
  won: sounds.won,
  notReady: overdrive.notReady,
  pulled: space.planet,
  poweredDown: space.powerDown,
};
/** However fast things happen, a flash or an enemy's sound comes fewer than three times a second. */
const COOLDOWN_SECONDS = 0.35;
const ZAP_SECONDS = 0.2;
const HIT_FLASH_SECONDS = 0.3;
/** A kill's explosion is little wider than the enemy, so that it hides no other threat. */
const KILL_SCALE = 0.42;
const BOSS_BLAST_SCALES = { partBroken: 0.7, pieceBlown: 1.3, bossDown: 3.2 };

/** The sounds, words and particles of each event. */
export class Effects {
  readonly wreckage = new Wreckage();
  readonly trails = new Trails();
  private readonly particles = new Particles();
  private readonly zaps = new Tweens<DrawContext>();
  /** When each entity was struck, by serial id, and when each limited effect last played. */
  private readonly timers = new Stopwatches<number | string>();

  constructor(
    private readonly context: ViewContext<SpaceOverdriveWorld>,
    private readonly feedback: Feedback,
    private readonly sky: Sky,
  ) {}

  readonly hitFlash = (id: number): number =>
    Math.max(0, 1 - this.timers.secondsSince(id) / HIT_FLASH_SECONDS);

  draw(context: DrawContext, { elapsed, time }: Frame): void {
    this.timers.update(time);
    this.zaps.draw(context, elapsed);
    this.trails.draw(context);
    this.wreckage.draw(context, elapsed);
    this.particles.draw(context.painter, context.viewport, elapsed);
  }

  react(event: Event): void {
    const { sound } = this.context;
    const typeSound = SOUNDS[event.type];
    if (typeSound) sound.play(typeSound);
    this.announce(event);
    this.showParticles(event);
  }

  private announce(event: Event): void {
    const { hud, world, sound } = this.context;
    const { type, kind, amount } = event;
    const say = (text: string, tint: number): void => this.feedback.say(text, event, tint);
    if (type === 'won') showBanner(hud, 'Mission complete');
    else if (type === 'gunUp') say(`${GUN_NAMES[amount - 1]} gun`, CYAN);
    else if (type === 'slingshot') say('Slingshot', GOLD);
    else if (type === 'wiped') this.feedback.say('Wiped out ×2', offset(event, 2.5, 2.5, 0), GOLD);
    else if (type === 'collected' && POWER_UP_NAMES[kind])
      say(POWER_UP_NAMES[kind], colourOf(kind));
    else if (type === 'locked')
      sound.play(sounds.lock, amount === world.rules.lock.most ? 12 : 2 * amount - 2);
    else if (type === 'windUp' && this.timers.mayRepeat(type, COOLDOWN_SECONDS))
      sound.play(overdrive.windUp);
    else if (type === 'launched' && !enemies[kind]?.isBolt) sound.play(sounds.beam);
    else if (type === 'launched' && this.timers.mayRepeat(type, COOLDOWN_SECONDS))
      sound.play(space.alienFire);
    else if (type === 'appeared') {
      const boss = enemies[kind]?.bossName;
      if (boss) showBanner(hud, boss);
      else sound.play(kind === 'gate' ? overdrive.gatesOpen : sounds.sweep);
    }
  }

  private showParticles(event: Event): void {
    const { particles, sky } = this;
    const { world, viewport } = this.context;
    switch (event.type) {
      case 'struck':
        this.timers.start(event.id);
        return particles.burst('sparks', 2, offset(event, 0, 0, 1.5), 0xffe9a8, 0.3);
      case 'glanced':
        return particles.burst('sparks', 2, event, CYAN, 0.25);
      case 'blasted':
        return particles.burst('fire', 2, event, FIRE, 0.4);
      case 'smashed':
      case 'shattered':
      case 'destroyed':
        if (enemies[event.kind]?.isBolt) return particles.burst('ripple', 1, event, WHITE, 0.2);
        return event.z < 0 ? this.explode(event, KILL_SCALE) : undefined;
      case 'partBroken':
      case 'pieceBlown':
      case 'bossDown':
        if (world.find(event.id) === NO_ENTITY)
          this.wreckage.blowOff(event.id, viewport.turnInSpace(event));
        // Nothing can harm the ship once a boss is beaten, so that explosion may fill the screen.
        return this.explode(offset(event, 0, 0, 2), BOSS_BLAST_SCALES[event.type]);
      case 'died':
        particles.burst('debris', 16, event, WHITE, 0.7);
        return this.explode(event, 0.8);
      case 'hit':
        return particles.burst('sparks', 16, { ...event, z: 0 }, DANGER, 0.45);
      case 'shieldLost':
        return particles.burst('sparks', 16, { ...event, z: 0 }, CYAN, 0.45);
      case 'deflected':
        return particles.burst('ripple', 1, event, MINT, 0.35);
      case 'detonated':
        return particles.burst('sparks', 12, event, FIRE, 0.4);
      case 'burst':
        return particles.burst('shock', 2, event, CYAN, event.amount / 5);
      case 'zapped':
        return this.zap({ ...event });
      case 'threaded':
        return particles.burst('glints', 7, event, GOLD, 0.55);
      case 'collected':
        return particles.burst('glints', POWER_UP_NAMES[event.kind] ? 10 : 2, event, MINT, 0.4);
      case 'gunUp':
      case 'healed':
      case 'shieldRaised':
        return particles.burst('collapse', 1, event, CYAN, 0.6);
      case 'perkTaken':
        return particles.burst('glints', 16, event, GATE_COLOUR, 0.9);
      case 'slingshot':
      case 'stageBegan':
      case 'won':
        return sky.warpJump();
    }
  }

  private zap(to: Point): void {
    this.zaps.add(ZAP_SECONDS, ({ painter, shipAt, viewport }) =>
      painter.streak(shipAt, viewport.turnInSpace(to), 0.5, 0xcfe0ff),
    );
  }

  private explode(at: Point & { kind?: string }, scale: number): void {
    const { particles } = this;
    const { detail } = this.context.quality.tier;
    const colour = enemies[at.kind ?? '']?.colour ?? FIRE;
    const amount = detail * Math.min(3, 2 * scale);
    if (this.timers.mayRepeat('flash', COOLDOWN_SECONDS))
      particles.burst('flash', 1, at, 0xfff4d8, scale);
    particles.burst('fire', 7 * amount, at, FIRE, scale * 1.3);
    // A ring round every kill would be taken for a warning.
    if (scale > KILL_SCALE) particles.burst('shock', 1, at, colour, scale);
    particles.burst('sparks', 12 * amount, at, colour, scale);
    particles.burst('debris', 8 * amount, at, colour, scale * 1.5);
  }
}

import overdrive from '#assets/overdrive/sounds.json';
import space from '#assets/space-3d/sounds.json';
import sounds from '#assets/space-overdrive/sounds.json';
import { NO_ENTITY, type GameEvent } from '#engine';
import { perkLevel } from '#systems/overdrive/perk';
import { areFlashesOn, playEffect, showBanner, Stopwatches } from '#view';
import type { EventEffects, Frame, Point, ViewContext } from '#view';
import type { Feedback } from '#view/overdrive/feedback';
import { Tweens } from '#view/overdrive/tweens';
import { POWER_UP_NAMES } from '#view/space-3d/drawers';
import { offset } from '#view/space-3d/painter';
import { colourOf, CYAN, DANGER, FIRE, PALE_YELLOW, WHITE } from '#view/space-3d/palette';
import { Particles, type Bursts } from '#view/space-3d/particles';
import type { Sky } from '#view/space-3d/sky';
import type { SpaceOverdriveEvent, SpaceOverdriveWorld } from '../sim/rules.ts';
import { GATE_COLOUR, GOLD, MINT } from './colours.ts';
import type { DrawContext } from './drawers/context.ts';
import { enemies } from './drawers/index.ts';
import { GUN_NAMES } from './gun-gauge.ts';
import { CLOUD_OFFSET } from './ornaments.ts';
import { Trails } from './trails.ts';
import { Wreckage } from './wreckage.ts';

type Event = Readonly<GameEvent<SpaceOverdriveEvent>>;

/** Each style of particle has a count, a colour and a scale. */
const EFFECTS: EventEffects<SpaceOverdriveEvent, Bursts> = {
  fired: { sound: sounds.gun },
  struck: { sound: sounds.ping },
  glanced: { sound: sounds.glance, particles: { sparks: [2, CYAN, 0.25] } },
  salvo: { sound: sounds.salvo },
  blasted: { sound: sounds.blast, particles: { fire: [2, FIRE, 0.4] } },
  rolled: { sound: sounds.roll },
  deflected: { sound: sounds.deflect, particles: { ripple: [1, MINT, 0.35] } },
  wiped: { sound: sounds.wiped },
  threaded: { sound: sounds.ring, particles: { glints: [7, GOLD, 0.55] } },
  slingshot: { sound: sounds.slingshot },
  gunUp: { sound: sounds.gunUp, particles: { collapse: [1, CYAN, 0.6] } },
  gunDown: { sound: sounds.gunDown },
  detonated: { sound: sounds.detonate, particles: { sparks: [12, FIRE, 0.4] } },
  won: { sound: sounds.won },
  notReady: { sound: overdrive.notReady },
  pulled: { sound: space.planet },
  poweredDown: { sound: space.powerDown },
  healed: { particles: { collapse: [1, CYAN, 0.6] } },
  shieldRaised: { particles: { collapse: [1, CYAN, 0.6] } },
  perkTaken: { particles: { glints: [16, GATE_COLOUR, 0.9] } },
  evolved: { particles: { glints: [24, GOLD, 1], shock: [1, GOLD, 0.7] } },
  rampaged: { particles: { shock: [2, GOLD, 0.7] } },
  reborn: { particles: { glints: [20, GOLD, 1.2], collapse: [1, GOLD, 1] } },
  marked: { particles: { collapse: [1, GOLD, 0.8] } },
  died: { particles: { debris: [16, WHITE, 0.7] } },
};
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
    areFlashesOn() ? Math.max(0, 1 - this.timers.secondsSince(id) / HIT_FLASH_SECONDS) : 0;

  draw(context: DrawContext, { elapsed, time }: Frame): void {
    this.timers.update(time);
    this.zaps.draw(context, elapsed);
    this.trails.draw(context);
    this.wreckage.draw(context, elapsed);
    this.particles.draw(context.painter, context.viewport, elapsed);
  }

  react(event: Event): void {
    playEffect(event, EFFECTS, { sound: this.context.sound, particles: this.particles });
    this.announce(event);
    this.showParticles(event);
  }

  /** Shows the event's words, and plays the sounds that depend on more than its type. */
  private announce(event: Event): void {
    const { feedback, timers } = this;
    const { hud, world, sound } = this.context;
    const { type, kind, amount } = event;
    if (type === 'won') showBanner(hud, 'Mission complete');
    else if (type === 'gunUp') feedback.showText(`${GUN_NAMES[amount - 1]} gun`, event, CYAN);
    else if (type === 'rampaged') feedback.showText('Rampage', event, GOLD);
    else if (type === 'reborn') feedback.showText('Reborn', event, GOLD);
    else if (type === 'crossed' && timers.mayRepeat(type))
      feedback.showText('Crossfire', event, CYAN);
    else if (type === 'slingshot') feedback.showText('Slingshot', event, GOLD);
    else if (type === 'wiped') feedback.showText('Wiped out ×2', offset(event, 2.5, 2.5, 0), GOLD);
    else if (type === 'collected' && POWER_UP_NAMES[kind])
      feedback.showText(POWER_UP_NAMES[kind], event, colourOf(kind));
    else if (type === 'locked')
      sound.play(sounds.lock, amount === world.rules.lock.most ? 12 : 2 * amount - 2);
    else if (type === 'windUp' && timers.mayRepeat(type)) sound.play(overdrive.windUp);
    else if (type === 'launched' && !enemies[kind]?.isBolt) sound.play(sounds.beam);
    else if (type === 'launched' && timers.mayRepeat(type)) sound.play(space.alienFire);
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
        return particles.burst({ sparks: [2, PALE_YELLOW, 0.3] }, offset(event, 0, 0, 1.5));
      case 'smashed':
      case 'shattered':
      case 'destroyed':
        if (enemies[event.kind]?.isBolt) return particles.burst({ ripple: [1, WHITE, 0.2] }, event);
        return event.z < 0 ? this.explode(event, KILL_SCALE) : undefined;
      case 'partBroken':
      case 'pieceBlown':
      case 'bossDown':
        if (world.find(event.id) === NO_ENTITY)
          this.wreckage.blowOff(event.id, viewport.turnInSpace(event));
        // Nothing can harm the ship once a boss is beaten, so that explosion may fill the screen.
        return this.explode(offset(event, 0, 0, 2), BOSS_BLAST_SCALES[event.type]);
      case 'died':
        return this.explode(event, 0.8);
      case 'hit':
        return particles.burst({ sparks: [16, DANGER, 0.45] }, { ...event, z: 0 });
      case 'shieldLost':
        return particles.burst({ sparks: [16, CYAN, 0.45] }, { ...event, z: 0 });
      case 'burst':
        return particles.burst({ shock: [2, CYAN, event.amount / 5] }, event);
      case 'zapped':
        return this.zap({ ...event });
      case 'collected':
        return particles.burst({ glints: [POWER_UP_NAMES[event.kind] ? 10 : 2, MINT, 0.4] }, event);
      case 'slingshot':
      case 'stageBegan':
      case 'won':
        return sky.warpJump();
    }
  }

  private zap(to: Event): void {
    const { world } = this.context;
    const ship = world.players[to.seat ?? 0];
    const hasCloud = perkLevel(world, ship, 'storm') > 0;
    this.zaps.add(ZAP_SECONDS, ({ painter, positionOf, viewport }) => {
      const from = hasCloud ? offset(positionOf(ship), ...CLOUD_OFFSET) : positionOf(ship);
      painter.streak(from, viewport.turnInSpace(to), 0.5, 0xcfe0ff);
    });
  }

  private explode(at: Point & { kind?: string }, scale: number): void {
    const { particles } = this;
    const { detail } = this.context.quality.tier;
    const colour = enemies[at.kind ?? '']?.colour ?? FIRE;
    const density = detail * Math.min(3, 2 * scale);
    if (this.timers.mayRepeat('flash')) particles.burst({ flash: [1, 0xfff4d8, scale] }, at);
    particles.burst({ fire: [7 * density, FIRE, scale * 1.3] }, at);
    // A ring round every kill would be taken for a warning.
    if (scale > KILL_SCALE) particles.burst({ shock: [1, colour, scale] }, at);
    particles.burst({ sparks: [12 * density, colour, scale] }, at);
    particles.burst({ debris: [8 * density, colour, scale * 1.5] }, at);
  }
}

import sounds from '#assets/jump-overdrive/sounds.json';
import platformer from '#assets/platformer/sounds.json';
import { defineQuery, Position, type GameEvent } from '#engine';
import { Threat } from '#components/overdrive';
import { ahead, interpolate, Particles, playEffect, Stopwatches } from '#view';
import type { Art, Bursts, EventEffects, Frame, ParticleStyle, Vector, ViewContext } from '#view';
import { BOSSES } from '#view/overdrive/draw-context';
import { flashForBuild } from '#view/overdrive/build-flashes';
import type { Feedback } from '#view/overdrive/feedback';
import { Fireworks } from '#view/overdrive/fireworks';
import { Flashes } from '#view/overdrive/flashes';
import { lightningSource } from '#view/overdrive/ornaments';
import { BrokenPlatforms } from '#view/platformer/broken-platforms';
import type { JumpOverdriveEvent, JumpOverdriveWorld } from '../sim/rules.ts';
import { Debris } from './debris.ts';
import { enemies } from './drawers/index.ts';
import { gearOf } from './gear.ts';
import type { ScrollingSprites } from './scrolling-sprites.ts';

const CONFETTI = {
  lifeMs: 1300,
  speed: 330,
  scale: [1.3, 0.9],
  gravity: 330,
  spins: true,
} as const;
const STYLES = {
  dust: { picture: 'dust', lifeMs: 380, speed: 80, scale: [0.9, 0.3] },
  puff: { picture: 'puff', lifeMs: 550, speed: 90, scale: [1.5, 0.5] },
  crumbs: { picture: 'crumb', lifeMs: 700, speed: 120, scale: [0.8, 0.5], gravity: 700 },
  stars: { picture: 'star', lifeMs: 600, speed: 200, scale: [0.9, 0.2], spins: true },
  sparks: { picture: 'spark', lifeMs: 450, speed: 190, scale: [1.3, 0.3] },
  smoke: { picture: 'smoke', lifeMs: 650, speed: 130, scale: [1.4, 0.4] },
  exhaust: { picture: 'smoke', lifeMs: 600, speed: 40, scale: [0.5, 1.3] },
  shards: {
    picture: 'shard',
    lifeMs: 600,
    speed: 220,
    scale: [1.1, 0.4],
    gravity: 500,
    spins: true,
  },
  goo: { picture: 'goo', lifeMs: 600, speed: 240, scale: [1, 0.3], gravity: 700 },
  nuts: { picture: 'nut', lifeMs: 1000, speed: 320, scale: [1.1, 0.7], gravity: 600, spins: true },
  blots: { picture: 'blot', lifeMs: 800, speed: 420, scale: [1.5, 0.6], gravity: 500, depth: 0.8 },
  warmConfetti: { picture: 'confetti-warm', ...CONFETTI },
  coolConfetti: { picture: 'confetti-cool', ...CONFETTI },
} satisfies Record<string, ParticleStyle>;

const EFFECTS: EventEffects<JumpOverdriveEvent, Bursts<typeof STYLES>> = {
  'bounced spring': { sound: platformer.spring },
  'bounced trampoline': { sound: sounds.trampoline },
  'bounced icePlatform': { sound: sounds.slip },
  collected: { particles: { sparks: 6 } },
  'collected shoes': { sound: sounds.equip, particles: { sparks: 6 } },
  'collected propeller': { sound: sounds.propeller, particles: { sparks: 6 } },
  'collected jetpack': { sound: sounds.jetpack, particles: { sparks: 6 } },
  broke: { sound: platformer.snap, particles: { crumbs: 8 } },
  vanished: { sound: platformer.puff, particles: { puff: 12 } },
  sprang: { sound: sounds.shoeHop },
  lit: { sound: sounds.fuse, particles: { sparks: 6 } },
  detonated: { sound: sounds.blast, shake: 8 },
  fired: { sound: sounds.shoot },
  charged: { sound: sounds.reload },
  stomped: { sound: sounds.stomp, shake: 5 },
  glanced: { sound: sounds.clink, particles: { sparks: 6 } },
  destroyed: { sound: sounds.pop },
  'launched lightning': { shake: 6 },
  'launched ray': { shake: 6 },
  shieldLost: { particles: { shards: 22 } },
  flightEnded: { sound: sounds.unequip },
  'launched geyser': { shake: 6 },
  evolved: { particles: { stars: 16 } },
  reborn: { particles: { stars: 16 } },
  headBounced: { sound: platformer.spring, particles: { stars: 10 } },
  inkRose: { sound: sounds.ink },
  sank: { sound: sounds.splash, particles: { blots: 30 } },
  rescued: { sound: sounds.balloon, particles: { puff: 14 } },
};

const THREATS = defineQuery(Threat);
/** The picture that falls away when each kind of flying gear runs out. */
const SPENT_GEAR_PICTURES: Readonly<Partial<Record<string, string>>> = {
  propeller: 'cap',
  jetpack: 'pack',
};
const EXHAUST_EVERY_SECONDS = 0.04;
const BROKEN_PLATFORM_WIDTH = 70;

/** The sounds, particles, flashes and debris of each event. */
export class Effects {
  readonly fireworks = new Fireworks();
  private readonly particles: Particles<keyof typeof STYLES>;
  private readonly flashes = new Flashes();
  private readonly debris = new Debris();
  private readonly brokenPlatforms = new BrokenPlatforms();
  /** When each entity was last landed on or struck, by serial id. */
  readonly touches = new Stopwatches<number>();
  /** By seat. */
  private lastGear: (string | undefined)[] = [];
  private nextExhaustTime = 0;
  private lastCameraY: number;

  constructor(
    private readonly context: ViewContext<JumpOverdriveWorld>,
    art: Art,
    private readonly feedback: Feedback,
  ) {
    this.particles = new Particles(context.scene, art, STYLES);
    this.lastCameraY = context.world.stats.cameraY;
  }

  react(event: Readonly<GameEvent<JumpOverdriveEvent>>): void {
    const { particles, debris } = this;
    const { world, sound } = this.context;
    const seat = event.seat ?? 0;
    const player = world.players[seat];
    const fox = interpolate(world, player, 1);
    const feet = { x: fox.x, y: fox.y + world.rules.player.height / 2 };
    playEffect(event, EFFECTS, { sound, shake: this.feedback.shake, particles });
    flashForBuild(this.flashes, event);
    switch (event.type) {
      case 'bounced':
        return this.land(event, feet);
      case 'climbed':
        return particles.burst({ sparks: world.stats.chain }, feet);
      case 'sprang':
        return particles.burst({ stars: 6 }, feet);
      case 'broke':
        return this.brokenPlatforms.add(event, BROKEN_PLATFORM_WIDTH);
      case 'fired':
        return particles.burst({ dust: 3 }, { x: fox.x, y: fox.y - 34 });
      case 'revived':
      case 'healed':
      case 'shieldRaised':
      case 'partOpened':
        return this.showRing(event, 70);
      case 'burst':
        return this.showRing(event, event.amount);
      case 'zapped': {
        const from = lightningSource(world, { player, at: fox, up: -Math.PI / 2 });
        return this.flashes.span(from, event, { picture: 'zap', seconds: 0.3 });
      }
      case 'struck':
        this.recordTouch(event);
        return this.showImpact(event, 1.2);
      case 'smashed':
      case 'shattered':
      case 'destroyed':
        return this.knockOut(event);
      case 'detonated':
        return this.explode(event, 1);
      case 'hit':
        particles.burst({ stars: 10 }, fox);
        return this.showImpact(fox, 1.6);
      case 'rescued':
        return debris.throw('balloon', { x: fox.x, y: fox.y - 64 }, 'released');
      case 'flightEnded': {
        const spent = SPENT_GEAR_PICTURES[this.lastGear[seat] ?? ''];
        if (spent) debris.throw(spent, fox, 'dropped');
        return particles.burst({ smoke: 4 }, fox);
      }
      case 'perkTaken':
        this.showRing(event, 150);
        return this.celebrate(event);
      case 'partBroken':
      case 'pieceBlown':
        this.recordTouch(event);
        particles.burst({ [this.scrapsOfBoss()]: 7 }, event);
        return this.explode(
          { x: event.x + 34 * Math.sin(world.tick), y: event.y + 20 * Math.cos(1.7 * world.tick) },
          0.7,
        );
      case 'bossDown':
        return this.blowUpBoss(event);
      case 'won':
        this.celebrate(fox);
        return this.fireworks.launch(world.rules.view);
    }
  }

  celebrate(at: Vector): void {
    this.particles.burst({ warmConfetti: 22, coolConfetti: 22 }, at);
  }

  draw(sprites: ScrollingSprites, foxes: readonly Vector[], { elapsed, time }: Frame): void {
    const { world } = this.context;
    this.touches.update(time);
    this.lastGear = world.players.map((player) => gearOf(world, player));
    this.particles.update(elapsed, sprites.top);
    const jetting = foxes.filter((_, seat) => this.lastGear[seat] === 'jetpack');
    if (jetting.length > 0 && time > this.nextExhaustTime) {
      this.nextExhaustTime = time + EXHAUST_EVERY_SECONDS;
      for (const { x, y } of jetting) this.particles.burst({ exhaust: 1 }, { x, y: y + 60 });
    }
    this.flashes.draw(sprites, elapsed);
    this.debris.draw(sprites, elapsed);
    this.brokenPlatforms.draw(sprites, 0, time);
    this.announceEnemies();
  }

  /** Plays the sound of each enemy that has scrolled into view since the last frame. */
  private announceEnemies(): void {
    const { world, sound } = this.context;
    const { y } = world.store(Position);
    for (const threat of world.query(THREATS)) {
      const definition = enemies[world.kindOf(threat)]?.soundOnAppearing;
      const isNew = y[threat] < this.lastCameraY && y[threat] >= world.stats.cameraY;
      if (definition && isNew) sound.play(definition);
    }
    this.lastCameraY = world.stats.cameraY;
  }

  /** Notes when an entity was landed on or struck. During a boss fight, any blow jolts the boss. */
  private recordTouch({ id, type }: Readonly<GameEvent<JumpOverdriveEvent>>): void {
    const { world } = this.context;
    const bosses =
      type === 'bounced' ? [] : world.query(BOSSES).map((boss) => world.serialOf(boss));
    for (const touched of [id, ...bosses]) this.touches.start(touched);
  }

  private land(event: Readonly<GameEvent<JumpOverdriveEvent>>, feet: Vector): void {
    const { particles } = this;
    const { world, sound } = this.context;
    // A plain bounce rises in pitch, so that the player hears the score chain grow.
    if (!EFFECTS[`bounced ${event.kind}`]) sound.play(platformer.bounce, this.feedback.pitch);
    this.recordTouch(event);
    const at = { x: feet.x, y: feet.y - 6 };
    this.flashes.show(at, { picture: 'hop', seconds: 0.22, width: [50, 92] });
    const isHighBounce = event.amount > world.rules.platform.bounce;
    if (isHighBounce) particles.burst({ stars: 10 }, feet);
    else particles.burst(event.kind === 'icePlatform' ? { shards: 4 } : { dust: 4 }, feet);
  }

  private knockOut(event: Readonly<GameEvent<JumpOverdriveEvent>>): void {
    this.particles.burst({ smoke: 4 }, event);
    const picture = enemies[event.kind]?.beatenPicture;
    if (!picture) return;
    const trajectory = this.context.world.events.has('stomped') ? 'squashed' : 'knocked';
    this.showImpact(event, 1.5);
    this.debris.throw(picture, event, trajectory);
    this.particles.burst({ goo: 9 }, event);
  }

  /** The particles that fly off the boss that is being fought. */
  private scrapsOfBoss(): keyof typeof STYLES {
    const { world } = this.context;
    const boss = world.query(BOSSES).at(0);
    return enemies[boss ? world.kindOf(boss) : '']?.escape?.scraps ?? 'nuts';
  }

  private blowUpBoss(boss: Readonly<GameEvent<JumpOverdriveEvent>>): void {
    const escape = enemies[boss.kind]?.escape;
    if (escape) {
      this.particles.burst({ [escape.scraps]: 30 }, boss);
      this.debris.throw(escape.picture, boss, 'parachuting');
    }
    this.celebrate(boss);
    for (let i = 0; i < 6; i++) this.explode(ahead(boss, i + 0.3, 78), 0.6 + 0.2 * (i % 3));
    this.explode(boss, 1.7);
  }

  private showImpact(at: Vector, size: number): void {
    this.flashes.show(at, { picture: 'pow', seconds: 0.26, width: [40 * size, 76 * size] });
  }

  private showRing(at: Vector, radius: number): void {
    const seconds = 0.3 + radius / 1500;
    this.flashes.show(at, { picture: 'ring', seconds, width: [20, 2.1 * radius], alpha: 0.8 });
  }

  /** `size` is 1 for an explosion that grows to 140 pixels across. */
  private explode(at: Vector, size: number): void {
    const seconds = 0.3 + 0.15 * size;
    this.flashes.show(at, { picture: 'boom', seconds, width: [60 * size, 140 * size] });
    this.particles.burst({ smoke: 9 * size, sparks: 10 * size }, at);
  }
}

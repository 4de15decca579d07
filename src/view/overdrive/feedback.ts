import sounds from '#assets/overdrive/sounds.json';
import type { GameEvent } from '#engine';
import { pilotOf } from '#systems/overdrive/perk';
import type { OverdriveEvent, OverdriveWorld } from '#systems/overdrive/rules';
import { formatNumber, playEffect, Popups, Shake, Stopwatches } from '#view';
import type { EventEffects, Frame, Point, Vector, ViewContext } from '#view';
import { Jingles, SOUNDS } from './jingles.ts';

const EFFECTS: EventEffects<OverdriveEvent> = {
  hit: { sound: sounds.hit, shake: 13 },
  healed: { sound: sounds.heart },
  shieldRaised: { sound: sounds.shieldUp },
  shieldLost: { sound: sounds.shieldBreak, shake: 8 },
  died: { sound: sounds.death, shake: 18 },
  chainDown: { sound: sounds.chainDown },
  charged: { sound: sounds.charged },
  windUp: { sound: sounds.windUp },
  launched: { sound: sounds.launch },
  struck: { sound: sounds.struck, shake: 9 },
  smashed: { sound: sounds.smashed, shake: 4 },
  shattered: { sound: sounds.smashed },
  burst: { sound: sounds.wave, shake: 3 },
  zapped: { sound: sounds.arc },
  perkTaken: { sound: sounds.perk },
  stageBegan: { sound: sounds.stage },
  overtime: { sound: sounds.overtime },
  bossPhase: { sound: sounds.bossPhase, shake: 7 },
  partOpened: { sound: sounds.partOpen },
  partBroken: { sound: sounds.partBroken, shake: 11 },
  bossBeaten: { sound: sounds.bossPhase, shake: 14 },
  pieceBlown: { sound: sounds.rumble, shake: 7 },
  bossDown: { sound: sounds.bossDown, shake: 22 },
  crowned: { sound: sounds.crowned },
  evolved: { shake: 6 },
  rampaged: { shake: 8 },
  reborn: { shake: 12 },
  revived: { sound: sounds.heart },
  learned: { sound: sounds.learned },
};

/** In semitones. Each level of the score chain plays its sounds one note higher. */
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11, 12];
/** Points scored this close in time and in the world's units add up in one popup. */
const TALLY = { seconds: 0.25, distance: 130 };
/** The pilot calls out on this tick of a run, once the first stage's sound has risen. */
const CALL_TICK = 30;

/** The points in the latest popup, while more can still be added to them. */
interface Tally {
  readonly at: Point;
  readonly points: number;
  age: number;
  /** Whether this sum has yet to be shown, and whether an earlier sum's popup is there to replace. */
  isDue: boolean;
  replaces: boolean;
}

/** The sounds, floating points and camera shake of the events that all Overdrive games share. */
export class Feedback {
  readonly shake = new Shake();
  private readonly popups: Popups;
  private readonly jingles: Jingles;
  private readonly perkSounds = new Stopwatches<string>();
  private isCallDue: boolean;
  private tally: Tally | undefined;

  constructor(
    private readonly context: ViewContext<OverdriveWorld>,
    locate: (point: Point) => Vector,
  ) {
    const { world, hud, sound } = context;
    this.popups = new Popups(hud, locate);
    this.jingles = new Jingles(sound);
    this.isCallDue = world.rules.pilots.length > 0 && world.tick < CALL_TICK;
  }

  /** How many semitones the chain raises a sound by. */
  get pitch(): number {
    return MAJOR_SCALE[this.context.world.stats.chain - 1] ?? 0;
  }

  react(event: Readonly<GameEvent>): void {
    const { world, sound } = this.context;
    playEffect(event, EFFECTS, { sound, shake: this.shake });
    switch (event.type) {
      case 'hit':
        return this.popups.showHurt();
      case 'chainUp':
        return sound.play(sounds.chainUp, this.pitch);
      case 'collected':
        return sound.play(sounds.loot, this.pitch);
      case 'scored':
        return this.showPoints(event);
      case 'perkTaken':
        return this.playNewPerk(event.amount);
      case 'evolved':
        return this.jingles.play(world.rules.evolutions[event.amount].id);
      case 'won':
        return this.jingles.play('won');
    }
  }

  /** Plays a perk's own sound, but not so often that it would drown a warning. */
  playPerk(id: string): void {
    const definition = SOUNDS[id];
    if (definition && this.perkSounds.mayRepeat(id)) this.context.sound.play(definition);
  }

  /** Shows a floating word, which points scored later won't replace. */
  showText(text: string, at: Point, tint: number): void {
    this.flushPoints();
    this.tally = undefined;
    this.popups.show(text, at, tint);
  }

  update({ elapsed, time }: Frame): void {
    const { world } = this.context;
    if (this.isCallDue && world.tick >= CALL_TICK) {
      this.isCallDue = false;
      this.jingles.play(pilotOf(world, world.player));
    }
    this.jingles.update(elapsed);
    this.perkSounds.update(time);
    this.shake.update(elapsed, time);
    this.flushPoints();
    if (this.tally && (this.tally.age += elapsed) > TALLY.seconds) this.tally = undefined;
    this.popups.draw(elapsed);
  }

  /** A pick plays the sound that the perk will make, so that the player learns it. */
  private playNewPerk(index: number): void {
    const { perks, supplies, evolutions } = this.context.world.rules;
    if (evolutions.length > 0) this.playPerk([...perks, ...supplies][index].id);
  }

  private showPoints({ x, y, z, amount }: Readonly<GameEvent>): void {
    if (amount === 0) return;
    const last = this.tally;
    const addsUp = last && Math.hypot(last.at.x - x, last.at.y - y) < TALLY.distance;
    const points = amount + (addsUp ? last.points : 0);
    if (!addsUp) this.flushPoints();
    const replaces = addsUp ? last.replaces : false;
    this.tally = { at: { x, y, z }, points, age: 0, isDue: true, replaces };
  }

  /** Shows the tally's latest sum. A frame may score dozens of times, and only its last is seen. */
  private flushPoints(): void {
    const { tally, popups } = this;
    if (!tally?.isDue) return;
    if (tally.replaces) popups.removeLatest();
    popups.show(
      `+${formatNumber(tally.points)}`,
      tally.at,
      tally.points >= 500 ? 0xffd75e : 0xbff3ff,
    );
    tally.isDue = false;
    tally.replaces = true;
  }
}

import sounds from '#assets/overdrive/sounds.json';
import type { GameEvent } from '#engine';
import type { OverdriveEvent, OverdriveWorld } from '#systems/overdrive/rules';
import { formatNumber, playEffect, Popups, Shake } from '#view';
import type { EventEffects, Frame, Point, Vector, ViewContext } from '#view';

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
  learned: { sound: sounds.learned },
};

/** In semitones. Each level of the score chain plays its sounds one note higher. */
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11, 12];
/** Points scored this close in time and in the world's units add up in one popup. */
const TALLY = { seconds: 0.25, distance: 130 };

/** The sounds, floating points and camera shake of the events that all Overdrive games share. */
export class Feedback {
  readonly shake = new Shake();
  private readonly popups: Popups;
  /** The points in the latest popup, while more can still be added to them. */
  private tally: { at: Point; points: number; age: number } | undefined;

  constructor(
    private readonly context: ViewContext<OverdriveWorld>,
    locate: (point: Point) => Vector,
  ) {
    this.popups = new Popups(context.hud, locate);
  }

  /** How many semitones the chain raises a sound by. */
  get pitch(): number {
    return MAJOR_SCALE[this.context.world.stats.chain - 1] ?? 0;
  }

  react(event: Readonly<GameEvent>): void {
    const { sound } = this.context;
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
    }
  }

  /** Shows a floating word, which points scored later won't replace. */
  showText(text: string, at: Point, tint: number): void {
    this.tally = undefined;
    this.popups.show(text, at, tint);
  }

  update({ elapsed, time }: Frame): void {
    this.shake.update(elapsed, time);
    if (this.tally && (this.tally.age += elapsed) > TALLY.seconds) this.tally = undefined;
    this.popups.draw(elapsed);
  }

  private showPoints({ x, y, z, amount }: Readonly<GameEvent>): void {
    if (amount === 0) return;
    const last = this.tally;
    const addsUp = last && Math.hypot(last.at.x - x, last.at.y - y) < TALLY.distance;
    const points = amount + (addsUp ? last.points : 0);
    this.tally = { at: { x, y, z }, points, age: 0 };
    if (addsUp) this.popups.removeLatest();
    const tint = points >= 500 ? 0xffd75e : 0xbff3ff;
    this.popups.show(`+${formatNumber(points)}`, this.tally.at, tint);
  }
}

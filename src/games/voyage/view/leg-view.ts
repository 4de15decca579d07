import { isLegOver, legOf, standsStill, TICKS_PER_SECOND, type World } from '#engine';
import { el, hudMessages, Interpolation, mark, picture, pictureUrl, showBanner } from '#view';
import type { GameView, Images, Point, ViewContext } from '#view';
import type { ByKind, EnemyView } from '#view/overdrive/enemy-views';
import { Jingles } from '#view/overdrive/jingles';
import { mountCrew } from './crew.ts';
import { CutsceneCanvas } from './cutscene-canvas.ts';
import { createTunePlayer, type Tune } from './tunes.ts';
import { mountWaySigns, wayOf } from './way-signs.ts';
import './style.css';

/** A scene between two legs, with its music. */
export interface Cutscene {
  /** Seconds since the cutscene began, or undefined while it is not playing. */
  clock(this: void, world: World, tick: number): number | undefined;
  readonly tune: Tune;
  opacity(this: void, now: number): number;
  /** `now` is the value of `clock`. `time` keeps running even while the cutscene waits at its end. */
  paint(this: void, canvas: CutsceneCanvas, now: number, time: number): void;
}

/** Something that the player gathers for a later leg, shown as an icon among the perks. */
interface CargoItem {
  readonly name: string;
  readonly svg: string;
  count(this: void): number;
  /** The counts that earn a reward. The HUD shows the next count to reach. */
  readonly goals?: readonly number[];
}

interface LegExtras {
  readonly art: Images;
  readonly cutscenes: readonly Cutscene[];
  /** The game's enemies, for the names of its bosses. */
  readonly enemies: ByKind<EnemyView>;
  /** Where a signpost's sign is shown, if not at the signpost itself. */
  signPointOf?(this: void, signpost: Point): Point;
  readonly cargo?: readonly CargoItem[];
  /** What the previous leg's cargo has earned, in words. */
  readonly reward?: string;
}

/** How long the previous leg's rewards are shown: until about when the first threats come. */
const REWARD_TICKS = 3 * TICKS_PER_SECOND;
/** A wait for the next leg gets a notice only once it is this long. */
const LOADING_NOTICE_SECONDS = 0.3;

/** Seconds since the leg's play ended, or undefined until it has ended. */
export function secondsDeparting(world: World, tick: number): number | undefined {
  const { playsUntil, endsAt } = legOf(world);
  if (world.tick < playsUntil) return undefined;
  return Math.max(0, (isLegOver(world) ? endsAt : tick) - playsUntil) / TICKS_PER_SECOND;
}

/** Seconds since the leg began, or undefined once its play has started. */
export function secondsArriving(world: World, tick: number): number | undefined {
  const { since, playsFrom } = legOf(world);
  return world.tick < playsFrom ? Math.max(0, tick - since) / TICKS_PER_SECOND : undefined;
}

/** Adds the Voyage to the view of a leg's own game: the crew, cargo, signs and cutscenes. */
export function asLegView(context: ViewContext, view: GameView, extras: LegExtras): GameView {
  const { world, hud, sound, viewport } = context;
  const canvas = new CutsceneCanvas(context, extras.art);
  const cutscenes = extras.cutscenes.map((cutscene) => ({
    ...cutscene,
    playTuneTo: createTunePlayer(sound, cutscene.tune),
  }));
  const showCrew = mountCrew(context, view);
  const showWaySigns = mountWaySigns(context, extras.enemies, (signpost) => {
    const point = extras.signPointOf?.(signpost) ?? signpost;
    return viewport.normalise(view.project?.(point) ?? point);
  });
  const jingles = new Jingles(sound);
  const cargo = (extras.cargo ?? []).map(({ name, svg, count, goals = [] }) => {
    const item = el('li', { class: 'cargo', title: name }, picture(pictureUrl(svg)));
    return { item, count, goals };
  });
  hud.querySelector('.perks')?.prepend(...cargo.map(({ item }) => item));
  const { crew } = world.stats;
  const friends = crew === 1 ? '1 friend flies with you' : `${crew} friends fly with you`;
  const texts = extras.reward ? [extras.reward, ...(crew ? [friends] : [])] : [];
  const lines = texts.map((text) => el('li', {}, text));
  const rewards = hudMessages(hud).appendChild(el('ul', { class: 'rewards' }, ...lines));
  const rewardsUntil = legOf(world).since + REWARD_TICKS;
  const seatMarks = hud.querySelectorAll('.seat-mark');
  const moment = new Interpolation(world);
  let secondsWaited = 0;

  return {
    ...view,
    react(event) {
      view.react?.(event);
      if (event.type !== 'wayTaken') return;
      showBanner(hud, wayOf(world, event.amount).name);
      jingles.play('wayTaken');
    },
    draw(frame) {
      view.draw(frame);
      moment.update(frame);
      const { alpha, tick } = moment;
      const playing = cutscenes.find(({ clock }) => clock(world, tick) !== undefined);
      const now = playing?.clock(world, tick) ?? 0;
      sound.hushMusic(playing !== undefined);
      playing?.playTuneTo(now);
      if (canvas.begin(playing?.opacity(now) ?? 0)) playing?.paint(canvas, now, frame.time);
      secondsWaited = isLegOver(world) ? secondsWaited + frame.elapsed : 0;
      if (secondsWaited > LOADING_NOTICE_SECONDS)
        canvas.drawText('Loading the next leg…', { down: 0.85 });

      jingles.update(frame.elapsed);
      showWaySigns();
      showCrew(alpha);
      // Between two legs, a cutscene draws the players.
      for (const one of seatMarks)
        one.toggleAttribute('hidden', standsStill(world, world.tick + 1));
      for (const { item, count, goals } of cargo) {
        item.toggleAttribute('hidden', count() < 1);
        const goal = goals.find((target) => target > count());
        mark(item, 'level', Math.floor(count()) + (goal ? `/${goal}` : ''));
      }
      rewards.toggleAttribute('hidden', world.tick >= rewardsUntil);
    },
  };
}

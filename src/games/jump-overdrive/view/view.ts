import { Passing } from '#components/index';
import { Loot } from '#components/overdrive';
import { Platform } from '#components/platformer';
import { clamp, type Entity } from '#engine';
import { Interpolation, mark, Sprites } from '#view';
import type { Art, GameView, Vector, ViewContext, ViewFactory } from '#view';
import { drawEnemyMarks } from '#view/overdrive/build-drawers';
import { BOSSES } from '#view/overdrive/draw-context';
import type { ByKind } from '#view/overdrive/enemy-views';
import { gatesToDraw } from '#view/overdrive/gate-signs';
import type { Hints } from '#view/overdrive/hints';
import { OverdriveView, stageViewOf } from '#view/overdrive/overdrive-view';
import { createBestLine } from '#view/platformer/best-line';
import { cameraYAt } from '#view/platformer/camera';
import { GhostView } from '#view/platformer/ghost';
import { loadWithSkins } from '#view/skins/decode';
import { Climate } from '../sim/components.ts';
import { headroomOf } from '../sim/headroom.ts';
import type { JumpOverdriveEvent, JumpOverdriveWorld } from '../sim/rules.ts';
import { Darkness } from './darkness.ts';
import type { DrawContext, Drawer } from './drawers/helpers.ts';
import { drawers, enemies } from './drawers/index.ts';
import { Effects } from './effects.ts';
import { FoxView } from './fox.ts';
import { gateNotesOf, OfferNotes, type Note } from './offer-notes.ts';
import { mountPapers } from './papers.ts';
import { pictures } from './pictures.ts';
import { pilotPicture } from './pilots.ts';
import { ScrollingSprites } from './scrolling-sprites.ts';
import { STAGES } from './stages.ts';
import { Weather } from './weather.ts';
import './style.css';

const HINTS: Hints = {
  steer: { control: 'steer', text: 'Steer' },
  shoot: { control: 'fire', text: 'Shoot upward', touchText: 'Tap Shoot to fire upward' },
  chain: { text: 'Stars and stomps take the chain to ×8', showsEvenIfDone: true },
};

/** On a canvas taller than the view, an entity fades over this distance before it is removed. */
const FADE_PIXELS = 14;

/** What the Voyage adds to this view. */
interface ViewExtras {
  readonly pictures?: Readonly<Record<string, string>>;
  readonly drawers?: ByKind<Drawer>;
  /** Notes of a choice other than the gates, while the player climbs toward it. */
  readonly notesOf?: (world: JumpOverdriveWorld) => readonly Note[] | undefined;
  /** How far the camera has risen since liftoff, if any. From liftoff, `drawers` draw the fox. */
  readonly cameraRiseOf?: (world: JumpOverdriveWorld, tick: number) => number | undefined;
}

export const load = (extras: ViewExtras = {}): Promise<ViewFactory> =>
  loadWithSkins<JumpOverdriveWorld>({ ...pictures, ...extras.pictures }, (context, art) =>
    createView(context, art, extras),
  );

function createView(
  context: ViewContext<JumpOverdriveWorld>,
  art: Art,
  extras: ViewExtras,
): GameView<JumpOverdriveEvent> {
  const allDrawers = { ...drawers, ...extras.drawers };
  const { world, viewport, hud } = context;
  const { view } = world.rules;
  viewport.fillHeight();
  const sprites = new Sprites(context, art);
  const scrolling = new ScrollingSprites(sprites, view.width);
  const locate = ({ x, y }: Vector): Vector => viewport.normalise({ x, y: y - scrolling.top });
  const darkness = new Darkness(hud);
  const ghost =
    context.ghost &&
    new GhostView(context.ghost, world, hud, {
      stand: pilotPicture(context.ghost, context.ghost.player, 'stand'),
      rise: pilotPicture(context.ghost, context.ghost.player, 'rise'),
    });
  const notes = new OfferNotes(context, () => extras.notesOf?.(world) ?? gateNotesOf(world));
  const overdrive = new OverdriveView(context, {
    enemies,
    hints: HINTS,
    locate,
    quietEvents: ['charged'],
  });
  const { feedback } = overdrive;
  const moment = new Interpolation(world);
  const effects = new Effects(context, art, feedback);
  const foxes = world.players.map((player) => new FoxView(world, player));
  const weather = new Weather();
  const drawBestLine = createBestLine(context, sprites, headroomOf(world.rules, world.playerCount));
  const showPaper = mountPapers(hud);

  function opacityOf(entity: Entity, y: number): number {
    if (viewport.overrun.below < 1 || !world.has(entity, Passing)) return 1;
    const removalY = scrolling.top + view.height + world.store(Passing).margin[entity];
    return clamp((removalY - y) / FADE_PIXELS, 0, 1);
  }

  return {
    react(event) {
      overdrive.react(event);
      effects.react(event);
      for (const fox of foxes) fox.react(event);
    },
    reactToGhost: (event) => ghost?.react(event),
    project: ({ x, y }) => ({ x, y: y - scrolling.top, scale: 1 }),
    draw(frame) {
      moment.update(frame);
      const { playTick: tick, alpha, positionOf } = moment;
      const rise = extras.cameraRiseOf?.(world, tick);
      const top = cameraYAt(world, alpha) - (rise ?? 0);
      const { above, below } = viewport.overrun;
      const stage = stageViewOf(world, STAGES);
      const places = foxes.map((fox) => fox.positionToDraw(positionOf(fox.player), top, frame));
      const drawContext: DrawContext = {
        sprites: scrolling,
        world,
        tick,
        top,
        paper: { top: top - above, bottom: top + view.height + below },
        fox: places[0],
        darkness: darkness.amount,
        positionOf,
        secondsSinceTouch: (entity) => effects.touches.secondsSince(world.serialOf(entity)),
      };

      scrolling.top = top;
      feedback.update(frame);
      sprites.begin(feedback.shake);
      const hasPassedBest = drawBestLine(top);
      if (hasPassedBest) effects.celebrate(drawContext.fox);
      weather.draw(drawContext, stage, frame);
      effects.draw(scrolling, places, frame);
      effects.fireworks.draw(sprites, frame.elapsed);
      for (const entity of world.entities.all) {
        const at = positionOf(entity);
        const givesWay = world.has(entity, Platform) || world.has(entity, Loot);
        scrolling.opacity = opacityOf(entity, at.y) * (givesWay ? notes.opacityAt(locate(at)) : 1);
        allDrawers[world.kindOf(entity)]?.(drawContext, entity, at);
        drawEnemyMarks(drawContext, entity, at, -Math.PI / 2);
      }
      scrolling.opacity = 1;
      ghost?.draw(sprites, top, frame);
      if (rise === undefined)
        foxes.forEach((fox, seat) => fox.draw({ ...drawContext, fox: places[seat] }, frame));
      sprites.end();

      showPaper(stage, top, world.query(BOSSES).length > 0);
      const isDark = world.store(Climate).isDark[world.player] > 0;
      darkness.update(isDark, places.map(locate), frame.elapsed);
      notes.update();
      mark(hud, 'gates', gatesToDraw(world).length);
      overdrive.update(stage.music, positionOf);
    },
  };
}

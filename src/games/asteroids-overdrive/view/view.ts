import { Interpolation, showBanner, Sprites } from '#view';
import type { Art, GameView, Vector, ViewContext, ViewFactory } from '#view';
import { RocketHull } from '#view/asteroid-field/hull';
import { drawStars } from '#view/asteroid-field/stars';
import { drawEnemyMarks, MARKED_ENEMIES } from '#view/overdrive/build-drawers';
import type { ByKind } from '#view/overdrive/enemy-views';
import type { Hints } from '#view/overdrive/hints';
import { COMMON_PERK_PULSES, OverdriveView, stageViewOf } from '#view/overdrive/overdrive-view';
import { perkPictures } from '#view/overdrive/perk-pictures';
import { loadWithSkins } from '#view/skins/decode';
import type { AsteroidsOverdriveEvent, AsteroidsOverdriveWorld } from '../sim/rules.ts';
import type { Drawer } from './drawers/helpers.ts';
import { drawers, enemies } from './drawers/index.ts';
import { Effects } from './effects.ts';
import { createHeartCounter } from './heart-counter.ts';
import { pictures } from './pictures.ts';
import { RocketView } from './rocket.ts';
import { rocketPicture } from './rockets.ts';
import { mountSky } from './sky.ts';
import { STAGES } from './stages.ts';
import { drawRocketsTether } from './tether.ts';
import { wreckPictures } from './wreckage.ts';
import './style.css';

const HINTS: Hints = {
  move: { control: 'move', text: 'Fly', touchText: 'Drag to fly' },
  dash: { control: 'fire', text: 'Dash through a rock', touchText: 'Dash through a rock' },
  graze: { text: 'Fly close to build your chain', showsEvenIfDone: true },
  chain: { text: 'Smash on to ×8 for a shield', showsEvenIfDone: true },
};

/** What the Voyage adds to this view. */
interface ViewExtras {
  readonly drawers?: ByKind<Drawer>;
}

export const load = (extras: ViewExtras = {}): Promise<ViewFactory> =>
  loadWithSkins<AsteroidsOverdriveWorld>(
    { ...pictures, ...perkPictures, ...wreckPictures },
    (context, art) => createView(context, art, extras),
  );

function createView(
  context: ViewContext<AsteroidsOverdriveWorld>,
  art: Art,
  extras: ViewExtras,
): GameView<AsteroidsOverdriveEvent> {
  const allDrawers = { ...drawers, ...extras.drawers };
  const { world, viewport, hud } = context;
  const locate = (point: Vector): Vector => viewport.normalise(point);
  const overdrive = new OverdriveView(context, {
    enemies,
    hints: HINTS,
    locate,
    perkPulses: { ...COMMON_PERK_PULSES, dashed: ['reach'], grazed: ['slim'], smashed: ['blast'] },
  });
  const { feedback } = overdrive;
  const moment = new Interpolation(world);
  const sprites = new Sprites(context, art);
  const effects = new Effects(context, art, feedback);
  const rockets = world.players.map((player) => {
    const hull = new RocketHull(sprites, effects.particles, viewport, rocketPicture(world, player));
    return { player, view: new RocketView(hull, player), drawHearts: createHeartCounter(player) };
  });
  const showSky = mountSky(context);

  return {
    react(event) {
      overdrive.react(event);
      effects.react(event);
      if (event.type === 'grazed' || event.type === 'charged')
        rockets[event.seat ?? 0].view.flashRing();
      if (event.type === 'shieldRaised' && world.events.has('chainUp'))
        showBanner(hud, '×8 Shield');
    },
    draw(frame) {
      moment.update(frame);
      const { playTick: tick, positionOf } = moment;
      const drawContext = { sprites, world, tick, positionOf };
      const places = world.players.map(positionOf);
      const stage = stageViewOf(world, STAGES);
      const up = viewport.uprightAngle - Math.PI / 2;

      feedback.update(frame);
      effects.particles.update(frame.elapsed);
      sprites.begin(feedback.shake);
      drawStars(sprites, world.rules.board, places[0], 3 * frame.time);
      effects.flashes.draw(sprites, frame.elapsed);
      effects.fireworks.draw(sprites, frame.elapsed);
      effects.wreckage.draw(drawContext, frame.elapsed);
      for (const entity of world.entities.all)
        allDrawers[world.kindOf(entity)]?.(drawContext, entity, positionOf(entity));
      for (const enemy of world.query(MARKED_ENEMIES))
        drawEnemyMarks(drawContext, enemy, positionOf(enemy), up);
      drawRocketsTether(drawContext);
      for (const { player, view, drawHearts } of rockets) {
        view.draw(drawContext, frame, up);
        drawHearts(drawContext, positionOf(player), up + Math.PI);
      }
      sprites.end();

      showSky(stage.sky);
      overdrive.update(stage.music, positionOf);
    },
  };
}

import { clamp } from 'liftoff-arcade/engine';
import { interpolate, type GameView, type Point, type ViewContext } from 'liftoff-arcade/view';
import {
  bodyOf,
  ChaseCamera,
  Painter,
  Scene3D,
  ShipView,
  Sky,
} from 'liftoff-arcade/scenery/space-3d';
import type { Rig } from 'liftoff-arcade/scenery/space-3d';
import type { SpaceEvent, SpaceWorld } from '../sim/rules.ts';
import { speedFactor } from '../sim/systems/pace.ts';
import { drawBoulders } from './boulders.ts';
import { drawers, drawPlaceholder } from './drawers.ts';
import { Effects } from './effects.ts';
import { mountHud } from './hud.ts';
import { createSights } from './sights.ts';

const RIG: Rig = {
  behind: 8.4,
  above: 2.3,
  follow: { x: 0.74, y: 0.84 },
  gaze: -0.8,
  fieldOfView: 56,
};

/** In units per second. This is far above the ship's own speed, so steering never lags. */
const GLIDE_SPEED = 45;

/** Smooths the ship's drawn position, as a planet can push a shielded ship far in a single tick. */
function glide(from: Point | undefined, to: Point, elapsed: number): Point {
  if (!from || elapsed <= 0) return to;
  const maxStep = GLIDE_SPEED * elapsed;
  const along = (axis: 'x' | 'y'): number =>
    clamp(to[axis], from[axis] - maxStep, from[axis] + maxStep);
  return { x: along('x'), y: along('y'), z: to.z };
}

/** In a tall window, entities' positions turn by 90°. The camera, light and models stay upright. */
export function createView(context: ViewContext): GameView<SpaceEvent> {
  const { world, hud, quality, viewport, outfit } = context as ViewContext<SpaceWorld>;
  const scene3d = new Scene3D(context);
  const painter = new Painter(scene3d.space);
  const camera = new ChaseCamera(scene3d.space.camera, viewport, RIG);
  const sky = new Sky(painter, viewport, world.stats.level);
  const ship = new ShipView(painter, world, outfit.ship, viewport, world.rules.ship.safeTicks);
  const drawSights = createSights(painter, world.rules);
  const updateHud = mountHud(hud, world);
  const effects = new Effects(context, painter, scene3d.locate, camera.shake, sky);
  let worldPosition: Point | undefined;

  return {
    react(event) {
      if (event.type === 'respawned') worldPosition = undefined;
      effects.react(event);
    },
    project: scene3d.project,
    draw(frame) {
      const tickShare = world.status === 'over' ? 1 : frame.alpha;
      worldPosition = glide(
        worldPosition,
        interpolate(world, world.player, tickShare),
        frame.elapsed,
      );
      const playerPosition = viewport.turnInSpace(worldPosition);
      const shipPosition = world.status === 'playing' ? playerPosition : undefined;
      const bodies = world.entities.all
        .filter((entity) => entity !== world.player)
        .map((entity) => bodyOf(world, viewport, entity, tickShare));

      scene3d.fit();
      camera.follow(shipPosition && worldPosition, ship.bank, sky.warp, frame);
      const pace = speedFactor(world, world.rules);
      sky.draw(world.stats.level, pace, quality.tier.detail, frame);
      const drawContext = { painter, time: frame.time };
      drawBoulders(drawContext, sky, context);
      ship.draw(shipPosition, sky.warp, frame);
      for (const body of bodies) {
        if (body.alpha > 0 || body.kind === 'planet')
          (drawers[body.kind] ?? drawPlaceholder)(drawContext, body);
      }
      if (shipPosition) drawSights(shipPosition, bodies, frame);
      effects.draw(playerPosition, frame);
      painter.endFrame();
      updateHud();
    },
  };
}

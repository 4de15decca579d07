import type { World } from '#engine';
import { enemies } from '#games/space-overdrive/view/drawers/index';
import { signPointOf } from '#games/space-overdrive/view/gate-signs';
import { GUN_NAMES } from '#games/space-overdrive/view/gun-gauge';
import { load as loadSpaceView } from '#games/space-overdrive/view/view';
import { areFlashesOn, ramp, type GameView, type ViewContext, type ViewFactory } from '#view';
import { loadImagesWithSkins } from '#view/skins/decode';
import type { LegWorld } from '../sim/rules.ts';
import { gunTierFor } from '../sim/systems/cargo.ts';
import { DEEP_SPACE, drawRocket, placeInFormation, ROCKET_SCALE } from './flight.ts';
import { homecoming, homecomingPictures } from './homecoming.ts';
import { asLegView, secondsArriving, type Cutscene } from './leg-view.ts';
import { crewPictures, flightPictures } from './pictures.ts';
import { drawSignpost, signpostModels } from './space-signposts.ts';
import { SHIP_ARRIVAL } from './tunes.ts';

/** A flash turns the 2D rocket into the 3D ship, seen from above. The camera then drops behind it. */
const transformation = (world: World): Cutscene => ({
  clock: secondsArriving,
  tune: SHIP_ARRIVAL,
  opacity: (now) => 1 - ramp(now, 0.12, 0.45),
  paint(canvas, now, time) {
    const { context2d, middle, unit } = canvas;
    canvas.fillGradient(DEEP_SPACE);
    canvas.drawStars(time, 1);
    for (const seat of world.players.keys()) {
      const at = placeInFormation(canvas, world, seat);
      drawRocket(canvas, world, seat, at, { scale: ROCKET_SCALE * unit }, time);
    }
    if (!areFlashesOn()) return;
    const radius = unit * (1 + 420 * ramp(now, 0, 0.3));
    const glow = context2d.createRadialGradient(middle.x, middle.y, 0, middle.x, middle.y, radius);
    glow.addColorStop(0.25, '#fff');
    glow.addColorStop(1, '#7fe9ff00');
    context2d.globalAlpha = 1;
    context2d.fillStyle = glow;
    context2d.fillRect(0, 0, canvas.width, canvas.height);
  },
});

export async function load(): Promise<ViewFactory> {
  const createSpaceView = await loadSpaceView({
    overheadOf: (world, tick) => 1 - ramp(secondsArriving(world, tick) ?? Infinity, 0.45, 1.75),
    drawers: { signpost: drawSignpost },
    models: signpostModels,
  });
  const pictures = { ...flightPictures, ...crewPictures, ...homecomingPictures };
  return loadImagesWithSkins(pictures, (context: ViewContext<LegWorld>, art) => {
    const { world, viewport } = context;
    const view = createSpaceView(context);
    const gems = Number(world.stats.gems);
    const tier = gunTierFor(gems, world.rules.voyage.gems);
    // The game-over panel avoids the player, who after a win is on the meadow at the lower right.
    const project: GameView['project'] = (point) => {
      if (world.status !== 'over' || !world.stats.won) return view.project?.(point);
      const { width, height } = viewport.uprightSize;
      return { ...viewport.fromUpright({ x: 0.7 * width, y: 0.7 * height }), scale: 1 };
    };
    const cutscenes = [transformation(world), homecoming(world)];
    const reward = `${gems} gems: ${GUN_NAMES[tier - 1]} gun`;
    return asLegView(
      context,
      { ...view, project },
      {
        art,
        cutscenes,
        reward,
        enemies,
        signPointOf: (signpost) => signPointOf(context, signpost),
      },
    );
  });
}

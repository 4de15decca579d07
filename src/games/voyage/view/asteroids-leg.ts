import gem from '#assets/asteroids-overdrive/sprites/gem.svg?raw';
import star from '#assets/jump-overdrive/sprites/gold-star.svg?raw';
import { Lifetime } from '#components/index';
import { Identity } from '#engine';
import { Dash } from '#games/asteroids-overdrive/sim/components';
import { THROUGH_ROCKS, type Drawer } from '#games/asteroids-overdrive/view/drawers/helpers';
import { enemies } from '#games/asteroids-overdrive/view/drawers/index';
import { load as loadAsteroidsView } from '#games/asteroids-overdrive/view/view';
import { chargesOf, mostCharges } from '#systems/overdrive/charge';
import { interpolate, mix, ramp, wrapAngle, type ViewContext, type ViewFactory } from '#view';
import { Depth } from '#view/overdrive/draw-context';
import { loadImagesWithSkins } from '#view/skins/decode';
import type { LegWorld } from '../sim/rules.ts';
import { dashesFor } from '../sim/systems/cargo.ts';
import type { CutsceneCanvas } from './cutscene-canvas.ts';
import { DEEP_SPACE, drawRocket, placeInFormation, ROCKET_SCALE } from './flight.ts';
import { asLegView, secondsArriving, secondsDeparting, type Cutscene } from './leg-view.ts';
import { flightPictures } from './pictures.ts';
import { WARP } from './tunes.ts';
import { signpostPicture } from './way-signs.ts';

/** The rocket's scale, in the board's units, where a cutscene takes over from the game. */
const BOARD_SCALE = 0.62;
/** The colours of the portal that the rocket leaves through. */
const PORTAL_COLOURS = ['#2a0a4a', '#a02fd0', '#ff5d8f'];

/** A signpost grows as it comes, and shrinks in its last second. */
const drawSignpost: Drawer = ({ sprites, world, tick }, entity, { x, y }) => {
  const age = tick - world.store(Identity).bornAt[entity];
  const scale = ramp(age, 0, 20) * ramp(world.store(Lifetime).endsAt[entity] - tick, -30, 60);
  for (const layer of [{ depth: Depth.warning }, THROUGH_ROCKS])
    sprites.draw(signpostPicture(world, entity), x, y, { scale, isUpright: true, ...layer });
};

function cutscenesOf({ world, viewport }: ViewContext): Cutscene[] {
  /** Draws the rockets among stars, `share` of the way from their places on the board to the centre. */
  function drawFlight(canvas: CutsceneCanvas, share: number, time: number): void {
    const isLeaving = secondsDeparting(world, world.tick) !== undefined;
    const { headingX, headingY } = world.store(Dash);
    canvas.fillGradient(DEEP_SPACE);
    if (isLeaving) canvas.fillGradient(PORTAL_COLOURS, share * (1 - share) * 3.4);
    canvas.drawStars(time, share);
    world.players.forEach((player, seat) => {
      const from = canvas.locate(interpolate(world, player, 1));
      const to = placeInFormation(canvas, world, seat);
      const heading = Math.atan2(headingX[player], -headingY[player]) - viewport.uprightAngle;
      const rotation = (1 - share) * wrapAngle(heading);
      const at = { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
      const scale = mix(BOARD_SCALE * from.scale, ROCKET_SCALE * canvas.unit, share);
      drawRocket(canvas, world, seat, at, { scale, rotation }, time);
    });
  }

  return [
    {
      clock: secondsArriving,
      tune: [],
      opacity: (now) => 1 - ramp(now, 0.2, 0.45),
      paint: (canvas, now, time) => drawFlight(canvas, 1 - ramp(now, 0, 0.35), time),
    },
    {
      clock: secondsDeparting,
      tune: WARP,
      opacity: (now) => ramp(now, 0, 0.3),
      paint: (canvas, now, time) => drawFlight(canvas, ramp(now, 0.2, 0.85), time),
    },
  ];
}

export async function load(): Promise<ViewFactory> {
  const createAsteroidsView = await loadAsteroidsView({ drawers: { signpost: drawSignpost } });
  return loadImagesWithSkins(flightPictures, (context: ViewContext<LegWorld>, art) => {
    const { world } = context;
    const stars = Number(world.stats.stars);
    const { voyage } = world.rules;
    const dashes = dashesFor(stars, voyage.stars);
    return asLegView(context, createAsteroidsView(context), {
      art,
      enemies,
      cutscenes: cutscenesOf(context),
      cargo: [
        {
          name: 'Spare dashes',
          svg: star,
          count: () => chargesOf(world, world.player) - mostCharges(world, world.player),
        },
        {
          name: 'Gems, for the gun',
          svg: gem,
          count: () => Number(world.stats.gems),
          goals: voyage.gems.gemsForGunTiers,
        },
      ],
      reward: `${stars} stars: ${dashes || 'no'} spare dash${dashes === 1 ? '' : 'es'}`,
    });
  });
}

import star from '#assets/jump-overdrive/sprites/gold-star.svg?raw';
import sounds from '#assets/voyage/sounds.json';
import { Position, standsStill, type World } from '#engine';
import type { JumpOverdriveWorld } from '#games/jump-overdrive/sim/rules';
import { sway, type Drawer } from '#games/jump-overdrive/view/drawers/helpers';
import { drawers as jumpDrawers, enemies } from '#games/jump-overdrive/view/drawers/index';
import { isMarkNear, type Note } from '#games/jump-overdrive/view/offer-notes';
import { pilotLayers } from '#games/jump-overdrive/view/pilots';
import { load as loadJumpView } from '#games/jump-overdrive/view/view';
import { mix, ramp, showBanner, type GameView, type ViewFactory } from '#view';
import { Depth } from '#view/overdrive/draw-context';
import type { ByKind } from '#view/overdrive/enemy-views';
import { loadImagesWithSkins } from '#view/skins/decode';
import { LaunchPad } from '../sim/components.ts';
import { RICHER, SAFER, wayIn } from '../sim/v2/forks.ts';
import { animalsOf, CREW_SCALE, crewOf } from './crew.ts';
import { DEEP_SPACE, drawRocket, placeInFormation, ROCKET_SCALE } from './flight.ts';
import { cameraRiseOf, drawLaunchPad, heightAt, placeInPorthole, ROCKET } from './launch.ts';
import { asLegView, secondsDeparting, type Cutscene } from './leg-view.ts';
import { crewPictureOf, liftoffPictures, towerPictures } from './pictures.ts';
import { LIFTOFF } from './tunes.ts';
import { signpostPicture, SIGNPOSTS, waySignOf } from './way-signs.ts';

const UPPER_SKY = ['#23237a', '#4f7fe0', '#bfe3ff'];

/** The paper rocket's picture is this many times the size of the picture that it turns into. */
const PAPER_ROCKET_RATIO = 3.1;

const drawers: ByKind<Drawer> = {
  launchPad: drawLaunchPad,
  signpost({ sprites, world }, entity, { x, y }) {
    sprites.draw(signpostPicture(world, entity), x, y, { depth: Depth.loot });
  },
  cage(context, entity, { x, y }) {
    const animals = animalsOf(context.world);
    const animal = animals[Number((context.world as World).stats.crew) % animals.length];
    const pose = { rotation: 0.12 * sway(context, entity, 0.06), depth: Depth.loot };
    const hop = 4 * Math.abs(sway(context, entity, 0.13));
    context.sprites.draw(crewPictureOf(animal), x, y + 5 - hop, {
      ...pose,
      scale: 0.85 * CREW_SCALE,
    });
    context.sprites.draw('cage', x, y, pose);
  },
  wingman(context, entity, at) {
    const { world } = context;
    if (crewOf(world).includes(entity) || standsStill(world, world.tick + 1)) return;
    jumpDrawers.wingman?.(context, entity, at);
  },
};

/** The character that stands for the fork in a chunk. */
const FORK_MARK = 'F';

/** The two ways, from a little before their signposts come into view until one is taken. */
function forkNotesOf(world: JumpOverdriveWorld): Note[] | undefined {
  const isNear = world.query(SIGNPOSTS).length > 0 || isMarkNear(world, FORK_MARK);
  if (!isNear || wayIn(Number((world as World).stats.route), 1) !== 0) return undefined;
  return [SAFER, RICHER].map((way) => waySignOf(world, way, enemies));
}

/** The paper background gives way to space, and the paper rocket becomes Asteroids Overdrive's. */
const liftoff = (world: World, view: GameView): Cutscene => ({
  clock: secondsDeparting,
  tune: LIFTOFF,
  opacity: (now) => ramp(now, 1.55, 1.9),
  paint(canvas, now, time) {
    const { middle, unit } = canvas;
    const pad = world.holderOf(LaunchPad);
    const { x, y } = world.store(Position);
    const position = { x: x[pad], y: y[pad] - ROCKET.base - heightAt(now), z: 0 };
    const from = canvas.locate(view.project?.(position) ?? position);
    const toMiddle = ramp(now, 1.9, 2.45);
    const at = { x: mix(from.x, middle.x, toMiddle), y: mix(from.y, middle.y, toMiddle) };
    const scale = mix(from.scale, (ROCKET_SCALE * unit) / PAPER_ROCKET_RATIO, toMiddle);
    const alpha = 1 - ramp(now, 2.25, 2.45);
    canvas.fillGradient(DEEP_SPACE);
    canvas.fillGradient(UPPER_SKY, 1 - ramp(now, 1.7, 2.35));
    canvas.drawStars(time, 1, ramp(now, 1.6, 2.2));
    const rocketPose = { scale: PAPER_ROCKET_RATIO * scale, alpha: ramp(now, 2.15, 2.35) };
    for (const seat of world.players.keys()) {
      const apart = placeInFormation(canvas, world, seat, ramp(now, 2.2, 2.5)).x - middle.x;
      drawRocket(canvas, world, seat, { x: at.x + apart, y: at.y }, rocketPose, time);
    }
    const flame = { scale, scaleY: scale * (1.3 + 0.15 * Math.sin(now * 50)), originY: 0, alpha };
    canvas.draw('blaze', { x: at.x, y: at.y + ROCKET.nozzle * scale }, flame);
    canvas.draw('paper-rocket', at, { scale, alpha });
    world.players.forEach((player, seat) => {
      const { right, feet, pose } = placeInPorthole(world, seat);
      const spot = { x: at.x + right * scale, y: at.y + (feet - ROCKET.porthole) * scale };
      for (const picture of pilotLayers(world, player, 'glee'))
        canvas.draw(picture, spot, { ...pose, scale: pose.scale * scale, alpha });
    });
  },
});

export async function load(): Promise<ViewFactory> {
  const createJumpView = await loadJumpView({
    pictures: towerPictures,
    drawers,
    cameraRiseOf,
    notesOf: forkNotesOf,
  });
  return loadImagesWithSkins(liftoffPictures, (context, art) => {
    const { world, hud, sound } = context;
    const view = createJumpView(context);
    const react: GameView['react'] = (event) => {
      view.react?.(event);
      if (event.type === 'departed') showBanner(hud, 'Liftoff!');
      if (event.type !== 'collected' || event.kind !== 'cage') return;
      const animals = animalsOf(world);
      showBanner(hud, `${animals[(Number(world.stats.crew) - 1) % animals.length]} rescued!`);
      sound.play(sounds.cheer);
    };
    const stars = { name: 'Stars, for dashes', svg: star, count: () => Number(world.stats.stars) };
    const cutscenes = [liftoff(world, view)];
    return asLegView(context, { ...view, react }, { art, cutscenes, enemies, cargo: [stars] });
  });
}

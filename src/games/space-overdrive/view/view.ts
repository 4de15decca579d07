import { BossPiece } from '#components/overdrive';
import { clamp, type Entity } from '#engine';
import { pilotOf } from '#systems/overdrive/perk';
import { ease, Interpolation, isMotionReduced, ramp } from '#view';
import type { Frame, Art, GameView, Point, ViewContext, ViewFactory } from '#view';
import { BOSSES, isUp } from '#view/overdrive/draw-context';
import type { ByKind } from '#view/overdrive/enemy-views';
import type { Hints } from '#view/overdrive/hints';
import { COMMON_PERK_PULSES, OverdriveView, stageViewOf } from '#view/overdrive/overdrive-view';
import { perkPictures } from '#view/overdrive/perk-pictures';
import { pilotPictures } from '#view/overdrive/pilot-pictures';
import { decodeInSheets } from '#view/sheets';
import { bodyOf } from '#view/space-3d/body';
import { ChaseCamera } from '#view/space-3d/camera';
import { offset } from '#view/space-3d/painter';
import { Scene3D } from '#view/space-3d/scene-3d';
import { ShipView } from '#view/space-3d/ship';
import { Sky } from '#view/space-3d/sky';
import { Victory } from '#components/overdrive';
import type { SpaceOverdriveEvent, SpaceOverdriveWorld } from '../sim/rules.ts';
import { boostFactor } from '../sim/systems/slipstream.ts';
import { RIG } from './camera-rig.ts';
import { drawBadges } from './drawers/badges.ts';
import { piecePose } from './drawers/bosses.ts';
import type { DrawContext, Drawer } from './drawers/context.ts';
import { drawers, enemies } from './drawers/index.ts';
import { Effects } from './effects.ts';
import { signPointOf } from './gate-signs.ts';
import { mountGunGauge } from './gun-gauge.ts';
import { lookOf } from './look.ts';
import { Models, type ModelGroup } from './models/index.ts';
import { drawOrnaments } from './ornaments.ts';
import { Pictures } from './pictures.ts';
import { drawShipIndicators, rollAngleOf } from './ship-indicators.ts';
import {
  drawImpactWarning,
  drawLocks,
  drawOffScreenWarning,
  Reticle,
  seatMetBy,
} from './sights.ts';
import { NEBULAS, skyLevelOf, STAGES } from './stages.ts';
import './style.css';

/** The shared camera shakes are in pixels. This many pixels make one world unit at the ship. */
const PIXELS_PER_UNIT = 65;
/** The pilot's portrait lies low in the ship's own frame, so that it hides no bolt that is coming. */
const COCKPIT = { at: [0, 0.3, 1.05], size: 0.74 } as const;

/** How far the camera backs off for each unit that two ships are apart up the screen, or two across. */
const BACK_OFF = 0.6;

const HINTS: Hints = {
  move: { control: 'move', text: 'Fly', touchText: 'Drag to fly' },
  lock: {
    control: 'fire',
    text: 'Hold to lock on, let go to fire',
    touchText: 'Hold Lock on, then let go',
  },
  roll: { control: 'alt', text: 'Roll to turn bolts back', touchText: 'Roll to turn bolts back' },
  gems: { text: 'Gems grow your gun', showsEvenIfDone: true },
};

/** What the Voyage adds to this view. */
interface Extras {
  /** The camera's place, from 0 behind the ship to 1 above the ship. */
  overheadOf?(this: void, world: SpaceOverdriveWorld, tick: number): number;
  readonly drawers?: ByKind<Drawer>;
  readonly models?: ModelGroup;
}

export async function load(extras: Extras = {}): Promise<ViewFactory> {
  const art = await decodeInSheets({ ...perkPictures, ...pilotPictures });
  return (context) => createView(context as ViewContext<SpaceOverdriveWorld>, art, extras);
}

function createView(
  context: ViewContext<SpaceOverdriveWorld>,
  art: Art,
  extras: Extras,
): GameView<SpaceOverdriveEvent> {
  const { world, viewport, quality, outfit } = context;
  const scene3d = new Scene3D(context);
  const { space, locate } = scene3d;
  const enemyViews = Object.values(enemies).filter((view) => view !== undefined);
  const models = new Models(space, [...enemyViews, extras.models ?? {}]);
  const { painter } = models;
  const camera = new ChaseCamera(space.camera, viewport, RIG);
  const look = lookOf(world);
  const sky = new Sky(painter, viewport, skyLevelOf(stageViewOf(world, STAGES), look), NEBULAS);
  const ships = world.players.map((player) => ({
    player,
    view: new ShipView(painter, world, outfit.ship, viewport, world.rules.hearts.safeTicks, player),
    reticle: new Reticle(),
  }));
  const pictures = new Pictures(space, art);
  const overdrive = new OverdriveView(context, {
    enemies,
    hints: HINTS,
    locate,
    locateGateSign: (gate) => locate(signPointOf(context, gate)),
    quietEvents: ['struck', 'windUp', 'launched', 'charged', 'won'],
    perkPulses: {
      ...COMMON_PERK_PULSES,
      salvo: ['reach'],
      rolled: ['slim', 'booster'],
      burst: ['blast'],
    },
  });
  const { feedback } = overdrive;
  const effects = new Effects(context, feedback, sky);
  const updateGunGauge = mountGunGauge(context.hud, world);
  const moment = new Interpolation(world);
  const positionOf = (entity: Entity): Point => viewport.turnInSpace(moment.positionOf(entity));
  const { hitFlash } = effects;
  const constants = { world, enemies, viewport, models, painter, positionOf, locate, hitFlash };
  space.setDirectionalLight(0.5, -0.6, -0.62, 0xfff1dc, 1.1);
  /** The scenery's speed, as a multiple of the usual speed. */
  let speed = 1;
  /** From 0 to 1: how far the scenery has moved aside to make room for a boss. */
  let movedAside = 0;

  function drawEntity(drawContext: DrawContext, entity: Entity): void {
    const kind = world.kindOf(entity);
    const draw = extras.drawers?.[kind] ?? drawers[kind];
    if (!draw) return;
    const body = bodyOf(world, viewport, entity, moment.alpha);
    draw(drawContext, body, entity);
    if (body.kind === 'missile') effects.trails.extend(body.id, body.at, drawContext.time);
    drawBadges(drawContext, body, entity);
    drawLocks(drawContext, body, entity);
    drawImpactWarning(drawContext, body, entity);
    drawOffScreenWarning(drawContext, body, entity);
    if (world.has(entity, BossPiece))
      effects.wreckage.poses.set(body.id, piecePose(drawContext, entity));
  }

  function drawPilotAndBuild(drawContext: DrawContext, ship: ShipView): void {
    const { ship: player } = drawContext;
    drawOrnaments(drawContext, player, ship);
    if (world.rules.pilots.length === 0) return;
    const pilot = pilotOf(world, player);
    models.draw(pilot, ship.pointOn(0, 0, 0), ship.pose);
    pictures.draw(pilot, ship.pointOn(...COCKPIT.at), COCKPIT.size, 1, ship.pose.roll);
  }

  /** The camera follows the middle of the ships, and backs off as they part. */
  function followShips(frame: Frame): void {
    const [first, second = first] = world.players.map(moment.positionOf);
    const apart = Math.max(Math.abs(first.x - second.x) / 2, Math.abs(first.y - second.y));
    camera.backOff = ease(camera.backOff, BACK_OFF * apart, 6, frame.elapsed);
    const middle = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, z: first.z };
    camera.follow(middle, ships.length === 1 ? ships[0].view.bank : 0, sky.warp, frame);
  }

  return {
    react(event) {
      overdrive.react(event);
      effects.react(event);
    },
    project: scene3d.project,
    draw(frame) {
      moment.update(frame);
      const { tick } = moment;
      const { elapsed, time } = frame;
      const { won } = world.stats;
      const isPlaying = world.status === 'playing';
      const victory = won ? victoryProgress(world, tick) : 0;
      const contexts = world.players.map((ship): DrawContext => {
        const shipPosition = offset(positionOf(ship), 0, 0, -9 * victory ** 2);
        return { ...constants, tick, time, ship, shipPosition };
      });
      const [drawContext] = contexts;
      const stage = stageViewOf(world, STAGES);
      const hasBoss = world.query(BOSSES).length > 0;

      scene3d.fit();
      feedback.update(frame);
      camera.shake.kick(feedback.shake.strength / PIXELS_PER_UNIT);
      camera.overhead = extras.overheadOf?.(world, tick) ?? 0;
      followShips(frame);
      const targetSpeed = won ? 3 : isPlaying ? boostFactor(world, world.rules.slingshot) : 0;
      speed = ease(speed, targetSpeed, 6, elapsed);
      movedAside = ease(movedAside, Number(hasBoss), 1.2, elapsed);
      sky.draw(skyLevelOf(stage, look), speed, quality.tier.detail, frame);
      // In a tall window the scenery stands upright, but rolls on to its side when a boss arrives.
      const lean = isMotionReduced() ? 0 : movedAside;
      const [roll, portrait] = [viewport.uprightAngle * lean, viewport.isTurned ? 1 - lean : 0];
      const { travelled } = sky;
      stage.drawScenery(drawContext, { look, travelled, movedAside, victory, roll, portrait });
      ships.forEach(({ player, view }, seat) => {
        const isShown = isUp(world, player) || won;
        const spin = rollAngleOf(contexts[seat]) + 4 * Math.PI * ramp(victory, 0.1, 0.8);
        view.draw(
          isShown ? contexts[seat].shipPosition : undefined,
          sky.warp + speed - 1,
          frame,
          spin,
        );
        if (isShown) drawPilotAndBuild(contexts[seat], view);
      });
      for (const entity of world.entities.all)
        drawEntity(contexts[seatMetBy(world, entity)], entity);
      ships.forEach(({ player, reticle }, seat) => {
        if (!isUp(world, player) || won || camera.overhead > 0) return;
        reticle.draw(contexts[seat], elapsed);
        drawShipIndicators(contexts[seat]);
      });
      pictures.drawGateIcons(drawContext);
      effects.draw(drawContext, frame);
      painter.endFrame();
      pictures.endFrame();

      updateGunGauge();
      overdrive.update(
        won ? 'Victory' : (hasBoss && stage.bossMusic) || stage.music,
        moment.positionOf,
      );
    },
  };
}

/** How far through its victory flight the ship is, from 0 to 1. */
function victoryProgress(world: SpaceOverdriveWorld, tick: number): number {
  return clamp((tick - world.store(Victory).since[world.player]) / world.rules.victory.ticks, 0, 1);
}

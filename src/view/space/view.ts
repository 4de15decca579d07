import 'phaser/src/gameobjects/world3d/World3DFactory.js';
import type Phaser from 'phaser';
import { speedFactor } from '../../../systems/space/pace.ts';
import { Collider, GravityWell } from '../../components/index.ts';
import { Velocity } from '../../engine/core-components.ts';
import type { Entity } from '../../engine/world.ts';
import type { SpaceEvent, SpaceWorld } from '../../games/space/rules.ts';
import { interpolate, ramp } from '../motion.ts';
import type { GameView, ViewContext, ViewFactory } from '../presentation.ts';
import type { Viewport } from '../viewport.ts';
import type { Body } from './body.ts';
import { ChaseCamera } from './camera.ts';
import { Effects } from './effects.ts';
import { Glide } from './glide.ts';
import { mountHud } from './hud.ts';
import { looks, marker } from './looks.ts';
import { Painter } from './painter.ts';
import { space as presentation } from './presentation.ts';
import { readShip, type ShipPart } from './ship-model.ts';
import { ShipLook } from './ship.ts';
import { Sights } from './sights.ts';
import { Sky } from './sky.ts';
import { ensureTextures } from './textures.ts';

/** World3D has no antialiasing, so the best quality draws at least this finely, if it can. */
const SMOOTH_ZOOM = 1.5;

export async function load(): Promise<ViewFactory> {
  const parts = readShip();
  return (context) => createView(context as ViewContext<SpaceWorld>, parts);
}

/** On a turned stage it is the bodies' places that turn. The camera, light and models stay upright. */
function createView(
  context: ViewContext<SpaceWorld>,
  parts: readonly ShipPart[],
): GameView<SpaceEvent> {
  const { scene, world, hud, quality, viewport } = context;
  const { width, height } = presentation.playArea(world.rules);
  ensureTextures(scene.textures);
  const space = scene.add.world3D(width / 2, height / 2, 2, 2);
  const painter = new Painter(space);
  const camera = new ChaseCamera(space.camera, viewport);
  const sky = new Sky(painter, viewport, world.stats.level);
  const ship = new ShipLook(painter, world, parts, viewport);
  const sights = new Sights(painter, world.rules);
  const updateHud = mountHud(hud, world);
  const effects = new Effects(context, painter, camera.shake, sky);
  const glide = new Glide();
  let meshCount = 0;

  return {
    react(event) {
      if (event.type === 'respawned') glide.reset();
      effects.react(event);
    },
    project(point) {
      const { x, y, z } = viewport.turnInSpace(point);
      const at = space.camera.project(x, y, z);
      const beside = space.camera.project(x + 1, y, z);
      const unit = viewport.uprightSize.width / space.width;
      const scale = Math.hypot(beside.x - at.x, beside.y - at.y) * unit;
      return at.z > 1
        ? { ...viewport.fromUpright({ x: at.x * unit, y: at.y * unit }), scale }
        : undefined;
    },
    draw(frame) {
      const alpha = world.status === 'over' ? 1 : frame.alpha;
      const inField = glide.follow(interpolate(world, world.player, alpha), frame.elapsed);
      const playerAt = viewport.turnInSpace(inField);
      const shipAt = world.status === 'playing' ? playerAt : undefined;
      const bodies = world.entities.all
        .filter((entity) => entity !== world.player)
        .map((entity) => bodyOf(world, viewport, entity, alpha));

      fit(space, context);
      camera.follow(shipAt && inField, ship.bank, sky.warp, frame);
      const pace = speedFactor(world, world.rules);
      sky.draw(world.stats.level, pace, quality.tier.detail, frame);
      ship.draw(shipAt, sky.warp, frame);
      for (const body of bodies) {
        if (body.alpha > 0 || body.kind === 'planet')
          (looks[body.kind] ?? marker)(painter, body, frame.time);
      }
      if (shipAt) sights.draw(shipAt, bodies, frame);
      effects.draw(playerAt, frame);
      painter.endFrame();
      updateHud();

      // Lets anyone watch the pools from outside.
      if (meshCount === space.meshes.length) return;
      meshCount = space.meshes.length;
      scene.game.canvas.dataset.meshes = String(meshCount);
    },
  };
}

/** Keeps the 3D picture's pixels and its glow pass in step with the window and the quality. */
function fit(
  space: Phaser.GameObjects.World3D,
  { scene, viewport, quality }: ViewContext<SpaceWorld>,
): void {
  const playArea = viewport.uprightSize;
  viewport.aim(scene.cameras.main);
  space.setRotation(viewport.uprightAngle);
  const { glow } = quality.tier;
  const zoom = viewport.zoom * (glow && viewport.zoom < SMOOTH_ZOOM ? SMOOTH_ZOOM : 1);
  const [width, height] = [Math.ceil(playArea.width * zoom), Math.ceil(playArea.height * zoom)];
  if (space.width !== width || space.height !== height) {
    space.resize(width, height).setDisplaySize(playArea.width, playArea.height);
  }
  if (glow === space.glowStrength > 0) return;
  if (glow) space.setGlow(1.5, 1.4);
  else space.clearGlow();
}

function bodyOf(world: SpaceWorld, viewport: Viewport, entity: Entity, alpha: number): Body {
  const at = viewport.turnInSpace(interpolate(world, entity, alpha));
  const { x, y, z } = world.store(Velocity);
  const hasGravity = world.has(entity, GravityWell);
  return {
    kind: world.kindOf(entity),
    id: world.serialOf(entity),
    at,
    velocity: viewport.turnInSpace({ x: x[entity], y: y[entity], z: z[entity] }),
    radius: world.has(entity, Collider) ? world.store(Collider).radius[entity] : 0,
    gravityRadius: hasGravity ? world.store(GravityWell).gravityRadius[entity] : 0,
    arrival: ramp(at.z, world.rules.farZ - 2, world.rules.farZ + 8),
    alpha: ramp(at.z, 3, 0.3),
  };
}

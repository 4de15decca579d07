import { Attached, Orbit } from '#components/index';
import { Breakable, WeakPoint, WindUp } from '#components/overdrive';
import { defineQuery, type Entity } from '#engine';
import { ramp } from '#view';
import { windUpProgress } from '#view/overdrive/draw-context';
import { offset, rotatedAboutZ } from '#view/space-3d/painter';
import { blend, DANGER, FIRE, WHITE } from '#view/space-3d/palette';
import { Beam } from '../../sim/enemies/prism.ts';
import { AMBER, BEAM, HOSTILE, NIGHT } from '../colours.ts';
import { flipped, hoop, join, moved, plate, polygon, type Model } from '../models/shapes.ts';
import type { DrawContext, Drawer, EnemyViews, SpaceEnemyView } from './context.ts';
import { drawWindUp } from './fighters.ts';

const WINDING_UP = defineQuery(WindUp);

/** The name of a model's mirror image. */
const mirroredName = (name: string): string => `${name} left`;

export type PiecePose = { readonly model: string; readonly roll: number };

/** An orbiting piece of a boss faces outward. Other pieces are upright. */
export function piecePose({ world, viewport, time }: DrawContext, piece: Entity): PiecePose {
  const kind = world.kindOf(piece);
  const upright = viewport.uprightAngle;
  if (!world.has(piece, Orbit)) return { model: kind, roll: upright };
  const { angle, turnsPerTick, offsetX, offsetY } = world.store(Orbit);
  if (turnsPerTick[piece] !== 0) return { model: kind, roll: upright + angle[piece] * 2 * Math.PI };
  const side = offsetX[piece] < -0.01 ? -1 : 1;
  // The crab boss's legs stride, and its claws snap.
  const stride = 0.1 * offsetY[piece] + 0.09 * Math.sin(time * 2.2 + offsetY[piece] + side);
  const snap = 0.12 * Math.sin(time * 1.7 + side);
  const sway = kind === 'glacierLeg' ? stride : kind === 'glacierClaw' ? snap : 0;
  return { model: side < 0 ? mirroredName(kind) : kind, roll: upright + side * sway };
}

/** Shows the wind-up of the piece's next attack. */
function drawNextAttack(context: DrawContext, piece: Entity, radius: number): void {
  const { world } = context;
  const id = world.serialOf(piece);
  let [windUp, colour] = [0, HOSTILE];
  for (const shot of world.query(WINDING_UP)) {
    const isBeam = world.has(shot, Beam) && world.store(Beam).from[shot] === id;
    const isShot = world.has(shot, Attached) && world.store(Attached).parent[shot] === id;
    const progress = isBeam || isShot ? (windUpProgress(context, shot) ?? 0) : 0;
    if (progress <= windUp) continue;
    windUp = progress;
    colour = isBeam ? BEAM : context.enemies[world.kindOf(shot)]?.isBolt ? HOSTILE : DANGER;
  }
  if (windUp > 0)
    drawWindUp(context, offset(context.positionOf(piece), 0, 0, radius + 0.4), windUp, colour);
}

/** Draws a piece of a boss. A weak point is a steel lid until it opens, and then a glowing eye. */
const drawPiece: Drawer = (context, { id, at: position, radius }, entity) => {
  const { world, models, painter, time, tick } = context;
  const { model, roll } = piecePose(context, entity);
  const flash = context.hitFlash(id);
  // In a tall window, a boss arrives level and then rolls on to its side with the scenery.
  const bank = -context.viewport.uprightAngle * ramp(position.z, -26, -60);
  const at = rotatedAboutZ(position, bank);
  models.draw(model, offset(at, 0, 0, -0.3 * flash), { roll: roll + bank });
  if (!world.has(entity, WeakPoint)) return;
  const eye = offset(at, 0, 0, 0.25 * radius);
  const front = offset(at, 0, 0, radius);
  if (!world.has(entity, Breakable))
    return painter.glow('fire', front, radius * 1.5, FIRE, 1, time * 3);
  const openness = ramp(tick - world.store(Breakable).opensAt[entity], -14, 0);
  if (openness < 1) models.draw('lid', eye, { scale: radius * 0.68 * (1 - 0.4 * openness) });
  const throb = 0.5 + 0.5 * Math.sin(time * 5 + id);
  const tint = blend(blend(0xff9a1f, 0xffe066, throb), WHITE, 0.6 * flash);
  if (openness > 0) models.draw('eye', eye, { scale: radius * 0.62 * openness, tint });
  painter.glow('halo', front, radius * 1.7, AMBER, openness * (0.4 + 0.2 * flash));
  drawNextAttack(context, entity, radius);
};

/** Where a weak point's eye sits. The eye itself is drawn separately, as it opens and shuts. */
export const eyeSocket = (radius: number, colour: number): Model =>
  join(
    moved(plate(polygon(8, radius, 1 / 16), 0.5 * radius, NIGHT, 0.7), 0, 0, -0.2 * radius),
    moved(hoop(8, 0.82 * radius, 0.17 * radius, colour), 0, 0, 0.3 * radius),
  );

/** Makes the views of a boss's pieces from models in world units, each centred on its own piece. */
export function bossViews(boss: string, name: string, pieces: Record<string, Model>): EnemyViews {
  const views = Object.entries(pieces).map(([kind, model]): [string, SpaceEnemyView] => {
    // A piece on the left is drawn with the mirrored model.
    const models = { [kind]: model, [mirroredName(kind)]: flipped(model) };
    const bossName = kind === boss ? name : undefined;
    return [kind, { draw: drawPiece, models, poolSize: 8, bossName }];
  });
  return Object.fromEntries(views);
}

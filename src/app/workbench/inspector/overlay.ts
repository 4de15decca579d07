import { NO_ENTITY, type Component, type Entity, type World } from '#engine';
import { interpolate, type Point } from '#view/motion';
import { byId, el } from '#view/ui/dom';
import { Collider, isShape } from '#components/shapes';
import type { GameView } from '#view/manifest';
import type { InspectorContext } from './context.ts';

export const MOST_OUTLINES = 1000;
/** How far outside a hitbox a click may fall, in units of the play area. */
const PICK_MARGIN = 30;
const COLOURS = { colliding: '#4dffc3', neverColliding: '#ff6b7a', selected: '#ff4df0' };

type Draw = (isShowing: boolean, withHitboxes: boolean) => void;

/** Turns a click on the play area into a selection. Returns a function that draws the hitboxes. */
export function createOverlay(inspector: InspectorContext): Draw {
  const { arcade, session, signal, selection, partners, select } = inspector;
  const { world } = session.simulation;
  const { viewport } = arcade;
  const playArea = byId('play-area');
  const canvas = playArea.appendChild(el('canvas', { class: 'hitboxes', hidden: true }));
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  signal.addEventListener('abort', () => canvas.remove());

  function shownOutlines(entity: Entity): Outline[] {
    const { view, world: worldInView } = arcade.display;
    if (!view || world !== worldInView) return [];
    const centre = interpolate(world, entity, world.status === 'playing' ? session.alpha : 1);
    return outlinesOf(world, view, entity, centre);
  }

  function pick(event: PointerEvent): void {
    if (canvas.hidden || !(event.target as Element).matches('.screen')) return;
    event.stopPropagation();
    const { x, y } = viewport.fromPage({ x: event.clientX, y: event.clientY });
    let nearest = { entity: NO_ENTITY, distance: Infinity };
    for (const entity of world.entities.all) {
      for (const shape of shownOutlines(entity)) {
        const [dx, dy] = [Math.abs(x - shape.x), Math.abs(y - shape.y)];
        const isNear = Math.max(dx - shape.halfWidth, dy - shape.halfHeight) < PICK_MARGIN;
        const distance = Math.hypot(dx, dy);
        if (isNear && distance < nearest.distance) nearest = { entity, distance };
      }
    }
    if (nearest.entity !== NO_ENTITY) select(world.serialOf(nearest.entity));
  }
  addEventListener('pointerdown', pick, { capture: true, signal });

  function strokeOutlines(outlines: Outline[], colour: string): void {
    context.beginPath();
    for (const { x, y, halfWidth, halfHeight, corner } of outlines) {
      context.roundRect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight, corner);
    }
    // A dark edge keeps the line visible on light backgrounds as well as dark ones.
    for (const [style, width] of [['#000a', 4] as const, [colour, 2] as const]) {
      context.strokeStyle = style;
      context.lineWidth = (width * viewport.uprightSize.width) / playArea.clientWidth;
      context.stroke();
    }
  }

  /** Outlines every hitbox. One whose collision groups let it touch nothing is dashed and red. */
  function strokeAllHitboxes(): void {
    const [colliding, neverColliding]: Outline[][] = [[], []];
    for (const entity of world.entities.all.slice(0, MOST_OUTLINES)) {
      for (const one of shownOutlines(entity)) {
        const touchesNothing = one.shape && partners.kindsTouchedBy(entity, one.shape).length === 0;
        (touchesNothing ? neverColliding : colliding).push(one);
      }
    }
    strokeOutlines(colliding, COLOURS.colliding);
    context.setLineDash([6, 5]);
    strokeOutlines(neverColliding, COLOURS.neverColliding);
    context.setLineDash([]);
  }

  return (isShowing, withHitboxes) => {
    canvas.hidden = !isShowing || playArea.hidden;
    if (canvas.hidden) return;
    canvas.width = playArea.clientWidth * devicePixelRatio;
    canvas.height = playArea.clientHeight * devicePixelRatio;
    const { width, height } = viewport.uprightSize;
    const origin = viewport.fromUpright({ x: 0, y: 0 });
    // The play area may be rotated on the screen, so the canvas is mapped to its coordinates.
    context.scale(canvas.width / width, canvas.height / height);
    context.rotate(-viewport.uprightAngle);
    context.translate(-origin.x, -origin.y);
    if (withHitboxes) strokeAllHitboxes();
    const entity = world.find(selection.id ?? 0);
    if (entity !== NO_ENTITY) strokeOutlines(shownOutlines(entity), COLOURS.selected);
  };
}

/** A hitbox in play-area coordinates: a box whose corners are rounded with the radius `corner`. */
interface Outline {
  /** Left out for an entity that has no shape, and is outlined as a point. */
  readonly shape?: Component;
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly corner: number;
}

/** The outlines of an entity's hitboxes, read from the same fields that collision uses. */
function outlinesOf(world: World, view: GameView, entity: Entity, centre: Point): Outline[] {
  const outlines: Outline[] = [];
  const add = (at: Point, shape?: Component, radius = 0, halfWidth = 0, halfHeight = 0): void => {
    const seen = view.project ? view.project(at) : { ...at, scale: 1 };
    if (!seen) return;
    const scaled = (size: number): number => Math.max(0, size) * seen.scale;
    const size = { halfWidth: scaled(halfWidth + radius), halfHeight: scaled(halfHeight + radius) };
    outlines.push({ shape, x: seen.x, y: seen.y, ...size, corner: scaled(radius) });
  };
  for (const shape of world.componentsOf(entity)) {
    if (shape === Collider) add(centre, shape, world.store(Collider).radius[entity]);
    if (!isShape(shape)) continue;
    const { offsetX, offsetY, offsetZ, radius, halfWidth, halfHeight } = world.store(shape);
    const at = {
      x: centre.x + offsetX[entity],
      y: centre.y + offsetY[entity],
      z: centre.z + offsetZ[entity],
    };
    add(at, shape, radius[entity], halfWidth[entity], halfHeight[entity]);
  }
  if (outlines.length === 0) add(centre);
  return outlines;
}

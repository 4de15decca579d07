import { Box, Collider } from '../../../components/index.ts';
import { NO_ENTITY, type Entity } from '../../../engine/world.ts';
import { interpolate } from '../../../view/motion.ts';
import { byId, el } from '../../../view/ui/dom.ts';
import type { PanelContext } from '../panel.ts';

/** An entity's hitbox in the play area. */
interface Outline {
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
  isBox: boolean;
}

export const MOST_OUTLINES = 1000;
/** How far outside a hitbox a click may fall, in units of the play area. */
const PICK_MARGIN = 30;

/** Draws hitboxes over the play area, and turns a click there into a selection. */
export function createOverlay(
  { session, view, signal }: PanelContext,
  select: (id: number) => void,
): { draw(isShowing: boolean, withHitboxes: boolean, selected: number): void } {
  const { world } = session.simulation;
  const { playArea } = session.presentation;
  const stage = byId('stage');
  const canvas = stage.appendChild(el('canvas', { class: 'hitboxes', hidden: true }));
  signal.addEventListener('abort', () => canvas.remove());

  function outlineOf(entity: Entity): Outline | undefined {
    const centre = interpolate(world, entity, world.status === 'playing' ? session.alpha : 1);
    const at = view.project ? view.project(centre) : { ...centre, scale: 1 };
    if (!at) return undefined;
    if (world.has(entity, Box)) {
      const box = world.store(Box);
      const [halfWidth, halfHeight] = [box.halfWidth[entity], box.halfHeight[entity]];
      return { x: at.x, y: at.y + box.offsetY[entity], halfWidth, halfHeight, isBox: true };
    }
    const radius = world.has(entity, Collider)
      ? world.store(Collider).radius[entity] * at.scale
      : 0;
    return { x: at.x, y: at.y, halfWidth: radius, halfHeight: radius, isBox: false };
  }

  function pick(event: PointerEvent): void {
    const target = event.target as Element;
    if (canvas.hidden || !target.matches('.screen')) return;
    event.stopPropagation();
    const area = stage.getBoundingClientRect();
    const x = ((event.clientX - area.left) * playArea.width) / area.width;
    const y = ((event.clientY - area.top) * playArea.height) / area.height;
    let nearest = { entity: NO_ENTITY, distance: Infinity };
    for (const entity of world.entities.all) {
      const outline = outlineOf(entity);
      if (!outline) continue;
      const [dx, dy] = [Math.abs(x - outline.x), Math.abs(y - outline.y)];
      const isNear = Math.max(dx - outline.halfWidth, dy - outline.halfHeight) < PICK_MARGIN;
      if (isNear && Math.hypot(dx, dy) < nearest.distance) {
        nearest = { entity, distance: Math.hypot(dx, dy) };
      }
    }
    if (nearest.entity !== NO_ENTITY) select(world.serialOf(nearest.entity));
  }
  addEventListener('pointerdown', pick, { capture: true, signal });

  function trace(pen: CanvasRenderingContext2D, entities: readonly Entity[], colour: string): void {
    pen.beginPath();
    for (const outline of entities.map(outlineOf)) {
      if (!outline) continue;
      const { x, y, halfWidth, halfHeight, isBox } = outline;
      const corner = isBox ? 0 : Math.abs(halfWidth);
      pen.roundRect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight, corner);
    }
    // A dark edge keeps the line visible on paper as well as in space.
    for (const [style, width] of [['#000a', 4] as const, [colour, 2] as const]) {
      pen.strokeStyle = style;
      pen.lineWidth = (width * playArea.width) / stage.clientWidth;
      pen.stroke();
    }
  }

  return {
    draw(isShowing, withHitboxes, selected) {
      canvas.hidden = !isShowing || stage.hidden;
      const pen = canvas.getContext('2d');
      if (canvas.hidden || !pen) return;
      canvas.width = stage.clientWidth * devicePixelRatio;
      canvas.height = stage.clientHeight * devicePixelRatio;
      pen.scale(canvas.width / playArea.width, canvas.height / playArea.height);
      if (withHitboxes) trace(pen, world.entities.all.slice(0, MOST_OUTLINES), '#4dffc3');
      const entity = world.find(selected);
      if (entity !== NO_ENTITY) trace(pen, [entity], '#ff4df0');
    },
  };
}

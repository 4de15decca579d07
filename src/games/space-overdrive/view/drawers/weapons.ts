import { Lifetime } from '#components/index';
import { Breaker } from '#components/overdrive';
import type { Entity, World } from '#engine';
import type { VortexRules } from '#systems/overdrive/evolutions/vortex';
import { isMotionReduced, ramp, type Point } from '#view';
import type { ByKind } from '#view/overdrive/enemy-views';
import { ahead, offset } from '#view/space-3d/painter';
import { CYAN, WHITE } from '#view/space-3d/palette';
import { MINT } from '../colours.ts';
import type { DrawContext, Drawer } from './context.ts';

// The weapons of perks and evolutions. They are made of cool light, so none can hide a threat.

const FLAME_COLOUR = 0x2f9dff;

const isResting = ({ world }: DrawContext, weapon: Entity): boolean =>
  world.tick < world.store(Breaker).readyAt[weapon];

/** Falls from 1 to 0 over the last third of a second of an entity's life. */
const lifeLeft = ({ world, tick }: DrawContext, entity: Entity): number =>
  ramp(world.store(Lifetime).endsAt[entity] - tick, 0, 20);

/** A black hole: spiral arms round a small dark middle. */
export function drawWhirl(context: DrawContext, at: Point, radius: number, alpha: number): void {
  const { models, painter, time } = context;
  const roll = -time * (isMotionReduced() ? 0.5 : 3);
  models.draw('whirl', at, { scale: radius, roll, alpha: 0.8 * alpha });
  models.draw('backing', offset(at, 0, 0, 0.2), { scale: 0.24 * radius * alpha });
  painter.flat('ring', offset(at, 0, 0, 0.25), 0.27 * radius, WHITE, alpha);
}

export const weaponDrawers: ByKind<Drawer> = {
  spark({ painter, time }, { id, at, velocity }) {
    painter.glow('flare', at, 0.9, WHITE, 1, id + time * 6);
    painter.streak(at, ahead(at, velocity, -5), 0.3, CYAN);
  },

  flame(context, { id, at, radius, alpha }, entity) {
    const { painter, time } = context;
    const left = lifeLeft(context, entity);
    const size = radius * (0.5 + 0.5 * left);
    painter.glow('fire', at, 1.3 * size, FLAME_COLOUR, 0.55 * left * alpha, id + time * 2);
    painter.glow('fire', at, 0.55 * size, 0xbff3ff, 0.5 * left * alpha, id - time * 3);
  },

  vortex(context, { at, radius, alpha }, entity) {
    const { world, painter, time } = context;
    const left = lifeLeft(context, entity) * alpha;
    drawWhirl(context, at, 1.5 * radius, left);
    const inward = (0.8 * time) % 1;
    const { pullRadius } = (world as World as World<VortexRules>).rules.vortex;
    const reach = pullRadius * (1 - 0.7 * inward);
    painter.flat('dashes', at, reach, MINT, left * Math.sin(Math.PI * inward), -time);
  },

  fence(context, { at, radius }, entity) {
    const { models, painter, time } = context;
    if (isResting(context, entity)) return void painter.flat('dashes', at, radius, CYAN, 0.8);
    const crackle = isMotionReduced() ? 0 : time;
    const scale = radius * (1 + 0.03 * Math.sin(9 * crackle));
    models.draw('fence', at, { scale, roll: -crackle });
  },

  scythe(context, { id, at, radius }, entity) {
    const { models, painter, time } = context;
    const roll = id + time * (isMotionReduced() ? 1 : 6);
    const alpha = isResting(context, entity) ? 0.3 : 0.9;
    models.draw('scythe', at, { scale: 0.75 * radius, roll, alpha });
    painter.glow('sight', at, 1.2 * radius, MINT, 0.4 * alpha, roll);
  },
};

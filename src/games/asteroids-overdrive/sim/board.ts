import { Position, type Entity, type Random } from '#engine';
import { randomCrossing, type CrossingSpec } from '#systems/board-crossing';
import { appear, PICTURE_MARGIN, type Body } from '#systems/overdrive/enemies';
import type { AsteroidsOverdriveWorld } from './rules.ts';

type MovingBody = Body & { readonly speed: number };

export function crossingSpec(world: AsteroidsOverdriveWorld, body: MovingBody): CrossingSpec {
  const halfSize = (body.reach ?? body.radius) + PICTURE_MARGIN;
  return { speed: body.speed, halfSize, approachTicks: world.rules.approachTicks };
}

/** A wave of one enemy, on a random path that keeps `cornerInset` pixels from the corners. */
export function singleCrossing(
  kind: string,
  body: MovingBody,
  { cornerInset }: { cornerInset: number },
): (world: AsteroidsOverdriveWorld, random: Random) => Entity {
  return (world, random) => {
    const spec = { ...crossingSpec(world, body), cornerInset };
    return appear(world, kind, randomCrossing(world.rules.board, random, spec));
  };
}

/** Whether a circle of this radius round the entity lies entirely on the board. */
export function isInside(world: AsteroidsOverdriveWorld, entity: Entity, radius: number): boolean {
  const { board } = world.rules;
  const { x, y } = world.store(Position);
  return (
    Math.abs(x[entity] - board.maxX / 2) <= board.maxX / 2 - radius &&
    Math.abs(y[entity] - board.maxY / 2) <= board.maxY / 2 - radius
  );
}

import { IN_PLAY, Position, type Entity, type World } from '#engine';
import type { Point } from './positions.ts';

/** The player in play who is nearest to an entity, in x and y. A tie goes by the tick. */
export function nearestPlayer(world: World, entity: Entity): Entity {
  const players = world.query(IN_PLAY);
  if (players.length < 2) return players[0] ?? world.player;
  const { x, y } = world.store(Position);
  const [first, second] = players.map((player) => {
    const [dx, dy] = [x[player] - x[entity], y[player] - y[entity]];
    return dx * dx + dy * dy;
  });
  return players[first === second ? world.tick % 2 : Number(second < first)];
}

/** The point half-way between the players, or where the only one is. */
export function midpointOfPlayers(world: World): Point {
  const { x, y } = world.store(Position);
  const [first, second = first] = world.players;
  return { x: (x[first] + x[second]) / 2, y: (y[first] + y[second]) / 2 };
}

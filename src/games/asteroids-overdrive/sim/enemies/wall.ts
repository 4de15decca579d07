import { Group, Passing } from '#components/index';
import { Announced, RectangleShape, Threat } from '#components/overdrive';
import { perSecond, seconds } from '#engine';
import { crossing, Edge, spanOf } from '#systems/board-crossing';
import { appear } from '#systems/overdrive/enemies';
import { sendGem } from '../pickups.ts';
import type { AsteroidsEnemy, AsteroidsWave } from '../rules.ts';

const HALF_THICKNESS = 17;
const GAP_WIDTH = 190;
/** Walls are slow, and their gap is near the middle, so the rocket can reach the gap from anywhere. */
const CROSSING = { speed: perSecond(190), halfSize: 24, approachTicks: seconds(1) };
const MOST_GAP_OFFSET = 230;
const GEM_OFFSET = 40;

export const wall: AsteroidsEnemy = {
  kinds: {
    wall(world, entity) {
      world.attach(entity, Threat);
      world.attach(entity, Announced);
      world.attach(entity, Passing, { margin: CROSSING.halfSize });
      // The size of a wall that is spawned by hand. `walls` sets its own.
      const size = { halfWidth: HALF_THICKNESS, halfHeight: GAP_WIDTH };
      world.attach(entity, RectangleShape, { ...size, group: Group.hazard });
    },
  },
};

/** A wall right across the board, from each of these edges in turn, with gems in its gap. */
export function walls(...edges: (keyof typeof Edge)[]): AsteroidsWave {
  return (world, random, callIndex) => {
    const { board } = world.rules;
    const edge = Edge[edges[callIndex % edges.length]];
    const span = spanOf(board, edge);
    const gapCentre = span / 2 + random.between(-MOST_GAP_OFFSET, MOST_GAP_OFFSET);
    const { halfWidth, halfHeight } = world.store(RectangleShape);
    const [along, across] = edge < Edge.top ? [halfHeight, halfWidth] : [halfWidth, halfHeight];
    for (const [from, to] of [
      [0, gapCentre - GAP_WIDTH / 2],
      [gapCentre + GAP_WIDTH / 2, span],
    ]) {
      const middle = (from + to) / 2;
      const piece = appear(world, 'wall', crossing(board, edge, middle, middle, CROSSING));
      along[piece] = (to - from) / 2;
      across[piece] = HALF_THICKNESS;
    }
    for (const at of [gapCentre - GEM_OFFSET, gapCentre + GEM_OFFSET])
      sendGem(world, crossing(board, edge, at, at, CROSSING));
  };
}

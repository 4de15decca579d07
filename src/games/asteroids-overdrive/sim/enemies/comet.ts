import { perSecond, seconds } from '#engine';
import { crossing, spanOf } from '#systems/board-crossing';
import { appear, passingThreat } from '#systems/overdrive/enemies';
import type { AsteroidsEnemy, AsteroidsWave } from '../rules.ts';

const BODY = { radius: 22, loot: 6 };
/** A comet is too fast to dodge on sight, so its lane is shown for all of `approachTicks`. */
const CROSSING = { speed: perSecond(960), halfSize: 26, approachTicks: seconds(1.1) };
const CORNER_INSET = 40;
const LANE_GAP = 190;

export const comet: AsteroidsEnemy = { kinds: { comet: passingThreat(BODY) } };

/** Comets in lanes side by side. */
export function comets(count: number): AsteroidsWave {
  return (world, random) => {
    const { board } = world.rules;
    const edge = random.below(4);
    const last = spanOf(board, edge) - CORNER_INSET - (count - 1) * LANE_GAP;
    const [entry, exit] = [random.between(CORNER_INSET, last), random.between(CORNER_INSET, last)];
    for (let offset = 0; offset < count * LANE_GAP; offset += LANE_GAP) {
      appear(world, 'comet', crossing(board, edge, entry + offset, exit + offset, CROSSING));
    }
  };
}

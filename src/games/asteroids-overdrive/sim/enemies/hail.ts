import { perSecond, sinTurns } from '#engine';
import { crossing, Edge, spanOf } from '#systems/board-crossing';
import { passingThreat } from '#systems/overdrive/enemies';
import { crossingSpec } from '../board.ts';
import { sendGem } from '../pickups.ts';
import type { AsteroidsEnemy, AsteroidsWave } from '../rules.ts';

const BODY = { radius: 11, loot: 1, speed: perSecond(380) };
/** A lane with no stones winds through the storm, up to `amplitude` pixels from the middle. */
const LANE = { width: 190, amplitude: 170, stonesPerCycle: 70, stonesPerGem: 5 };

export const hail: AsteroidsEnemy = { kinds: { hail: passingThreat(BODY) } };

/** Sends one stone of a storm, so its cue repeats many times a second. Gems mark the clear lane. */
export function storm(from: keyof typeof Edge): AsteroidsWave {
  return (world, random, callIndex) => {
    const { board } = world.rules;
    const span = spanOf(board, Edge[from]);
    const lane = span / 2 + LANE.amplitude * sinTurns(callIndex / LANE.stonesPerCycle);
    const offset = random.between(0, span - LANE.width);
    const at = offset < lane - LANE.width / 2 ? offset : offset + LANE.width;
    const spec = crossingSpec(world, BODY);
    const stone = world.spawn('hail', crossing(board, Edge[from], at, at, spec));
    if (callIndex === 0) world.emit('appeared', stone);
    if (callIndex % LANE.stonesPerGem === 0)
      sendGem(world, crossing(board, Edge[from], lane, lane, spec));
  };
}

import { seconds } from '#engine';
import type { JumpOverdriveWorld } from '../sim/rules.ts';

/** How long a new stage's name stands out. */
const LABEL_TICKS = seconds(3);

/**
 * Sets up the strip that holds the HUD, which in a tall window is above the play area. Returns a
 * function that refreshes the strip.
 */
export function mountHudStrip(strip: HTMLElement, world: JumpOverdriveWorld): () => void {
  let stageStart = { stage: 0, tick: 0 };
  return () => {
    const { tick, stats } = world;
    if (stats.stage !== stageStart.stage) stageStart = { stage: stats.stage, tick };
    strip.classList.toggle('settled', tick >= stageStart.tick + LABEL_TICKS);
  };
}

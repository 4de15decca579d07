import { checkReplay } from '../games/catalogue.ts';
import { pack, type Packed } from './packing.ts';
import type { Result } from './results.ts';

export interface Replays {
  readonly replay?: Packed;
  /** The ghost that a waiting run is racing. */
  readonly rival?: Packed;
}

/** One copy of a run, with all that is kept of it. */
export interface SavedRun extends Replays {
  readonly result: Result;
}

/** A run whose replays are text. Its replay, if sound, says how far it got where the result can't. */
export function packRun(result: Result, replay?: string, rival?: string): SavedRun {
  const ticks = result.ticks ?? ticksOf(replay);
  return {
    result: ticks === undefined ? result : { ...result, ticks },
    replay: replay === undefined ? undefined : pack(replay),
    rival: rival === undefined ? undefined : pack(rival),
  };
}

export function ticksOf(replay: string | undefined): number | undefined {
  try {
    return replay === undefined ? undefined : checkReplay(replay).ticks;
  } catch {
    return undefined;
  }
}

import { MAX_FILE_BYTES, refuseIfTooLarge, ReplayError } from '../engine/replay/format.ts';
import type { PlayableReplay } from '../engine/replay/parse.ts';
import { Playback } from '../engine/replay/playback.ts';
import { readReplay } from '../games/index.ts';
import { decodeText } from '../storage/decode-text.ts';
import { readStart, sizeOf } from './files.ts';

/** Reads a replay and plays it to its end, or throws a sentence that names the file. */
export function verifyFile(path: string): PlayableReplay {
  try {
    refuseIfTooLarge(sizeOf(path, 'replay'));
    // A pipe has no size to ask for, so the reading has a limit too.
    const bytes = readStart(path, 'replay', MAX_FILE_BYTES + 1);
    refuseIfTooLarge(bytes.length);
    const playable = readReplay(decodeText(bytes));
    new Playback(playable).playTo(Infinity);
    return playable;
  } catch (cause) {
    throw cause instanceof ReplayError ? new Error(`${path}: ${cause.message}`, { cause }) : cause;
  }
}

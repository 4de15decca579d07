import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { refuseIfTooLarge, ReplayError } from '../engine/replay/format.ts';

/** A replay's text, deflated. */
export type Packed = Uint8Array;

/** Deflate can swell a piece a thousandfold, and no more. */
const PIECE_BYTES = 4096;

/** Not by `CompressionStream`, as a page that is closing can't wait for anything. */
export function pack(text: string): Packed {
  // A copy, as the result is a window on a larger buffer, all of which would be stored.
  return deflateSync(strToU8(text)).slice();
}

/** Stops as soon as the text would be too large for a replay. */
export function unpack(packed: Packed): string {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((piece) => {
    refuseIfTooLarge((size += piece.length));
    pieces.push(piece);
  });
  try {
    for (let at = 0; at < packed.length; at += PIECE_BYTES) {
      inflate.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
    }
  } catch (error) {
    if (error instanceof ReplayError) throw error;
    throw new ReplayError("The replay is damaged: it can't be unpacked.");
  }
  const decoder = new TextDecoder();
  return pieces.map((piece) => decoder.decode(piece, { stream: true })).join('');
}

export function toBase64(packed: Packed): string {
  return btoa(strFromU8(packed, true));
}

export function fromBase64(text: string): Packed {
  try {
    return strToU8(atob(text), true);
  } catch {
    throw new ReplayError('The replay is damaged: it is not in base 64.');
  }
}

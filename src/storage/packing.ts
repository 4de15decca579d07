import { deflateSync, Inflate, inflateSync, strFromU8, strToU8 } from 'fflate';
import { MAX_FILE_BYTES, refuseIfTooLarge, ReplayError } from '#engine';

/** A replay's text, deflated. */
export type Packed = Uint8Array;

/** Deflated data expands at most 1,032 times, so a piece of this size can't exceed a replay's limit. */
const PIECE_BYTES = Math.floor(MAX_FILE_BYTES / 1032);
/** One buffer for all unpacking, as allocating it is slow. Only the part in use takes memory. */
let sharedBuffer: Uint8Array<ArrayBuffer> | undefined;

/** Synchronous, unlike `CompressionStream`, because a page that is closing can't wait. */
export function pack(text: string): Packed {
  // Copied, because the result is a view of a larger buffer, all of which would be stored.
  return deflateSync(strToU8(text)).slice();
}

export function unpack(packed: Packed): string {
  const out = (sharedBuffer ??= new Uint8Array(MAX_FILE_BYTES));
  try {
    const isOnePiece = packed.length <= PIECE_BYTES;
    return strFromU8(isOnePiece ? inflateSync(packed, { out }) : inflateInPieces(packed, out));
  } catch (error) {
    if (error instanceof ReplayError) throw error;
    throw new ReplayError("The replay is damaged: it can't be unpacked.");
  }
}

/** Stops as soon as the text would be too large for a replay. */
function inflateInPieces(packed: Packed, out: Uint8Array): Uint8Array {
  let size = 0;
  const inflate = new Inflate((piece) => {
    refuseIfTooLarge(size + piece.length);
    out.set(piece, size);
    size += piece.length;
  });
  for (let at = 0; at < packed.length; at += PIECE_BYTES) {
    inflate.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  }
  return out.subarray(0, size);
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

import { closeSync, openSync, readSync, writeFileSync } from 'node:fs';
import { decodeText } from '#storage/decode-text';

const problems: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of the path is a file',
  EACCES: 'permission is denied',
};

export function explain(action: string, cause: unknown): Error {
  const { code = 'unknown error' } = cause as NodeJS.ErrnoException;
  return new Error(`Could not ${action}: ${problems[code] ?? code}.`, { cause });
}

/** Reads a text file. `what` is what an error calls the file, such as "replay". */
export function readText(path: string, what: string, maxBytes: number): string {
  // A pipe has no known size, so one byte more than the limit is read to detect a large file.
  const bytes = readStart(path, what, maxBytes + 1);
  if (bytes.length <= maxBytes) return decodeText(bytes);
  throw new Error(`${path}: The file is too large: the limit is ${maxBytes / 2 ** 20} MB.`);
}

/** The first `limit` bytes of a file, or all of a shorter one. */
function readStart(path: string, what: string, limit: number): Uint8Array {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const bytes = Buffer.allocUnsafe(limit);
    let length = 0;
    for (let read = -1; read !== 0 && length < limit; length += read) {
      read = readSync(file, bytes, length, limit - length, null);
    }
    return bytes.subarray(0, length);
  } catch (cause) {
    throw explain(`read the ${what} "${path}"`, cause);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

export function writeText(path: string, what: string, text: string): void {
  try {
    writeFileSync(path, text);
  } catch (cause) {
    throw explain(`write the ${what} "${path}"`, cause);
  }
}

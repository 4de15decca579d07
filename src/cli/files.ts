import { readFileSync, writeFileSync } from 'node:fs';
import { decodeText } from '../storage/decode-text.ts';

const problems: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

function explain(action: string, cause: unknown): Error {
  const { code = 'unknown error' } = cause as NodeJS.ErrnoException;
  return new Error(`Could not ${action}: ${problems[code] ?? code}.`, { cause });
}

/** `what` names the file's purpose in an error. */
export function readText(path: string, what: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (cause) {
    throw explain(`read the ${what} "${path}"`, cause);
  }
}

export function writeText(path: string, what: string, text: string): void {
  try {
    writeFileSync(path, text);
  } catch (cause) {
    throw explain(`write the ${what} "${path}"`, cause);
  }
}

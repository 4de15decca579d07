import { cpSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { explain, readText } from './files.ts';

/** Lists the files that `build` wrote, one to a line, so that the next build removes only those. */
const FILE_LIST = '.liftoff-arcade-files';
const MAX_LIST_BYTES = 16 * 1024 * 1024;

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(join(folder, name), { throwIfNoEntry: false })?.isFile(),
  );

/** Whether the path is free for a new folder's files. Throws if it is a file. */
export function isEmptyFolder(path: string): boolean {
  if (!existsSync(path)) return true;
  if (!statSync(path).isDirectory()) throw new Error(`"${path}" is a file: name a folder.`);
  return readdirSync(path).length === 0;
}

export function refuseForeignFolder(folder: string): void {
  if (isEmptyFolder(folder) || existsSync(join(folder, FILE_LIST))) return;
  throw new Error(
    `The folder "${folder}" holds files that no build made: name an empty or a new one with --out.`,
  );
}

/** Puts the site in `built` in place of the last one in `folder`. Anything else in there stays. */
export function replaceSite(folder: string, built: string): void {
  const list = join(folder, FILE_LIST);
  const listed = existsSync(list) ? readText(list, 'file list', MAX_LIST_BYTES).split(/\r?\n/) : [];
  // Only what is found in the folder is removed, whatever the list says.
  const found = existsSync(folder) ? filesIn(folder) : [];
  const files = filesIn(built);
  const foreign = found.find((name) => files.includes(name) && !listed.includes(name));
  if (foreign) {
    throw new Error(`The build would overwrite "${join(folder, foreign)}", which it didn't make.`);
  }
  writeFileSync(join(built, FILE_LIST), files.join('\n'));
  try {
    for (const name of found.filter((one) => listed.includes(one))) rmSync(join(folder, name));
    for (const name of [FILE_LIST, ...files]) cpSync(join(built, name), join(folder, name));
  } catch (cause) {
    throw explain(`write the site to "${folder}"`, cause);
  }
}

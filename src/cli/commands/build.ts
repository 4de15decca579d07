import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, normalize } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { messageOf } from '#engine';
import type { Command } from '../command.ts';
import { loadGame } from '../custom-game.ts';
import { printLine } from '../print.ts';
import { describeSite, refusePublicFolder, requireModule, setUpVite } from '../project.ts';
import { refuseForeignFolder, replaceSite } from '../site-folder.ts';

export const build: Command = {
  name: 'build',
  operands: 'MODULE',
  maxPositionals: 1,
  summary: 'Make a static site of your game, which runs from any folder of any host.',
  flags: { out: { value: 'DIR', help: 'The folder to write (default dist)' } },
  async run({ values, positionals }) {
    const path = requireModule(positionals, 'build');
    // The file system and `join` disagree about `typo/..`, unless it is shortened first.
    const out = normalize(values.get('out') ?? 'dist');
    refusePublicFolder(out, path);
    refuseForeignFolder(out);
    const site = await describeSite(path, await loadGame(path));
    // Vite would make a development build if a test runner or a shell had set another value.
    process.env.NODE_ENV = 'production';
    const { vite, config } = await setUpVite(path, site);
    // The site is made elsewhere first, so that a failed build leaves the last one as it was.
    const outDir = mkdtempSync(join(tmpdir(), 'liftoff-build-'));
    try {
      await vite.build({ ...config, logLevel: 'silent', build: { outDir } }).catch(explain);
      replaceSite(out, outDir);
    } finally {
      rmSync(outDir, { recursive: true, force: true });
    }
    printLine(`${site.title} is built. Upload all that is in "${out}" to any static host.`);
  },
};

interface BuildError {
  readonly message: string;
  readonly loc?: { readonly file?: string; readonly line: number };
  readonly id?: string;
}

/** Vite's report is many lines long. This gives its first error as one sentence. */
function explain(cause: { errors?: BuildError[] }): never {
  const { message = messageOf(cause), loc, id } = cause.errors?.[0] ?? {};
  const [line] = stripVTControlCharacters(message).trim().split('\n');
  const reason = line.replace(/^\[[\w:-]+\] |\.$/g, '');
  const place = loc ? ` See ${loc.file ?? id}:${loc.line}.` : '';
  throw new Error(`Cannot build the site. ${reason}.${place}`, { cause });
}

import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copySource } from '../support/files.ts';
import { scratchFolder } from '../tools/scratch.ts';

const copy = scratchFolder();

function succeed(command) {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: copy,
    shell: true,
    encoding: 'utf8',
  });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

test('a game goes with its folder, its assets and its line, and the rest still build', () => {
  copySource(copy);
  // The Overdrive games share the most with the first three, and Home is built round the last.
  const removed = ['asteroids', 'jump', 'space', 'voyage'];
  const list = join(copy, 'src/games/list.ts');
  for (const id of removed) {
    for (const folder of ['src/games', 'assets'])
      rmSync(join(copy, folder, id), { recursive: true });
    writeFileSync(list, readFileSync(list, 'utf8').replace(new RegExp(`.*/${id}/sim/.*\n`), ''));
  }
  succeed('npm run build');
  const script =
    "import('./dist/lib/src/index.js').then((arcade) => console.log(arcade.gameIds.join()))";
  const ids = succeed(`node -e "${script}"`).trim().split(',');
  expect(ids).toContain('space-overdrive');
  expect(ids.filter((id) => removed.includes(id))).toEqual([]);
  expect(readdirSync(join(copy, 'dist/site'))).toContain('index.html');
}, 300_000);

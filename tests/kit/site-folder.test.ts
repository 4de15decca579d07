import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { refuseForeignFolder, replaceSite } from '#cli/site-folder';
import { writeFiles } from '../support/files.ts';
import { scratchFolder } from '../tools/scratch.ts';

const scratch = scratchFolder();

function folderWith(files) {
  const folder = mkdtempSync(join(scratch, 'folder-'));
  writeFiles(folder, files);
  return folder;
}

test("a second build replaces the first one's files, and no others", () => {
  const out = join(scratch, 'new/site');
  refuseForeignFolder(out);
  replaceSite(out, folderWith({ 'index.html': 'one', 'assets/old.js': '' }));
  writeFiles(out, { CNAME: 'example.org', 'assets/mine.png': '', '.git/HEAD': '' });
  refuseForeignFolder(out);
  replaceSite(out, folderWith({ 'index.html': 'two', 'assets/new.js': '' }));
  const names = ['CNAME', 'assets/mine.png', '.git/HEAD', 'assets/new.js', 'assets/old.js'];
  expect(names.map((name) => existsSync(join(out, name)))).toEqual([true, true, true, true, false]);
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toBe('two');
});

test('nothing is overwritten in a folder that no build has listed', () => {
  const out = folderWith({ 'index.html': 'mine' });
  expect(() => replaceSite(out, folderWith({ 'index.html': '' }))).toThrow('would overwrite');
});

test('a file that was put there by hand is not overwritten, and the last site stays whole', () => {
  const out = folderWith({});
  replaceSite(out, folderWith({ 'index.html': 'one' }));
  writeFiles(out, { 'robots.txt': 'mine' });
  const next = folderWith({ 'index.html': 'two', 'robots.txt': 'built' });
  expect(() => replaceSite(out, next)).toThrow(/would overwrite ".*robots.txt"/);
  expect(['index.html', 'robots.txt'].map((name) => readFileSync(join(out, name), 'utf8'))).toEqual(
    ['one', 'mine'],
  );
});

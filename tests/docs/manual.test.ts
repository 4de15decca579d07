import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '#cli/package-info';
import { definitions } from '#games/index';
import { isAnyFollowed } from './guide.ts';

const read = (path) => readFileSync(join(packageRoot, path), 'utf8');
const pages = readdirSync(join(packageRoot, 'docs'), { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name))
  .concat('README.md', 'CHANGELOG.md');

const anchorsOf = (page) =>
  read(page)
    .match(/(?<=^#+ ).*/gm)
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

test.each(pages)('every link and script that %s names is there', (page) => {
  const isBroken = (link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return (
      !existsSync(join(packageRoot, target)) || (anchor && !anchorsOf(target).includes(anchor))
    );
  };
  expect((read(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? []).filter(isBroken)).toEqual([]);
  const { scripts } = JSON.parse(read('package.json'));
  const named = read(page).match(/(?<=npm run (--silent )?)\w[\w:-]*/g) ?? [];
  expect(named.filter((name) => !scripts[name])).toEqual([]);
});

test.each(pages)('each row of a table in %s has as many cells as its head', (page) => {
  const cellsIn = (row) => row.match(/(?<!\\)\|/g).length;
  const tables = (read(page).match(/(^\|.*\n)+/gm) ?? []).map((table) => table.trim().split('\n'));
  const uneven = tables.flatMap(([head, ...rows]) =>
    rows.filter((row) => cellsIn(row) !== cellsIn(head)),
  );
  expect(uneven).toEqual([]);
});

test.skipIf(isAnyFollowed())("the API's page names every event and stat of the games", () => {
  const page = read('docs/reference/api.md');
  const names = definitions.flatMap(({ events, stats }) => [...events, ...Object.keys(stats)]);
  expect([...new Set(names)].filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

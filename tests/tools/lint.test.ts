import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { runNode } from '../cli/processes.ts';
import { writeFiles } from '../support/files.ts';
import { scratchFolder } from './scratch.ts';

const value = (expression) => `export const value = ${expression};`;
const shared = ['src/engine', 'src/components', 'systems'];
const simulation = [...shared, 'src/games/jump/sim'];
const chain = [...shared, 'src/view', 'src/app', 'scenes', 'src/start'];
const services = ['src/input', 'src/storage', 'src/profiler'];
const importing = (from, to) => [from, `import '${from.replace(/\w+/g, '..')}/${to}/thing.ts';`];
const inexact =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh pow exp expm1 log log2 log10 log1p hypot cbrt';

const againstLayers = [
  ...chain.flatMap((low, index) => chain.slice(index + 1).map((high) => importing(low, high))),
  ...simulation.flatMap((folder) => services.map((service) => importing(folder, service))),
  ...simulation.map((folder) => [folder, "import 'phaser';"]),
  importing('src/storage', 'src/view'),
  importing('src/cli', 'src/view'),
  importing('src/cli', 'scenes'),
  importing('src/view', 'tests'),
  ['src/games/jump/view', "import '#games/jump/sim/rules';"],
  ['src/games/jump/sim', "import '#engine/world';"],
  ['src/games/space/view', "import '#view/sprites';"],
  ['src/games/asteroids/view', "import '../../../view/sprites.ts';"],
  ['src/games/jump/view', "import '#assets/platformer/thing.svg';"],
  ['src/games/jump/sim', "import 'liftoff-arcade/view';"],
  ['systems', "import '#view/thing';"],
  ['src/games/space/sim', "import '#games/jump/sim/thing';"],
  ['src/games/space/view', "import '#assets/jump/thing.svg';"],
  ['src/view', "import '#assets/jump/thing.svg';"],
  ['scenes', "import '#games/index';"],
  ['src/app', "import '#games/jump/manifest';"],
  ['src/cli', "import 'phaser';"],
  ['systems', "import 'node:fs';"],
  ['systems', "import 'fs';"],
  ['systems', "import '../src/index.ts';"],
  ['systems', "import '../src/main.ts';"],
  ['systems', "import '/src/view/thing.ts';"],
  ['systems', "export * from '../src/view/thing.ts';"],
  ['systems', "export type { Thing } from '../src/view/thing.ts';"],
  ['systems', "export type Thing = import('phaser').Scene;"],
  ['systems', value("import('../scenes/thing.ts')")],
  ['systems', value("import(['pha', 'ser'].join(''))")],
];

const nondeterministic = [
  ...simulation.map((folder) => [folder, value('Math.random()')]),
  ...[
    ...inexact.split(' ').map((name) => `Math.${name}(1)`),
    'Date.now()',
    'new Date()',
    'performance.now()',
    'setTimeout(() => 1)',
    'requestAnimationFrame(() => 1)',
    'crypto.randomUUID()',
    'document.title',
    'window.innerWidth',
    'process.hrtime()',
    'globalThis.Math.random()',
    'import.meta.env',
    "Math['sin'](1)",
    "'a'.localeCompare('b')",
    '2 ** 0.5',
  ].map((expression) => ['systems', value(expression)]),
  ['systems', 'export let size = 2; size **= 2;'],
  ['systems', 'export const { sin } = Math;'],
];

const clean = [
  ...chain.flatMap((high, index) => chain.slice(0, index).map((low) => importing(high, low))),
  ...services.flatMap((service) => [
    importing(service, 'src/engine'),
    importing('scenes', service),
  ]),
  ...shared.map((low) => importing('src/games/swarm/sim', low)),
  ['src/games/jump/sim', "import 'liftoff-arcade/systems';"],
  ['src/games/jump/view', "import 'liftoff-arcade/assets/platformer/thing.svg';"],
  ['src/games/jump/view', "import '#games/jump/sim/thing';"],
  ['src/games/jump/view', "import '#assets/jump/thing.svg';"],
  ['src/engine', "import 'bitecs';"],
  ['src/view', "import 'phaser';"],
  ['src/cli', "import 'node:fs';"],
  ['src/view', value('Math.sin(Date.now()) ** Math.random()')],
  ['systems', value('Math.floor(Math.sqrt(2) * Math.PI) + Math.imul(3, 4)')],
  ['systems', value('new Float64Array([1, 2] as const)')],
  ['systems', 'export const table: Partial<Record<string, number>> = {};'],
  ['systems', 'export const half = (window: number): number => window / 2;'],
];

const cases = [
  ...againstLayers.map(([folder, code]) => ({ folder, code, rules: ['arcade(layers)'] })),
  ...nondeterministic.map(([folder, code]) => ({ folder, code, rules: ['arcade(deterministic)'] })),
  ...clean.map(([folder, code]) => ({ folder, code, rules: [] })),
].map((entry, index) => ({ ...entry, file: `${entry.folder}/case-${index}.ts` }));

const project = scratchFolder();
const lint = (files) =>
  runNode(['node_modules/oxlint/bin/oxlint', '-f', 'json', ...files], project);
let diagnostics;

beforeAll(() => {
  for (const path of [
    '.oxlintrc.json',
    'package.json',
    'tsconfig.json',
    'tools/lint',
    'tools/subpaths.mjs',
  ]) {
    cpSync(path, join(project, path), { recursive: true });
  }
  symlinkSync(join(process.cwd(), 'node_modules'), join(project, 'node_modules'), 'junction');
  writeFiles(project, Object.fromEntries(cases.map(({ file, code }) => [file, code])));
  ({ diagnostics } = JSON.parse(lint(cases.map(({ file }) => file)).stdout));
});

test.each(cases)('$folder: $code breaks $rules', ({ file, rules }) => {
  const found = diagnostics.filter(({ filename }) => filename === file);
  expect(found.map(({ code }) => code)).toEqual(rules);
});

test('one offence fails the linter, and clean files pass', () => {
  for (const rule of ['arcade(layers)', 'arcade(deterministic)']) {
    expect(lint([cases.find(({ rules }) => rules.includes(rule)).file]).status).toBe(1);
  }
  const cleanFiles = cases.filter(({ rules }) => rules.length === 0).map(({ file }) => file);
  expect(lint(cleanFiles).status).toBe(0);
});

test.each(['import', 'import type'])('a cycle by %s is refused', (keyword) => {
  const half = (own, other) =>
    `${keyword} { ${other} } from './${other}.ts';\nexport class ${own} { declare other: ${other} }`;
  const files = { 'src/app/Hen.ts': half('Hen', 'Egg'), 'src/app/Egg.ts': half('Egg', 'Hen') };
  writeFiles(project, files);
  const { status, stdout } = lint(Object.keys(files));
  expect([status, JSON.parse(stdout).diagnostics[0].code]).toEqual([1, 'import(no-cycle)']);
});

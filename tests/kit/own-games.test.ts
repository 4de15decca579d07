import { expect, test } from 'vitest';
import { definitions } from '#games/index';
import { runNode } from '../cli/processes.ts';

const check = (...args) => runNode(['--import', 'tsx', 'src/cli/main.ts', 'check', ...args]);

test.each([
  ...definitions.map(({ id, rulesVersion }) => [id, '--rules-version', String(rulesVersion)]),
  ['voyage', '--twist', 'roulette', '--ticks', '1200'],
  ['src/games/space/manifest.ts', '--ticks', '200'],
  ['starter/game/manifest.ts'],
])('check passes: %s %s %s', { timeout: 600_000 }, (...args) => {
  expect(check(...args)).toMatchObject({ status: 0, stdout: expect.stringContaining(': OK.') });
});

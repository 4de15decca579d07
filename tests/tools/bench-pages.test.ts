import { expect, test } from 'vitest';
import { bundleScript } from '#tools/support/bundle';

test("the drawing benchmark's page, which imports parts of Phaser, can be bundled", async () => {
  expect(await bundleScript('tools/bench/draw-page.ts', 'bench')).toContain('drew nothing');
});

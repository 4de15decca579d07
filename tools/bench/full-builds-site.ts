// The three Overdrive games with full builds. An edited run has no replay, so the rules give them.
import asteroids from '#games/asteroids-overdrive/manifest';
import jump from '#games/jump-overdrive/manifest';
import space from '#games/space-overdrive/manifest';
import { startArcade } from '#public/site';
import { ARCADE_STORAGE } from '#storage/local-store';
import type { Manifest } from '#view/manifest';
import { withFullBuilds } from './full-builds.ts';

const games = [asteroids, jump, space].map(({ rules, ...manifest }): Manifest => ({
  ...manifest,
  rules: { ...rules, load: async (later) => (await rules.load(later)).map(withFullBuilds) },
}));

startArcade({ games, storageName: ARCADE_STORAGE });

import { defineScratch, type Entity } from '#engine';
import { stageIdAt } from '#systems/overdrive/stage-deck';
import { isCrowded } from '#systems/overdrive/stages';
import { definePerEntitySystem } from '#systems/per-entity';
import { Arena, Builder } from '../components.ts';
import type { JumpOverdriveWorld } from '../rules.ts';
import { layOut, type Row } from '../tower/layout.ts';
import { isBossAhead } from './arena.ts';

/** Caps a stage number that an edit in the workbench has set. */
const LAST_STAGE = 1e6;

/** Caches a stage's chunks as rows, which are slow to deal and lay out, and are needed for every row. */
const StageCache = defineScratch(() => ({ stage: NaN, id: '', chunks: [] as (readonly Row[])[] }));

/** Builds the tower a row at a time, just ahead of the camera, from the seed alone. */
export const building = definePerEntitySystem<JumpOverdriveWorld>({
  name: 'building',
  query: [Builder],
  setup(world) {
    const groundY = world.rules.view.height - world.rules.platform.height / 2;
    const builder = world.spawnBookkeeping('builder', Builder, { baseY: groundY, nextY: groundY });
    buildRows(world, builder);
  },
  runFor(world, builder) {
    const { stage, nextY } = world.store(Builder);
    const began = world.events.of('stageBegan').at(-1);
    const bottom = world.stats.cameraY + world.rules.view.height;
    // Only an edit begins a stage that is not being built, or leaves the builder behind.
    const wanted = began ? Math.min(began.amount, LAST_STAGE) : stage[builder];
    if (wanted !== stage[builder] || nextY[builder] > bottom) {
      // The next row is at most a gap above the last platform, so this leaves no hole.
      const allGaps = Object.values(world.rules.stages).flatMap(({ gaps }) => gaps);
      const baseY = Math.min(nextY[builder] + Math.max(...allGaps), bottom);
      world.attach(builder, Builder, { stage: wanted, baseY, nextY: baseY });
      world.detach(builder, Arena);
    }
    buildRows(world, builder);
  },
});

/** The rows of a stage's chunk, from the bottom up, or none if the stage has no more chunks. */
function chunkAt(world: JumpOverdriveWorld, stage: number, slot: number): readonly Row[] {
  const { rules } = world;
  const cache = world.resource(StageCache);
  // A restored snapshot may have taken another way at a fork, and so have another stage here.
  const id = stageIdAt(world, stage);
  if (cache.stage !== stage || cache.id !== id) {
    const chunks = rules.dealChunks(world, stage).map((placement) => layOut(rules, placement));
    Object.assign(cache, { stage, id, chunks });
  }
  return cache.chunks.at(slot) ?? [];
}

function buildRows(world: JumpOverdriveWorld, builder: Entity): void {
  const { stage, slot, row, baseY, nextY } = world.store(Builder);
  const buildUpToY = world.stats.cameraY - world.rules.buildAheadPixels;
  while (nextY[builder] >= buildUpToY && !isBossAhead(world) && !isCrowded(world)) {
    const rows = chunkAt(world, stage[builder], slot[builder]);
    nextY[builder] = baseY[builder] - rows[row[builder]].rise;
    if (nextY[builder] < buildUpToY) return;
    rows[row[builder]].build(world, nextY[builder]);
    if (++row[builder] < rows.length) continue;
    [baseY[builder], row[builder]] = [nextY[builder], 0];
    if (chunkAt(world, stage[builder], ++slot[builder]).length > 0) continue;
    [stage[builder], slot[builder]] = [stage[builder] + 1, 0];
  }
}

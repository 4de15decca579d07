import { Score } from '#components/index';
import { Tower } from '#components/platformer';
import { codeOf, Random, stringOf, type Entity, type System, type World } from '#engine';
import { definePerEntitySystem } from './per-entity.ts';
import { cameraY } from './platformer/camera.ts';

interface TowerRules {
  readonly view: { readonly height: number };
  readonly rowGap: number;
  /** A row is made once its top is within this distance above the view. */
  readonly buildAheadPixels: number;
  /** In rising order of `fromScore`. */
  readonly kindWeightsByScore: readonly { fromScore: number; weights: Record<string, number> }[];
}

interface Settings<W> {
  /** The kind that never fills neighbouring rows. It gives no bounce, so two would block the way. */
  readonly neverTwice: string;
  /** Makes a row's entities, taking every random number from `random`. */
  readonly spawnRow: (world: W, kind: string, top: number, random: Random) => void;
}

/** Builds the tower a row at a time, just ahead of the camera. */
export function platformGeneration<W extends World<TowerRules>>(settings: Settings<W>): System<W> {
  function buildRows(world: W, tower: Entity): void {
    const { view, rowGap, buildAheadPixels } = world.rules;
    const { nextRow, lastKind } = world.store(Tower);
    const viewTop = cameraY(world);
    // After an edit has moved the camera far, the rows that it skipped are never seen.
    nextRow[tower] = Math.max(nextRow[tower], Math.ceil(-viewTop / rowGap));
    for (; view.height - nextRow[tower] * rowGap >= viewTop - buildAheadPixels; nextRow[tower]++) {
      // A stream for each row makes the layout depend on the seed and the row alone.
      const random = new Random(world.seed, `row ${nextRow[tower]}`);
      const kind = pickKind(world, stringOf(lastKind[tower]), random);
      settings.spawnRow(world, kind, view.height - nextRow[tower] * rowGap, random);
      lastKind[tower] = codeOf(kind);
    }
  }

  function pickKind(world: W, lastKind: string, random: Random): string {
    const { neverTwice } = settings;
    const bands = world.rules.kindWeightsByScore;
    const score = world.store(Score).points[world.player];
    const { weights } = bands.findLast(({ fromScore }) => score >= fromScore) ?? bands[0];
    // Both picks are always made, so the row's later random numbers don't depend on the score.
    const kind = random.pick(weights);
    const otherKind = random.pick({ ...weights, [neverTwice]: 0 });
    return kind === neverTwice && lastKind === neverTwice ? otherKind : kind;
  }

  return definePerEntitySystem<W>({
    name: 'platform-generation',
    query: [Tower],
    setup: (world) => buildRows(world, world.spawnBookkeeping('tower', Tower)),
    runFor: buildRows,
  });
}

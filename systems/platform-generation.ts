import type { JumpWorld } from '../src/components/jump.ts';
import { Random } from '../src/engine/random.ts';
import { defineResource } from '../src/engine/resource.ts';
import { defineSystem, type System } from '../src/engine/system.ts';

export interface TowerSettings<Kind extends string> {
  readonly viewHeight: number;
  readonly rowGap: number;
  /** A row is made once its top is within this distance above the view. */
  readonly lead: number;
  /** In rising order of `fromScore`. */
  readonly bands: readonly { fromScore: number; weights: Readonly<Record<Kind, number>> }[];
  /** The kind that gives no bounce. Two in a row would leave a gap too high to jump. */
  readonly neverTwice: Kind;
  /** Makes a row's entities, taking every draw from `random`. */
  readonly spawnRow: (world: JumpWorld, kind: Kind, top: number, random: Random) => void;
}

const Tower = defineResource('Tower', () => ({ nextRow: 1, lastKind: '' }));

/** Builds the tower a row at a time, just ahead of the camera. */
export function platformGeneration<Kind extends string>(
  settings: TowerSettings<Kind>,
): System<JumpWorld> {
  return defineSystem({
    name: 'platform-generation',
    run: (world: JumpWorld) => buildRows(world, settings),
  });
}

export function buildRows<Kind extends string>(
  world: JumpWorld,
  settings: TowerSettings<Kind>,
): void {
  const { viewHeight, rowGap, lead } = settings;
  const tower = world.resource(Tower);
  const { cameraY } = world.stats;
  // After an edit has moved the camera far, the rows that it skipped are never seen.
  tower.nextRow = Math.max(tower.nextRow, Math.ceil(-cameraY / rowGap));
  for (; viewHeight - tower.nextRow * rowGap >= cameraY - lead; tower.nextRow++) {
    // A stream for each row makes the layout depend on the seed and the row alone.
    const random = new Random(world.seed, `row ${tower.nextRow}`);
    const kind = drawKind(settings, world.stats.score, tower.lastKind, random);
    settings.spawnRow(world, kind, viewHeight - tower.nextRow * rowGap, random);
    tower.lastKind = kind;
  }
}

function drawKind<Kind extends string>(
  { bands, neverTwice }: TowerSettings<Kind>,
  score: number,
  lastKind: string,
  random: Random,
): Kind {
  const { weights } = bands.findLast((band) => score >= band.fromScore) ?? bands[0];
  // Both draws are always made, so the row's later draws don't depend on the score.
  const kind = random.pick(weights);
  const redrawn = random.pick<Kind>({ ...weights, [neverTwice]: 0 });
  return kind === neverTwice && lastKind === neverTwice ? redrawn : kind;
}

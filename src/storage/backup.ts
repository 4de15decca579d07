import * as v from 'valibot';
import { messageOf, parseReplay, readDocument, ReplayError, unlessThrows } from '#engine';
import { matchIds, mayHaveChangedId } from './continued-runs.ts';
import { ProgressSchema, withGraceDay, type ProgressStore } from './progress-store.ts';
import { fromBase64, toBase64, unpack, type Packed } from './packing.ts';
import type { Records } from './records.ts';
import { isShowable, ResultSchema, type KnownGames } from './results.ts';
import { packRun, resultsOf, type SavedRun } from './saved-run.ts';
import { SettingsSchema, type Settings } from './settings.ts';
import { DAMAGED_PREFIX, type LocalStore } from './local-store.ts';
import { ExportedRivalsSchema, type RivalStore } from './rival-store.ts';
import type { MergeReport } from './run-store.ts';
import { UnlocksSchema, type UnlockStore } from './unlock-store.ts';

/** Ten years of daily runs in seven games, played with a stick, come to about 100 MB. */
const MAX_SAVE_BYTES = 256 * 1024 * 1024;
const RUNS_PER_SLICE = 100;

const Text = v.optional(v.string());
/** Format 1 has `replay`, as text. Format 2 has `packed` and `rival`, deflated and in base 64. */
const RunSchema = v.object({ result: ResultSchema, replay: Text, packed: Text, rival: Text });
type ExportedRun = v.InferOutput<typeof RunSchema>;

const BACKUP = {
  noun: 'save',
  type: 'liftoff-arcade-save',
  formatVersion: 2,
  maxValues: 4_000_000,
  schema: v.object({
    formatVersion: v.picklist([1, 2]),
    settings: SettingsSchema,
    runs: v.array(RunSchema),
    progress: v.optional(ProgressSchema),
    unlocks: v.optional(UnlocksSchema),
    rivals: v.optional(ExportedRivalsSchema),
  }),
};

export interface SavedData {
  readonly localStore: LocalStore;
  readonly settings: Settings;
  readonly records: Records;
  readonly progressStore: ProgressStore;
  readonly unlockStore: UnlockStore;
  readonly rivalStore: RivalStore;
}

export interface ExportOutcome {
  readonly text: string;
  /** Whether runs are missing because the database could not be read. */
  readonly lacksDatabase: boolean;
  /** How many replays were left out, as damaged or as too large for the file's limit. */
  readonly replaysLeftOut: number;
}

/** All saved data as one file. Damaged data is included too, so that it can be rescued by hand. */
export async function exportData(data: SavedData): Promise<ExportOutcome> {
  const { localStore, settings, records, progressStore, unlockStore, rivalStore } = data;
  // Adding nothing picks up what other tabs have stored.
  progressStore.add();
  unlockStore.add();
  const stored = await records.everything();
  const damaged = Object.fromEntries([
    ...localStore.names(DAMAGED_PREFIX).map((name) => [name, localStore.rawText(name)]),
    ...stored.damaged.map((row, index) => [
      `${DAMAGED_PREFIX}run/${index + 1}`,
      JSON.stringify(row),
    ]),
  ]) as object;
  const runs: ExportedRun[] = stored.runs.map(({ result }) => ({ result }));
  const header = { type: BACKUP.type, formatVersion: BACKUP.formatVersion };
  const write = (): string =>
    JSON.stringify({
      ...header,
      settings: settings.chosen(),
      progress: progressStore.log,
      unlocks: unlockStore.keys.size > 0 ? [...unlockStore.keys] : undefined,
      rivals: rivalStore.export(),
      runs,
      damaged,
    });

  // Import refuses a file that is too large or has a bad replay, so such replays are left out.
  let bytesLeft = MAX_SAVE_BYTES - new TextEncoder().encode(write()).length;
  const shown = new Set(records.current().map(({ id }) => id));
  const priority = ({ result }: SavedRun): number =>
    shown.has(result.id) ? Infinity : result.date;
  const order = [...stored.runs.entries()].sort(([, a], [, b]) => priority(b) - priority(a) || 0);
  let replaysLeftOut = 0;
  await inSlices(order, ([index, { replay, rival }]) => {
    const texts = {
      packed: base64IfValid(replay, records.games),
      rival: base64IfValid(rival, records.games),
    };
    const size = JSON.stringify(texts).length;
    if (size <= bytesLeft) {
      Object.assign(runs[index], texts);
      bytesLeft -= size;
    }
    if (replay && !runs[index].packed) replaysLeftOut++;
  });
  return { text: write(), lacksDatabase: !stored.isComplete, replaysLeftOut };
}

export interface ImportOutcome extends MergeReport {
  readonly hasSettings: boolean;
  /** How many runs were too damaged to show. */
  readonly damagedRuns: number;
}

/** Merges an exported file into the saved data. A bad file or a cancelled import changes nothing. */
export async function importData(
  { settings, records, progressStore, unlockStore, rivalStore }: SavedData,
  text: string,
  isCancelled = (): boolean => false,
): Promise<ImportOutcome | undefined> {
  refuseIfTooLargeToImport(text.length);
  const save = readDocument(text, BACKUP);
  let runs: SavedRun[] = [];
  await inSlices([...save.runs.entries()], ([index, entry]) => {
    try {
      if (isShowable(entry.result, records.games)) runs.push(readRun(entry, records.games));
    } catch (error) {
      throw new ReplayError(`Run ${index + 1} of the save can't be read. ${messageOf(error)}`);
    }
  });
  if ([...resultsOf(runs), ...records.current()].some(mayHaveChangedId)) {
    runs = matchIds(runs, (await records.everything()).runs);
  }
  if (isCancelled()) return undefined;
  const hasSettings = settings.adopt(save.settings);
  progressStore.add(save.progress && withGraceDay(save.progress));
  unlockStore.add(save.unlocks);
  const damagedRuns = save.runs.length - runs.length;
  const report = await records.merge(runs);
  // The player's own runs have the first claim on any room.
  if (save.rivals) rivalStore.add(save.rivals);
  return { hasSettings, damagedRuns, ...report };
}

/** Whether a text says that it is a save, whole or not. */
export const isSave = (text: string): boolean => text.includes(`${BACKUP.type}"`);

export function refuseIfTooLargeToImport(bytes: number): void {
  if (bytes > MAX_SAVE_BYTES) throw new ReplayError('The file is too large: the limit is 256 MB.');
}

function readRun({ result, replay, packed, rival }: ExportedRun, games: KnownGames): SavedRun {
  if (replay !== undefined) {
    parseReplay(replay, games.versions);
    return packRun(result, replay);
  }
  const readPacked = (base64: string | undefined): Packed | undefined => {
    if (base64 === undefined) return undefined;
    const bytes = fromBase64(base64);
    parseReplay(unpack(bytes), games.versions);
    return bytes;
  };
  return { result, replay: readPacked(packed), rival: readPacked(rival) };
}

function base64IfValid(packed: Packed | undefined, games: KnownGames): string | undefined {
  const isValid = packed && unlessThrows(() => parseReplay(unpack(packed), games.versions));
  return isValid && toBase64(packed);
}

/** Yields to the browser now and then, as years of replays take seconds to check. */
async function inSlices<T>(items: readonly T[], use: (item: T) => void): Promise<void> {
  for (let i = 0; i < items.length; i++) {
    if (i % RUNS_PER_SLICE === RUNS_PER_SLICE - 1)
      await new Promise((resolve) => setTimeout(resolve));
    use(items[i]);
  }
}

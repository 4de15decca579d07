import * as v from 'valibot';
import { messageOf } from '../engine/errors.ts';
import { readDocument } from '../engine/replay/document.ts';
import { MAX_FILE_BYTES, refuseIfTooLarge, ReplayError } from '../engine/replay/format.ts';
import { readReplay } from '../games/index.ts';
import { Records, ResultSchema, type Result } from './records.ts';
import { Settings, SettingsSchema } from './settings.ts';
import { DAMAGED, type Shelf } from './shelf.ts';

const BACKUP = {
  noun: 'save',
  type: 'liftoff-arcade-save',
  formatVersion: 1,
  schema: v.object({
    formatVersion: v.literal(1),
    settings: SettingsSchema,
    runs: v.array(v.object({ result: ResultSchema, replay: v.optional(v.string()) })),
  }),
};

/** Everything saved, as one file. What was set aside as damaged goes along, for rescue by hand. */
export function exportData(shelf: Shelf): string {
  const records = new Records(shelf);
  const settings = new Settings(shelf).chosen();
  const runs: { result: Result; replay?: string }[] = records.all().map((result) => ({ result }));
  const damaged = Object.fromEntries(
    shelf.names(DAMAGED).map((name) => [name, shelf.rawText(name)]),
  );
  const { type, formatVersion } = BACKUP;
  const write = (): string => JSON.stringify({ type, formatVersion, settings, runs, damaged });

  // An import refuses a bad replay or too large a file, and neither may cost the scores.
  let room = MAX_FILE_BYTES - new TextEncoder().encode(write()).length;
  for (const run of runs) {
    const replay = records.replayOf(run.result);
    const size = JSON.stringify({ replay }).length;
    if (size > room || problemWith(replay)) continue;
    run.replay = replay;
    room -= size;
  }
  return write();
}

/** Merges a file in, and returns the results that were new. A bad file changes nothing. */
export function importData(shelf: Shelf, text: string): Result[] {
  refuseIfTooLarge(text.length);
  const { settings, runs } = readDocument(text, BACKUP);
  runs.forEach(({ replay }, index) => {
    const problem = problemWith(replay);
    if (problem) throw new ReplayError(`Run ${index + 1} of the save can't be read. ${problem}`);
  });

  const records = new Records(shelf);
  const known = new Map(records.all().map((result) => [result.id, result]));
  const isNews = (result: Result): boolean => {
    const ours = known.get(result.id);
    return !ours || (ours.unfinished === true && result.date > ours.date);
  };
  const added = runs.filter(({ result }) => isNews(result));
  // All the scores go in before any replay can take their room.
  for (const { result } of added) records.keep(result);
  new Settings(shelf).merge(settings);
  for (const { result, replay } of runs) {
    const ours = known.get(result.id);
    if (isNews(result)) records.keep(result, replay);
    else if (ours?.date === result.date && !records.replayOf(ours)) records.keep(ours, replay);
  }
  return added.map(({ result }) => result);
}

function problemWith(replay: string | undefined): string | undefined {
  try {
    if (replay !== undefined) readReplay(replay);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

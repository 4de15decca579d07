import { applySettings } from '#app/apply-settings';
import type { Arcade } from '#app/arcade';
import { withLoadingScreen, type Prepared } from '#app/loading';
import type { TaskProgress } from '#app/background-playback';
import { ArcadeError, messageOf } from '#engine';
import { div, hint, smallButton } from '#view/ui/dom';
import { readFile, saveFile } from '#view/ui/files';
import { formatNumber, joinPresent } from '#view/ui/format';
import { showNotice } from '#view/ui/notices';
import { exportData, importData, refuseIfTooLargeToImport } from '#storage/backup';
import { fileButton } from './sharing.ts';

export const BACKUP_ADVICE =
  'A browser may clear what is saved: Safari does after a week away, and on an iPhone the installed app starts empty. An export keeps a copy.';

const pluralise = (n: number, noun: string): string =>
  `${formatNumber(n)} ${noun}${n === 1 ? '' : 's'}`;

const PARTIAL_EXPORT_NOTICE =
  "This export is not whole. The browser's database could not be read, so it lacks the replays and older results that are in there. Export again when it is back.";

/** A button that saves all data as one file. A notice names anything that had to be left out. */
export function exportButton(arcade: Arcade, label: string): HTMLElement {
  const { data } = arcade;
  const save = async (progress: TaskProgress): Promise<void> => {
    const { text, lacksDatabase, replaysLeftOut } = await exportData(data);
    if (progress.isCancelled) return;
    // A partial export has its own file name, so that it can't replace a complete one.
    saveFile(`liftoff-arcade-save${lacksDatabase ? '-partial' : ''}.json`, text);
    if (lacksDatabase) return showNotice(PARTIAL_EXPORT_NOTICE);
    data.persistence.noteBackup();
    data.isOfferingBackup = false;
    if (replaysLeftOut === 0) return;
    const leftOut = pluralise(replaysLeftOut, 'replay');
    showNotice(`The export has every score. Left out as damaged or past 256 MB: ${leftOut}.`);
  };
  return smallButton(label, () =>
    withLoadingScreen(arcade, undefined, async (progress) => {
      await save(progress).catch((error: unknown) =>
        showNotice(`Nothing was exported. ${messageOf(error)}`),
      );
      return () => arcade.navigator.goBack();
    }),
  );
}

export function backupOffer(arcade: Arcade): HTMLElement {
  const reason = hint('This browser may clear your scores.');
  return div('extras', reason, exportButton(arcade, 'Save a backup'));
}

/** Merges a save into the player's data, and says what came of it. */
export async function prepareImport(
  arcade: Arcade,
  read: () => Promise<string>,
  progress: TaskProgress,
): Prepared {
  const outcome = await read()
    .then((text) => importData(arcade.data, text, () => progress.isCancelled))
    .catch((cause: unknown) => {
      throw new ArcadeError(`Nothing was imported. ${messageOf(cause)}`, { cause });
    });
  if (outcome) {
    const { hasSettings, added, damagedRuns, unsaved, warnings } = outcome;
    applySettings(arcade);
    const sentences = [
      `Imported ${hasSettings ? 'the settings and ' : ''}${pluralise(added, 'new result')}.`,
      damagedRuns > 0 && `Left out as damaged: ${pluralise(damagedRuns, 'run')}.`,
      unsaved > 0 && `Could not be saved, so keep the file: ${pluralise(unsaved, 'older run')}.`,
    ];
    showNotice(joinPresent(sentences, ' '));
    warnings.forEach(showNotice);
  }
  return () => arcade.navigator.goBack();
}

export function importButton(arcade: Arcade): HTMLElement[] {
  return fileButton('Import data', (file) => {
    const read = async (): Promise<string> => (refuseIfTooLargeToImport(file.size), readFile(file));
    withLoadingScreen(arcade, undefined, (progress) => prepareImport(arcade, read, progress));
  });
}

import { applySettings } from '../../src/app/apply-settings.ts';
import type { Arcade } from '../../src/app/arcade.ts';
import { load } from '../../src/app/loading.ts';
import type { Progress } from '../../src/app/slices.ts';
import { messageOf } from '../../src/engine/errors.ts';
import { button } from '../../src/view/ui/dom.ts';
import { readFile, saveFile } from '../../src/view/ui/files.ts';
import { formatNumber } from '../../src/view/ui/format.ts';
import { showNotice } from '../../src/view/ui/notices.ts';
import { exportData, importData, refuseIfTooLargeToImport } from '../../src/storage/backup.ts';
import { fileButton, SMALL } from './sharing.ts';

export const BACKUP_ADVICE =
  'A browser may clear what is saved: Safari does after a week away, and on an iPhone the installed app starts empty. An export keeps a copy.';

const count = (n: number, noun: string): string =>
  `${formatNumber(n)} ${noun}${n === 1 ? '' : 's'}`;

/** Exports and imports everything saved, as one file. Years of runs take some seconds. */
export function backupButtons(arcade: Arcade): HTMLElement[] {
  const { data, navigator } = arcade;
  const behindLoading = (work: (progress: Progress) => Promise<void>, failure: string): void =>
    load(arcade, undefined, async (progress) => {
      await work(progress).catch((error: unknown) => showNotice(`${failure} ${messageOf(error)}`));
      return () => navigator.up();
    });
  const save = async (progress: Progress): Promise<void> => {
    const text = await exportData(data);
    if (!progress.isCancelled) saveFile('liftoff-arcade-save.json', text);
  };
  const merge = async (file: File, progress: Progress): Promise<void> => {
    refuseIfTooLargeToImport(file.size);
    const outcome = await importData(data, await readFile(file), () => progress.isCancelled);
    if (!outcome) return;
    const { added, unfit, warnings } = outcome;
    applySettings(arcade);
    const leftOut = unfit > 0 ? ` Left out as damaged: ${count(unfit, 'run')}.` : '';
    showNotice(`Imported the settings and ${count(added, 'new result')}.${leftOut}`);
    warnings.forEach(showNotice);
  };
  return [
    button('Export data', () => behindLoading(save, 'Nothing was exported.'), SMALL),
    ...fileButton('Import data', (file) =>
      behindLoading((progress) => merge(file, progress), 'Nothing was imported.'),
    ),
  ];
}

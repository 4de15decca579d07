import type { Arcade } from '../../src/app/arcade.ts';
import { ArcadeError } from '../../src/engine/errors.ts';
import { exportData, importData } from '../../src/storage/backup.ts';
import { button } from '../../src/view/ui/dom.ts';
import { readFile, saveFile } from '../../src/view/ui/files.ts';
import { showNotice } from '../../src/view/ui/notices.ts';
import { fileButton, SMALL } from './sharing.ts';

/** Exports and imports everything saved, as one file. */
export function backupButtons(arcade: Arcade): HTMLElement[] {
  const { shelf, settings } = arcade.data;
  const merge = async (file: File): Promise<void> => {
    try {
      const { length } = importData(shelf, await readFile(file));
      settings.reload();
      arcade.applySettings();
      showNotice(`Imported the settings and ${length} new ${length === 1 ? 'result' : 'results'}.`);
      if (arcade.screen === 'settings') arcade.show('settings');
    } catch (error) {
      if (!(error instanceof ArcadeError)) throw error;
      showNotice(`Nothing was imported. ${error.message}`);
    }
  };
  return [
    button('Export data', () => saveFile('liftoff-arcade-save.json', exportData(shelf)), SMALL),
    ...fileButton('Import data', (file) => void merge(file)),
  ];
}

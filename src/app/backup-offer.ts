import type { Arcade } from './arcade.ts';

/** Asks the browser to keep the saved scores. If it refuses, Home may offer to save a backup. */
export async function offerBackupIfAtRisk({ data, navigator }: Arcade): Promise<void> {
  const { persistence, records } = data;
  addEventListener('appinstalled', () => void persistence.ask());
  const dates = records.finished().map(({ date }) => date);
  if (dates.length === 0 || (await persistence.askOncePerVisit())) return;
  const offer = (): void => {
    if (!navigator.isHome || !persistence.takeBackupOffer(dates)) return;
    data.isOfferingBackup = true;
    navigator.refresh();
  };
  offer();
  navigator.onChange(() => queueMicrotask(offer));
}

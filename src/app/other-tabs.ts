import { applySettings } from './apply-settings.ts';
import type { Arcade } from './arcade.ts';

/** Tabs tell each other here when they have changed the database. */
export const tabChannel = openChannel();

function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel('liftoff-arcade');
  } catch {
    // Firefox refuses one where it blocks storage.
    return undefined;
  }
}

/** Reads the records again, and shows a screen of them afresh if they have changed. */
export async function catchUp({ data, navigator }: Arcade, seed?: number): Promise<void> {
  const summary = (): string =>
    data.records
      .current()
      .map(({ id, date, unfinished }) => [id, date, unfinished].join())
      .sort()
      .join() + JSON.stringify(data.logbook.log);
  const before = summary();
  data.logbook.add();
  await data.records.refresh(seed);
  if (summary() !== before && ['home', 'landing', 'missions'].includes(navigator.screen))
    navigator.refresh();
}

export function followOtherTabs(arcade: Arcade): void {
  tabChannel?.addEventListener('message', () => void catchUp(arcade));
  addEventListener('pageshow', ({ persisted }) => persisted && void catchUp(arcade));
  addEventListener('storage', () => {
    arcade.data.settings.reload();
    applySettings(arcade);
    void catchUp(arcade);
  });
}

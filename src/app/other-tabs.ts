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

/** Reads the records again, and shows Home or a landing page afresh if they have changed. */
export async function catchUp({ data, navigator }: Arcade, seed?: number): Promise<void> {
  const summary = (): string =>
    data.records
      .current()
      .map(({ id, date, unfinished }) => [id, date, unfinished].join())
      .sort()
      .join();
  const before = summary();
  await data.records.refresh(seed);
  if (summary() !== before && ['home', 'landing'].includes(navigator.screen)) navigator.refresh();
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

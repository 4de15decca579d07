import Phaser from 'phaser';
import { unlessThrows } from '#engine';
import { dailySeed } from '#storage/daily';
import { isRivalsKey } from '#storage/rival-store';
import { applySettings } from './apply-settings.ts';
import type { Arcade } from './arcade.ts';

const SCREENS_WITH_RECORDS = [
  'home',
  'landing',
  'missions',
  'collection',
  'earlier-days',
  'rivals',
];
const RETRY_EVERY_MS = 10_000;

/**
 * A tab posts on this channel when it has changed the database, so that other tabs refresh. Firefox
 * refuses to open a channel if it is blocking storage.
 */
export const crossTabChannel = unlessThrows(() => new BroadcastChannel('liftoff-arcade'));

/**
 * Reads the records again. If they changed and the screen shows records, redraws the screen. With
 * `seeds`, also reads the player's best run on each, which may be raced as a ghost.
 */
export async function refreshRecords(
  { data, navigator }: Arcade,
  seeds?: number | readonly number[],
): Promise<void> {
  const fingerprint = (): string =>
    data.records
      .current()
      .map(({ id, date, unfinished }) => [id, date, unfinished].join())
      .sort()
      .join() +
    JSON.stringify([data.progressStore.log, data.unlockStore.keys.size, data.records.isLoaded]);
  let shown = fingerprint();
  const redrawIfChanged = (): void => {
    const before = shown;
    shown = fingerprint();
    if (shown !== before && SCREENS_WITH_RECORDS.includes(navigator.screen)) navigator.refresh();
  };
  // Adding nothing merges in the progress that other tabs have stored.
  data.progressStore.add();
  data.unlockStore.add();
  const refreshed = data.records.refresh(seeds);
  // Runs that are still in localStorage can be shown before the database answers.
  redrawIfChanged();
  await refreshed;
  redrawIfChanged();
}

/** Refreshes the records when another tab saves, while the database is failing, and at midnight. */
export function keepRecordsFresh(arcade: Arcade): void {
  const { data, navigator, phaser } = arcade;
  setInterval(() => data.records.isFailing && void refreshRecords(arcade), RETRY_EVERY_MS);
  let today = dailySeed();
  phaser.events.on(Phaser.Core.Events.POST_RENDER, () => {
    if (!SCREENS_WITH_RECORDS.includes(navigator.screen) || today === dailySeed()) return;
    today = dailySeed();
    navigator.refresh();
    void refreshRecords(arcade);
  });
  crossTabChannel?.addEventListener('message', () => void refreshRecords(arcade));
  addEventListener('pageshow', ({ persisted }) => persisted && void refreshRecords(arcade));
  addEventListener('storage', ({ key }) => {
    if (isRivalsKey(key) && SCREENS_WITH_RECORDS.includes(navigator.screen)) navigator.refresh();
    data.settings.reload();
    applySettings(arcade);
    void refreshRecords(arcade);
  });
}

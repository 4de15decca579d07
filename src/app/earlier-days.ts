import { dailySeed, seedDaysBefore } from '#storage/daily';
import type { Manifest } from '#view/manifest';
import type { Arcade } from './arcade.ts';
import { refreshRecords } from './fresh-records.ts';

const DAYS_ON_A_PAGE = 12;

/** Shows the daily runs of the days before `before`, and reads the player's results on them. */
export function openEarlierDays(
  arcade: Arcade,
  manifest: Manifest,
  before = dailySeed(),
  rulesVersion?: number,
): void {
  const days = Array.from({ length: DAYS_ON_A_PAGE }, (_, i) => seedDaysBefore(before, i + 1));
  arcade.navigator.openLandingPage(manifest, {
    screen: 'earlier-days',
    manifest,
    days,
    rulesVersion,
  });
  void refreshRecords(arcade, days);
}

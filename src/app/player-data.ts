import { isSetting, type Options } from '#engine';
import { ProgressStore } from '#storage/progress-store';
import { Records } from '#storage/records';
import { leaderboardOf, type Leaderboard } from '#storage/results';
import { Settings } from '#storage/settings';
import { LocalStore } from '#storage/local-store';
import { Persistence } from '#storage/persistence';
import { UnlockStore } from '#storage/unlock-store';
import { onlyOnce } from '#storage/warnings';
import { gameInfoOf, type Manifest } from '#view/manifest';
import { Achievements } from './achievements.ts';
import type { Games } from './games.ts';
import { Scores } from './scores.ts';
import type { UrlParameters } from './url-parameters.ts';

/** The player's settings, records and progress, looked up by game. */
export class PlayerData {
  readonly localStore: LocalStore;
  readonly settings: Settings;
  readonly records: Records;
  readonly progressStore: ProgressStore;
  readonly unlockStore: UnlockStore;
  readonly achievements: Achievements;
  readonly scores: Scores;
  readonly persistence: Persistence;
  isOfferingBackup = false;
  /** For each game, the leaderboard that the player last viewed or played for. */
  private readonly leaderboardsInView = new Map<string, Leaderboard>();

  constructor(
    readonly games: Games,
    readonly urlParameters: UrlParameters,
    storageName: string,
    warn: (text: string) => void,
    onWrite: () => void,
  ) {
    this.localStore = new LocalStore(() => localStorage, onlyOnce(warn), storageName);
    this.settings = new Settings(this.localStore);
    this.records = new Records(this.localStore, games, warn, onWrite);
    this.progressStore = new ProgressStore(this.localStore);
    this.unlockStore = new UnlockStore(this.localStore);
    this.achievements = new Achievements(games, this.progressStore, this.records);
    this.persistence = new Persistence(this.localStore);
    this.scores = new Scores(this.records, (result) => {
      this.achievements.earn(result);
      this.viewLeaderboard(leaderboardOf(result));
      if (result.stats.score > 0) void this.persistence.askOncePerVisit();
    });
  }

  /** Whether a reload might lose something. */
  get hasUnsaved(): boolean {
    return this.localStore.hasUnsaved || this.records.hasUnsaved;
  }

  /** Whether the player has played in this browser, but the results have not been read yet. */
  get mayLackRecords(): boolean {
    return !this.records.isLoaded && this.settings.get('played').length > 0;
  }

  /** The leaderboard of the game's next run. The URL's options override those in Settings. */
  leaderboardOf(manifest: Manifest): Leaderboard {
    const { id } = manifest;
    const course = this.urlParameters.courseOf(id);
    const { options, rulesVersion } = gameInfoOf(manifest, course.rulesVersion);
    const saved = this.settings.get('options');
    const entries = Object.entries(options).flatMap(([name, spec]) => {
      const isChosen = isSetting(spec) && spec.choices.includes(saved[name]);
      const value = course.options?.[name] ?? (isChosen ? saved[name] : spec.initial);
      return value === undefined ? [] : [[name, value] as const];
    });
    return { game: id, rulesVersion, options: Object.fromEntries(entries) as Options };
  }

  /** The leaderboard that a game's landing page shows first. */
  leaderboardInView(manifest: Manifest): Leaderboard {
    return this.leaderboardsInView.get(manifest.id) ?? this.leaderboardOf(manifest);
  }

  viewLeaderboard(leaderboard: Leaderboard): void {
    this.leaderboardsInView.set(leaderboard.game, leaderboard);
  }

  /** An option chosen in Settings overrides the URL's. */
  chooseOption(name: string, value: string): void {
    this.leaderboardsInView.clear();
    this.urlParameters.setOption(name);
    this.settings.set('options', { ...this.settings.get('options'), [name]: value });
  }

  hasPlayed({ id }: Manifest): boolean {
    return this.settings.get('played').includes(id);
  }

  markPlayed(manifest: Manifest): void {
    if (this.hasPlayed(manifest) || manifest.rules.isTool) return;
    this.settings.set('played', [...this.settings.get('played'), manifest.id]);
  }
}

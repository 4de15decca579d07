import { optionForSeat, optionSpecsFor, playerCountIn, type Options } from '#engine';
import { ProgressStore } from '#storage/progress-store';
import { Records } from '#storage/records';
import { leaderboardOf, type Leaderboard } from '#storage/results';
import { Settings } from '#storage/settings';
import { LocalStore } from '#storage/local-store';
import { Persistence } from '#storage/persistence';
import { RivalStore } from '#storage/rival-store';
import { UnlockStore } from '#storage/unlock-store';
import { onlyOnce } from '#storage/warnings';
import { gameInfoOf, settingsOf, type Manifest } from '#view/manifest';
import { Achievements } from './achievements.ts';
import type { Games } from './games.ts';
import { Rivals } from './rivals.ts';
import { Scores } from './scores.ts';
import { Unlocks } from './unlocks.ts';
import type { UrlParameters } from './url-parameters.ts';

const pilotSetting = (seat: number): 'pilot' | 'pilot2' =>
  optionForSeat('pilot', seat) as 'pilot' | 'pilot2';

/** The player's settings, records and progress, looked up by game. */
export class PlayerData {
  readonly localStore: LocalStore;
  readonly settings: Settings;
  readonly records: Records;
  readonly progressStore: ProgressStore;
  readonly unlockStore: UnlockStore;
  readonly achievements: Achievements;
  readonly unlocks: Unlocks;
  readonly scores: Scores;
  readonly rivalStore: RivalStore;
  readonly rivals: Rivals;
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
    this.achievements = new Achievements(games, this.progressStore, this.records, this.unlockStore);
    this.unlocks = new Unlocks(games, this.unlockStore);
    this.persistence = new Persistence(this.localStore);
    this.scores = new Scores(this.records, (result) => {
      this.unlocks.earn(result);
      if (result.unfinished) return;
      this.achievements.earn(result);
      void this.rivals.noteFinished(result);
      this.viewLeaderboard(leaderboardOf(result));
      if (result.stats.score > 0) void this.persistence.askOncePerVisit();
    });
    this.rivalStore = new RivalStore(this.localStore);
    this.rivals = new Rivals(this.rivalStore, this.scores);
  }

  /** Whether a reload might lose something. */
  get hasUnsaved(): boolean {
    return this.localStore.hasUnsaved || this.records.hasUnsaved;
  }

  /** Whether the player has played in this browser, but the results have not been read yet. */
  get mayLackRecords(): boolean {
    return !this.records.isLoaded && this.settings.get('played').length > 0;
  }

  /** The leaderboard of the game's next run. The URL's options override those that the player chose. */
  leaderboardOf(manifest: Manifest, playerCount = 1): Leaderboard {
    const { id } = manifest;
    const course = this.urlParameters.courseOf(id);
    const game = gameInfoOf(manifest, course.rulesVersion);
    const chosen = { ...this.chosenOptions(manifest), ...course.options, players: playerCount };
    const entries = Object.entries(optionSpecsFor(game, playerCount)).flatMap(([name, spec]) => {
      const value = (chosen as Partial<Options>)[name] ?? spec.initial;
      return value === undefined ? [] : [[name, value] as const];
    });
    const options = Object.fromEntries(entries) as Options;
    return { game: id, rulesVersion: game.rulesVersion, options };
  }

  /** Whether two can play the game's next run. */
  canSeatTwo(manifest: Manifest): boolean {
    return gameInfoOf(manifest, this.urlParameters.courseOf(manifest.id).rulesVersion).seats === 2;
  }

  /** How many players the game's landing page expects: one, unless the URL asks for two. */
  playerCountIn(manifest: Manifest): number {
    const { options = {} } = this.urlParameters.courseOf(manifest.id);
    return this.canSeatTwo(manifest) ? playerCountIn(options) : 1;
  }

  /** The leaderboard that a game's landing page shows first. */
  leaderboardInView(manifest: Manifest): Leaderboard {
    return (
      this.leaderboardsInView.get(manifest.id) ??
      this.leaderboardOf(manifest, this.playerCountIn(manifest))
    );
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

  /** One that is locked can only have come from the URL, and so stays there, for this visit. */
  choosePilot(manifest: Manifest, id: string, seat = 0): void {
    const name = pilotSetting(seat);
    const isOpen = this.unlocks.pilotsIn(manifest).some((pilot) => pilot.id === id);
    this.urlParameters.setOption(name, isOpen ? undefined : id);
    if (isOpen) this.settings.set(name, id);
  }

  /** As `choosePilot`, but each game has its own heat. */
  chooseHeat(manifest: Manifest, heat: number): void {
    const isOpen = heat <= this.unlocks.topHeatIn(manifest);
    this.urlParameters.setOption('heat', isOpen ? undefined : heat);
    if (isOpen) this.settings.set('heat', { ...this.settings.get('heat'), [manifest.id]: heat });
  }

  hasPlayed({ id }: Manifest): boolean {
    return this.settings.get('played').includes(id);
  }

  markPlayed(manifest: Manifest): void {
    if (this.hasPlayed(manifest) || manifest.rules.isTool) return;
    this.settings.set('played', [...this.settings.get('played'), manifest.id]);
  }

  /** What the player chose in Settings and on the landing page, as far as it is on offer. */
  private chosenOptions(manifest: Manifest): Partial<Options> {
    const { settings, unlocks } = this;
    const saved = settings.get('options');
    const valid = settingsOf(manifest).filter(([name, choices]) => choices.includes(saved[name]));
    const chosen = Object.fromEntries(valid.map(([name]) => [name, saved[name]]));
    if (!manifest.builds) return chosen;
    const [pilot, pilot2] = [0, 1].map(
      (seat) =>
        unlocks.pilotsIn(manifest).find(({ id }) => id === settings.get(pilotSetting(seat)))?.id,
    );
    const heat = Math.min(settings.get('heat')[manifest.id] ?? 0, unlocks.topHeatIn(manifest));
    return { ...chosen, pilot, pilot2, heat };
  }
}

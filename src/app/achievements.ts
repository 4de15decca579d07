import type { GameInfo } from '#engine';
import { dailyOptions, dailyPilot, dayNumber, isDaily, streakOf } from '#storage/daily';
import type { ProgressStore } from '#storage/progress-store';
import type { Records } from '#storage/records';
import { leaderboardKey, leaderboardOf, sharesTopTen } from '#storage/results';
import type { Leaderboard, Result } from '#storage/results';
import type { UnlockStore } from '#storage/unlock-store';
import { MEDALS, type Medal } from '#view/medal-grades';
import type { Mission } from '#view/missions';
import { gameInfoOf, legsOf, type Manifest } from '#view/manifest';
import { FIGURES, SKINS, type Figure, type Skin } from '#view/skins/table';
import { medalFor } from '#view/ui/medals';
import type { Games } from './games.ts';
import type { Attempt } from './mission-counter.ts';

/** How far the player is along one game's missions. */
export interface MissionProgress {
  readonly game: Manifest;
  /** The character whose skins these missions earn. */
  readonly figure: Figure;
  /** How many missions are done, out of `total`. */
  readonly done: number;
  readonly total: number;
  /** Undefined once all are done. */
  readonly next: Mission | undefined;
}

/** The daily run's leaderboard. The run is the same for everyone, so settings don't affect it. */
export function dailyLeaderboardOf(
  manifest: Manifest,
  seed: number,
  version?: number,
): Leaderboard {
  const { id, options: specs, rulesVersion } = gameInfoOf(manifest, version);
  const { builds, twists = {} } = manifest;
  const pilot =
    builds && specs.pilot && dailyPilot(builds.pilots, Object.keys(twists).length, seed);
  const options = { ...dailyOptions(specs, seed), ...(pilot && { pilot: pilot.id }) };
  return { game: id, rulesVersion, options };
}

const medalKey = (game: string, rulesVersion: number, medal: Medal): string =>
  `medal/${game}/${rulesVersion}/${medal}`;

/** Progress over many runs: missions, medals, skins (on screen, "looks") and the daily streak. */
export class Achievements {
  constructor(
    private readonly games: Games,
    private readonly progressStore: ProgressStore,
    private readonly records: Records,
    private readonly unlockStore: UnlockStore,
  ) {}

  get streak(): number {
    return streakOf(this.progressStore.log, Date.now());
  }

  /** Whether a result extends the streak: only the featured game's daily run, on its day, does. */
  extendsStreak(result: Result): boolean {
    const { featured } = this.games;
    const { game, rulesVersion } = leaderboardOf(result);
    const isItsVersion = (one: GameInfo): boolean =>
      one.id === game && one.rulesVersion === rulesVersion;
    if (!featured?.rules.versions.some(isItsVersion) || result.late || !isDaily(result))
      return false;
    const daily = dailyLeaderboardOf(featured, result.seed, rulesVersion);
    return leaderboardKey(result) === leaderboardKey(daily);
  }

  /** A date's daily run: under the rules that the player has played it by, or else the newest. */
  dailyOf(manifest: Manifest, seed: number): Leaderboard {
    const played = manifest.rules.versions
      .map(({ rulesVersion }) => dailyLeaderboardOf(manifest, seed, rulesVersion))
      .findLast((daily) => this.records.bestOnSeed(daily, seed));
    return played ?? dailyLeaderboardOf(manifest, seed);
  }

  missionProgress(): MissionProgress[] {
    const states = this.games.playable.flatMap((game) => {
      if (!game.missions) return [];
      const { figure, list: missions } = game.missions;
      const left = missions.filter((mission) => this.bestCountIn(mission) < mission.goal);
      const total = missions.length;
      return { game, figure, total, done: total - left.length, next: left.at(0) };
    });
    return states.sort((a, b) => FIGURES.indexOf(a.figure) - FIGURES.indexOf(b.figure));
  }

  /** The highest count that any finished run has reached in this mission. */
  bestCountIn({ id }: Mission): number {
    return this.progressStore.log.missions[id] ?? 0;
  }

  /**
   * The unfinished missions that a run of this game counts toward. `continued` is set for a saved
   * run. If that run has been counted before, it counts toward no mission that is new to it.
   */
  attemptsIn(manifest: Manifest, continued?: Result): Attempt[] {
    const missionProgress = this.missionProgress();
    const hasCounted = continued && this.progressStore.log.runs.includes(continued.id);
    return legsOf(manifest).flatMap((leg, i) => {
      const mission = missionProgress.find(({ game }) => game.id === leg.id)?.next;
      if (!mission || (hasCounted && continued.missions?.[mission.id] === undefined)) return [];
      return !mission.needsVoyage || leg !== manifest ? { mission, legNumber: i + 1 } : [];
    });
  }

  /** Adds a finished run to the missions, medals and streak. A daily counts for its seed's date. */
  earn(result: Result): void {
    const { progressStore } = this;
    const { id, missions = {}, seed, stats } = result;
    const addsDay = stats.score > 0 && this.extendsStreak(result);
    progressStore.add({ days: addsDay ? [dayNumber(seed)] : [] });
    const bests = progressStore.log.missions;
    const raisesACount = Object.entries(missions).some(([key, count]) => count > (bests[key] ?? 0));
    if (raisesACount) progressStore.add({ missions, runs: [id] });
    this.keepMedalOf(result);
  }

  /** The best medal under any of the game's rules versions. */
  medalIn(manifest: Manifest): Medal | undefined {
    const { id, rules } = manifest;
    const won = this.records.finished(id).map((result) => medalFor(manifest, result));
    const isKept = (medal: Medal): boolean =>
      rules.versions.some((one) =>
        this.unlockStore.keys.has(medalKey(id, one.rulesVersion, medal)),
      );
    return MEDALS.findLast((medal) => won.includes(medal) || isKept(medal));
  }

  /** In a shared top ten, higher scores with lesser medals may push out the run that won this one. */
  private keepMedalOf(result: Result): void {
    const { game, rulesVersion } = leaderboardOf(result);
    const manifest = this.games.find(game);
    const medal = manifest && sharesTopTen(manifest, rulesVersion) && medalFor(manifest, result);
    if (medal) this.unlockStore.add([medalKey(game, rulesVersion, medal)]);
  }

  ownedSkins(): Set<Skin> {
    const medalRanks = this.games.playable
      .map((game) => this.medalIn(game))
      .map((medal) => (medal ? MEDALS.indexOf(medal) : -1));
    const owned = this.missionProgress().flatMap(({ figure, done }) =>
      SKINS[figure].filter(({ price }) => {
        if (!price || 'missions' in price) return done >= (price?.missions ?? 0);
        const neededRank = MEDALS.indexOf(price.medal);
        return medalRanks.filter((rank) => rank >= neededRank).length >= price.games;
      }),
    );
    return new Set(owned);
  }
}

import { dailyOptions, dayNumber, isDaily, streakOf } from '#storage/daily';
import type { ProgressStore } from '#storage/progress-store';
import type { Records } from '#storage/records';
import { leaderboardKey, type Leaderboard, type Result } from '#storage/results';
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
export function dailyLeaderboardOf(manifest: Manifest, seed: number): Leaderboard {
  const { id, options, rulesVersion } = gameInfoOf(manifest);
  return { game: id, rulesVersion, options: dailyOptions(options, seed) };
}

/** Progress over many runs: missions, medals, skins (on screen, "looks") and the daily streak. */
export class Achievements {
  constructor(
    private readonly games: Games,
    private readonly progressStore: ProgressStore,
    private readonly records: Records,
  ) {}

  get streak(): number {
    return streakOf(this.progressStore.log, Date.now());
  }

  /** Whether a result extends the streak: only the featured game's daily run, with its twist, does. */
  extendsStreak(result: Result): boolean {
    const { featured } = this.games;
    if (!featured || !isDaily(result)) return false;
    return leaderboardKey(result) === leaderboardKey(dailyLeaderboardOf(featured, result.seed));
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

  /** Adds a finished run to the missions and the streak. A daily run counts for its seed's date. */
  earn(result: Result): void {
    const { progressStore } = this;
    const { id, missions = {}, seed, stats } = result;
    const addsDay = stats.score > 0 && this.extendsStreak(result);
    progressStore.add({ days: addsDay ? [dayNumber(seed)] : [] });
    const bests = progressStore.log.missions;
    const raisesACount = Object.entries(missions).some(([key, count]) => count > (bests[key] ?? 0));
    if (raisesACount) progressStore.add({ missions, runs: [id] });
  }

  /** The best medal on any of the game's leaderboards, whose first places are always kept. */
  medalIn(manifest: Manifest): Medal | undefined {
    const won = this.records.finished(manifest.id).map((result) => medalFor(manifest, result));
    return MEDALS.findLast((medal) => won.includes(medal));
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

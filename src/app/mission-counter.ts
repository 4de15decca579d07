import type { Simulation } from '#engine';
import type { Mission } from '#view/missions';

/** A mission that a run counts toward. */
export interface Attempt {
  readonly mission: Mission;
  /** The leg whose events count. */
  readonly legNumber: number;
}

/** Counts a run's events toward missions. Create it while the run is at tick 0. */
export class MissionCounter {
  /** By mission id, the highest count reached so far, capped at the mission's goal. */
  readonly bests: Record<string, number> = {};

  constructor(
    simulation: Simulation,
    readonly attempts: readonly Attempt[],
  ) {
    const counts = attempts.map(() => 0);
    for (const { mission } of attempts) this.bests[mission.id] = 0;
    simulation.onTick = () => {
      const { events, stats } = simulation.world;
      for (let n = 0; n < attempts.length; n++) {
        const { mission, legNumber } = attempts[n];
        for (let i = 0; legNumber === simulation.legNumber && i < events.count; i++) {
          counts[n] = mission.count(counts[n], events.at(i), stats);
          const capped = Math.min(counts[n], mission.goal);
          this.bests[mission.id] = Math.max(this.bests[mission.id], capped);
        }
      }
    };
  }

  isDone({ id, goal }: Mission): boolean {
    return this.bests[id] >= goal;
  }
}

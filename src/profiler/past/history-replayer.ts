import type { Probe, ScheduleEntry, Simulation, Timeline } from '#engine';

/** Called after each system runs, and with no entry after a new leg is set up. */
type Observer = (entry?: ScheduleEntry) => void;

/** Plays a run's past again on a clone, to see what the run did not record. */
export class HistoryReplayer {
  readonly clone: Simulation;
  private cloneTick: number | undefined;
  /** The timeline's `revision` when the clone last moved. An edit or a new input changes it. */
  private revision = -1;

  constructor(readonly timeline: Timeline) {
    this.clone = timeline.simulation.clone();
  }

  goTo(tick: number): void {
    const { timeline } = this;
    const from = this.revision === timeline.revision ? this.cloneTick : undefined;
    timeline.playTo(this.clone, from, tick);
    this.revision = timeline.revision;
    this.cloneTick = tick;
  }

  /** Plays one tick, without any edit that was made after the tick. */
  play(tick: number, observe?: Observer): void {
    const { clone } = this;
    this.goTo(tick - 1);
    const system = (index: number): void => observe?.(clone.runner.entries[index]);
    const probe: Probe | undefined = observe && { now: () => 0, system, tick: () => {} };
    clone.runner.probe = probe;
    clone.onLeg = () => {
      clone.runner.probe = probe;
      observe?.();
    };
    clone.step(this.timeline.inputsOn(tick));
    clone.onLeg = clone.runner.probe = undefined;
    this.cloneTick = tick;
  }
}

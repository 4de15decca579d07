import { entriesOf, legsOf } from '#engine';
import type { GameDefinition, Probe, ScheduleEntry, Simulation } from '#engine';

/** The systems of every leg in turn. With several legs, each name starts with its leg's number. */
export function entriesOfRun(definition: GameDefinition): ScheduleEntry[] {
  if (!definition.legs) return entriesOf(definition.schedule);
  return legsOf(definition).flatMap(({ schedule }, i) =>
    entriesOf(schedule).map((entry) => ({
      ...entry,
      system: { ...entry.system, name: `${i + 1}/${entry.system.name}` },
    })),
  );
}

/** Attaches `probe` to every leg of a new run, with systems numbered as in `entriesOfRun`. */
export function probeRun(simulation: Simulation, probe: Probe): void {
  simulation.runner.probe = probe;
  simulation.onLeg = () => {
    const earlier = legsOf(simulation.definition).slice(0, simulation.legNumber - 1);
    const firstIndex = earlier.flatMap(({ schedule }) => entriesOf(schedule)).length;
    simulation.runner.probe = {
      now: () => probe.now(),
      system: (entry, start, end, count) => probe.system(firstIndex + entry, start, end, count),
      tick: (tick, start, end, count) => probe.tick(tick, start, end, count),
    };
  };
}

import { ArcadeError, SystemError } from './errors.ts';
import { queryOf, type Query } from './query.ts';
import type { MultiQuerySystem, System } from './system.ts';
import type { Entity, World } from './world.ts';

export const PHASES = ['input', 'spawn', 'move', 'collide', 'resolve', 'cleanup'] as const;
export type Phase = (typeof PHASES)[number];

/** Systems run phase by phase, and in list order within a phase. */
export type Schedule<W = World> = {
  readonly [Name in Phase]?: readonly System<W>[];
};

/** A system's place in one run's schedule. */
export interface ScheduleEntry {
  readonly system: System;
  readonly phase: Phase;
  /** The system's `query`, or all of its `queries`. */
  readonly queries: readonly Query[];
  enabled: boolean;
}

/** Receives timings from the runner. The probe supplies the clock, as the simulation has none. */
export interface Probe {
  /** The present time in milliseconds. */
  now(): number;
  /** Called for each system that ran. `index` is its place in `Runner.entries`. */
  system(index: number, start: number, end: number, entityCount: number): void;
  /** Called last. The span includes the engine's own work, such as freeing entities. */
  tick(tick: number, start: number, end: number, entityCount: number): void;
}

/** Cached, as every clone and every new leg asks again. */
const queriesBySystem = new WeakMap<System, readonly Query[]>();

function queriesOf(system: System): readonly Query[] {
  const { query, queries = {}, anyOrder = false } = system;
  const found =
    queriesBySystem.get(system) ??
    (query ? [query] : Object.values(queries)).map((terms) => queryOf(terms, anyOrder));
  queriesBySystem.set(system, found);
  return found;
}

/** A schedule's systems in run order, all switched on. */
export function entriesOf(schedule: Schedule): ScheduleEntry[] {
  return PHASES.flatMap((phase) =>
    (schedule[phase] ?? []).map((system) => ({
      system,
      phase,
      queries: queriesOf(system),
      enabled: true,
    })),
  );
}

const NO_ENTITIES: readonly Entity[] = [];

/** Runs a schedule on one world. It is the only place that times systems. */
export class Runner {
  /** In run order. */
  readonly entries: readonly ScheduleEntry[];
  /** If there is no probe, nothing is timed. */
  probe: Probe | undefined;
  /** Set for a stored replay whose last tick was played without the systems after `endRun`. */
  stopsAtGameOver = false;
  /** Each system's `run`, copied here because V8 is slow to read it from objects of varied shapes. */
  private readonly runs: readonly System['run'][];

  constructor(
    private readonly world: World,
    schedule: Schedule,
    private readonly freezesWhileDying: boolean,
  ) {
    this.entries = entriesOf(schedule);
    this.runs = this.entries.map(runOf);
    const names = this.entries.map(({ system }) => system.name);
    const repeated = names.find((name, index) => names.indexOf(name) !== index);
    if (repeated) throw new ArcadeError(`Two systems in one schedule are named "${repeated}".`);
  }

  /** Lets each system make its own entities. Call it once, before the first tick. */
  setUp(): void {
    const { world, entries } = this;
    world.observers.isInSetup = true;
    for (const { system } of entries) {
      world.entities.refreshQueries();
      try {
        system.setup?.(world);
      } catch (error) {
        throw new SystemError(system.name, world.tick, error);
      }
    }
    world.observers.isInSetup = false;
    // A query's first use is its slowest, and should not count against a system's first tick.
    for (const { queries } of entries) for (const query of queries) world.query(query);
  }

  /** Runs one tick. If `standsStill` is true, only systems marked `whileFrozen` run. */
  tick(standsStill = false): void {
    const { world, entries, probe } = this;
    const tickStart = probe ? probe.now() : 0;
    world.tick++;
    world.isTickCutShort = false;
    world.events.clear();
    world.resources.clearOutputs();
    for (let i = 0; i < entries.length; i++) {
      if (world.isTickCutShort || (this.stopsAtGameOver && world.status === 'over')) break;
      if (!this.isDue(entries[i], standsStill)) continue;
      const start = probe ? probe.now() : 0;
      const entityCount = this.run(i);
      probe?.system(i, start, probe.now(), entityCount);
    }
    world.entities.flush();
    probe?.tick(world.tick, tickStart, probe.now(), world.entities.count);
  }

  private isDue({ system, enabled }: ScheduleEntry, standsStill: boolean): boolean {
    const { status } = this.world;
    const isFrozen = standsStill || (status === 'dying' && this.freezesWhileDying);
    return enabled && (!isFrozen || system.whileFrozen === true);
  }

  /** Returns how many entities the system was given. */
  private run(index: number): number {
    const { world } = this;
    const { system, queries } = this.entries[index];
    try {
      world.entities.refreshQueries();
      let entities = NO_ENTITIES;
      let count = 0;
      for (let i = 0; i < queries.length; i++) count += (entities = world.query(queries[i])).length;
      this.runs[index](world, entities);
      return count;
    } catch (error) {
      throw new SystemError(system.name, world.tick, error);
    }
  }
}

/** A system's `run`, for one world. With named queries, it is wrapped to pass their lists. */
function runOf({ system, queries }: ScheduleEntry): System['run'] {
  if (!system.queries) return system.run;
  const { run } = system as unknown as MultiQuerySystem;
  const names = Object.keys(system.queries);
  let lists: Record<string, readonly Entity[]> | undefined;
  const listsIn = (world: World): Record<string, readonly Entity[]> =>
    Object.fromEntries(names.map((name, i) => [name, world.query(queries[i])]));
  // A query's list is always the same array, so the object is made once.
  return (world) => run(world, (lists ??= listsIn(world)));
}

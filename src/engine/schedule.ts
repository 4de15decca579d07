import { ArcadeError, SystemError } from './errors.ts';
import { queryOf, type Query } from './query.ts';
import type { System } from './system.ts';
import type { Entity, World } from './world.ts';

export const PHASES = ['input', 'spawn', 'move', 'collide', 'resolve', 'cleanup'] as const;
export type Phase = (typeof PHASES)[number];

/** Systems run phase by phase, and in list order within a phase. */
export type Schedule<W = World> = {
  readonly [Name in Phase]?: readonly System<W>[];
};

/** A system's place in one run's schedule. */
export interface Slot {
  readonly system: System;
  readonly phase: Phase;
  readonly query: Query | undefined;
  enabled: boolean;
}

/** Receives timings. The simulation has no clock of its own, so the probe brings one. */
export interface Probe {
  /** Milliseconds. */
  now(): number;
  /** Called for each system that ran. `slot` is its index in `Runner.slots`. */
  system(slot: number, start: number, end: number, entityCount: number): void;
  /** Called last. The span includes the engine's own work, such as freeing entities. */
  tick(tick: number, start: number, end: number, entityCount: number): void;
}

/** A schedule's systems in run order, all switched on. */
export function slotsOf(schedule: Schedule): Slot[] {
  return PHASES.flatMap((phase) =>
    (schedule[phase] ?? []).map((system) => ({
      system,
      phase,
      query: system.query && queryOf(system.query, system.anyOrder === true),
      enabled: true,
    })),
  );
}

const NO_ENTITIES: readonly Entity[] = [];

/** Runs a schedule on one world. It is the only place that times systems. */
export class Runner {
  /** In run order. */
  readonly slots: readonly Slot[];
  /** Without one, no clock is read. */
  probe: Probe | undefined;

  constructor(
    private readonly world: World,
    schedule: Schedule,
    private readonly freezesWhileDying: boolean,
  ) {
    this.slots = slotsOf(schedule);
    const names = this.slots.map(({ system }) => system.name);
    const repeated = names.find((name, index) => names.indexOf(name) !== index);
    if (repeated) throw new ArcadeError(`Two systems in one schedule are named "${repeated}".`);
  }

  /** Lets each system make its own entities. Call it once, before the first tick. */
  setUp(): void {
    const { world, slots } = this;
    for (const { system } of slots) {
      world.entities.settle();
      system.setup?.(world);
    }
    // A query's first use is its dearest, and should not count against a system's first tick.
    for (const { query } of slots) if (query) world.query(query);
  }

  /** In a world that `standsStill`, only the systems that run while frozen do. */
  tick(standsStill = false): void {
    const { world, slots, probe } = this;
    const tickStart = probe ? probe.now() : 0;
    world.tick++;
    world.events.clear();
    world.resources.clearOutputs();
    for (let i = 0; i < slots.length; i++) {
      if (!this.isDue(slots[i], standsStill)) continue;
      const start = probe ? probe.now() : 0;
      const entityCount = this.run(slots[i]);
      probe?.system(i, start, probe.now(), entityCount);
    }
    world.entities.flush();
    probe?.tick(world.tick, tickStart, probe.now(), world.entities.count);
  }

  private isDue({ system, enabled }: Slot, standsStill: boolean): boolean {
    const { status } = this.world;
    if (!enabled || status === 'over') return false;
    const isFrozen = standsStill || (status === 'dying' && this.freezesWhileDying);
    return !isFrozen || system.whileFrozen === true;
  }

  /** Returns how many entities the system was given. */
  private run({ system, query }: Slot): number {
    const { world } = this;
    try {
      world.entities.settle();
      const entities = query ? world.query(query) : NO_ENTITIES;
      system.run(world, entities);
      return entities.length;
    } catch (error) {
      throw new SystemError(system.name, world.tick, error);
    }
  }
}

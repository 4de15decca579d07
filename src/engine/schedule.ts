import { ArcadeError, SystemError } from './errors.ts';
import type { System } from './system.ts';
import type { Entity, World } from './world.ts';

export const PHASES = ['input', 'spawn', 'move', 'collide', 'resolve', 'cleanup'] as const;
export type Phase = (typeof PHASES)[number];

/** Systems run phase by phase, and in list order within a phase. */
export type Schedule<W extends World = World> = {
  readonly [Name in Phase]?: readonly System<W>[];
};

const NO_ENTITIES: readonly Entity[] = [];

/** Runs a schedule on one world. */
export class Runner {
  private readonly systems: readonly System[];

  constructor(
    private readonly world: World,
    schedule: Schedule,
    private readonly freezesWhileDying: boolean,
  ) {
    this.systems = PHASES.flatMap((phase) => schedule[phase] ?? []);
    const names = this.systems.map((system) => system.name);
    const repeated = names.find((name, index) => names.indexOf(name) !== index);
    if (repeated) throw new ArcadeError(`Two systems in one schedule are named "${repeated}".`);
  }

  tick(): void {
    const { world, systems } = this;
    world.tick++;
    world.events.clear();
    for (let i = 0; i < systems.length; i++) {
      if (this.isDue(systems[i])) this.run(systems[i]);
    }
    world.entities.flush();
  }

  private isDue(system: System): boolean {
    const { status } = this.world;
    if (status === 'dying') return !this.freezesWhileDying || system.whileFrozen === true;
    return status === 'playing';
  }

  private run(system: System): void {
    const { world } = this;
    try {
      world.entities.settle();
      system.run(world, system.query ? world.query(system.query) : NO_ENTITIES);
    } catch (error) {
      throw new SystemError(system.name, world.tick, error);
    }
  }
}

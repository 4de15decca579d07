import type { GameDefinition, Inputs, Simulation, World } from '#engine';
import { Contacts } from '#systems/collision/contacts';
import { ChangeFinder, type Change } from './changes.ts';
import { describeEntity, findNotANumber } from './not-a-number.ts';

/** What one system, or the setting up of a world, did. */
export interface Step {
  /** As it begins a sentence, such as `The system "chase"`. */
  readonly who: string;
  readonly changes: readonly Change[];
  /** The functions that it called whose results differ from machine to machine. */
  readonly calls: readonly string[];
  /** A mistake that one play is enough to show, as the rest of a sentence that starts with `who`. */
  readonly mistake: string | undefined;
}

const SET_UP = 'The set-up (populate, or a prefab or setup that it runs)';

const finders = new WeakMap<World, ChangeFinder>();

function finderOf(world: World): ChangeFinder {
  if (!finders.has(world)) finders.set(world, new ChangeFinder(world));
  return finders.get(world) as ChangeFinder;
}

/** The same game, watched from before its first entity, so that a stray write in set-up shows. */
export function traceable(definition: GameDefinition): GameDefinition {
  const populate = (world: World): void => {
    finderOf(world);
    definition.populate(world);
  };
  return { ...definition, populate };
}

/** Plays a run, and notes what each system changes. */
export class TracedRun {
  private hadContacts = false;

  /** `called` fills with the names of the unrepeatable functions that the run calls. */
  constructor(
    readonly simulation: Simulation,
    private readonly called = new Set<string>(),
  ) {}

  /** Call this first, to take in the state that the run is in. */
  start(): Step {
    return this.finishStep(SET_UP);
  }

  tick(inputs: Inputs): Step[] {
    const { simulation } = this;
    const steps: Step[] = [];
    let hasCollided = false;
    const probe = {
      now: () => 0,
      system: (index: number) => {
        const { name } = simulation.runner.entries[index].system;
        hasCollided ||= name === 'collision';
        steps.push(this.finishStep(`The system "${name}"`, hasCollided));
      },
      tick: () => steps.push(this.finishStep('The end of the tick')),
    };
    simulation.runner.probe = probe;
    simulation.onLeg = () => {
      this.hadContacts = false;
      simulation.runner.probe = probe;
      steps.push(this.start());
    };
    simulation.step(inputs);
    simulation.runner.probe = simulation.onLeg = undefined;
    return steps;
  }

  private finishStep(who: string, hasCollided = true): Step {
    const changes = finderOf(this.simulation.world).take();
    const calls = [...this.called];
    this.called.clear();
    return { who, changes, calls, mistake: this.findMistake(changes, hasCollided) };
  }

  private findMistake(changes: readonly Change[], hasCollided: boolean): string | undefined {
    const { world, strayWrite } = finderOf(this.simulation.world);
    const hasAskedForContacts = world.resources.has(Contacts) && !this.hadContacts;
    this.hadContacts ||= hasAskedForContacts;
    if (hasAskedForContacts && !hasCollided) {
      return 'reads Contacts, which is always empty there: put collision() before it in the schedule';
    }
    if (strayWrite) {
      const { what, entity = 0, component } = strayWrite;
      return `wrote ${what} of ${describeEntity(world, entity)}, which has no ${component.name}: attach it first, or query for it`;
    }
    const isSuspect = changes.some(({ value }) => typeof value === 'number' && !isFinite(value));
    const found = isSuspect ? findNotANumber(world) : undefined;
    return found && `wrote ${found}`;
  }
}

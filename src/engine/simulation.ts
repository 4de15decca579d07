import type { Component } from './component.ts';
import { editEntity, editField, editStats, removeEntity, spawnKind } from './edits.ts';
import { ArcadeError, quote, unknownName } from './errors.ts';
import type { GameDefinition } from './game.ts';
import { bitOf, buttonsOf, readInput, type Input } from './input.ts';
import { resolveOptions, SEED } from './options.ts';
import { writeReplay } from './replay/format.ts';
import { Recording, type SavedRecording } from './replay/recording.ts';
import type { Run, Snapshot } from './run.ts';
import { Runner } from './schedule.ts';
import { loadWorld, saveWorld, type SavedWorld } from './snapshot.ts';
import { captureState, hashWorld } from './state.ts';
import { World } from './world.ts';

const NO_INPUT: Input = {};

/** What a run and its clones have in common, and no other run does. */
interface Family {
  readonly name: string;
}

interface SavedRun {
  readonly family: Family;
  readonly world: SavedWorld;
  readonly recording: SavedRecording;
  readonly enabled: readonly boolean[];
  readonly edited: boolean;
}

/** Keeps what a snapshot holds out of its owner's reach. */
const savedRuns = new WeakMap<Snapshot, SavedRun>();

/** A run with its insides showing, for the view and the tools. `run` is its public face. */
export class Simulation {
  readonly world: World;
  readonly run: Run;
  /** Whether anything but input has shaped the present moment. If so, it has no replay. */
  edited = false;
  /** Whether it has ever gone to a snapshot. Its replay is sound, but it had more than one try. */
  restored = false;
  readonly runner: Runner;
  readonly recording: Recording;
  private readonly family: Family;
  private readonly heededButtons: number;

  /** `from` is for `clone`. */
  constructor(
    readonly definition: GameDefinition,
    runOptions: object = {},
    from?: SavedRun,
  ) {
    const { seed, ...options } = resolveOptions({ seed: SEED, ...definition.options }, runOptions);
    const world = new World(definition, Number(seed), options);
    this.world = world;
    this.runner = new Runner(world, definition.schedule, definition.freezesWhileDying);
    this.recording = new Recording(definition, world);
    this.family = from?.family ?? { name: `${definition.id} with seed ${seed}` };
    // Released replays hold `fire` in every game, and must be written again as they were.
    this.heededButtons = buttonsOf(definition.buttons).reduce(
      (bits, button) => bits | bitOf(button),
      bitOf('fire'),
    );
    if (from) this.load(from);
    else this.begin();
    this.run = {
      step: (input) => this.step(input),
      state: () => captureState(definition.id, world),
      hash: () => hashWorld(world),
      replay: () => this.replay(),
      snapshot: () => this.snapshot(),
      restore: (snapshot) => this.restore(snapshot),
      clone: () => this.clone().run,
      spawn: (kind, fields = {}) => this.edit(() => spawnKind(definition, world, kind, fields)),
      edit: (id, fields) => this.edit(() => editEntity(definition, world, id, fields)),
      remove: (id) => this.edit(() => removeEntity(world, id)),
      editStats: (changes) => this.edit(() => editStats(definition, world, changes)),
    };
  }

  step(input: Input = NO_INPUT): void {
    readInput(input, this.world.input, this.heededButtons);
    if (this.world.status === 'over') return;
    this.runner.tick();
    this.recording.note();
  }

  clone(): Simulation {
    const { options, seed } = this.world;
    return new Simulation(this.definition, { ...options, seed }, this.save());
  }

  switchSystem(name: string, enabled: boolean): void {
    const names = this.runner.slots.map(({ system }) => system.name);
    if (!names.includes(name)) throw unknownName('system', name, names);
    this.edit(() => (this.runner.slots[names.indexOf(name)].enabled = enabled));
  }

  /** Sets any field of any component of the entity with this serial id. */
  editField(id: number, component: Component, field: string, value: number): void {
    this.edit(() => editField(this.definition, this.world, id, component, field, value));
  }

  private begin(): void {
    const { world } = this;
    this.definition.populate(world);
    this.runner.setUp();
    world.events.clear();
    world.entities.flush();
    // A stat that nothing holds is a mistake in the game, and best found at once.
    for (const { component } of Object.values(this.definition.stats)) world.holderOf(component);
  }

  private replay(): string {
    if (this.edited)
      throw new ArcadeError('An edited run has no replay: its inputs would not repeat it.');
    return writeReplay(this.recording.toReplay());
  }

  private snapshot(): Snapshot {
    const snapshot = Object.freeze({ tick: this.world.tick });
    savedRuns.set(snapshot, this.save());
    return snapshot;
  }

  private restore(snapshot: Snapshot): void {
    const saved = savedRuns.get(snapshot);
    if (!saved) {
      throw new ArcadeError(`Only what snapshot() gave can be restored, not ${quote(snapshot)}.`);
    }
    if (saved.family !== this.family) {
      throw new ArcadeError(
        `The snapshot is of an unrelated run (${saved.family.name}), not of this one (${this.family.name}) or a clone.`,
      );
    }
    this.load(saved);
    this.restored = true;
  }

  private save(): SavedRun {
    return {
      family: this.family,
      world: saveWorld(this.world),
      recording: this.recording.save(),
      enabled: this.runner.slots.map(({ enabled }) => enabled),
      edited: this.edited,
    };
  }

  private load(saved: SavedRun): void {
    loadWorld(this.world, saved.world);
    this.recording.load(saved.recording);
    this.runner.slots.forEach((slot, i) => (slot.enabled = saved.enabled[i]));
    this.edited = saved.edited;
  }

  private edit<T>(change: () => T): T {
    const result = change();
    this.world.entities.flush();
    this.edited = true;
    return result;
  }
}

import type { Component } from './component.ts';
import { editEntity, editField, editStats, removeEntity, spawnKind } from './edits.ts';
import { ArcadeError, unknownName } from './errors.ts';
import type { GameDefinition } from './game.ts';
import { readInput, type Input } from './input.ts';
import { resolveOptions, SEED } from './options.ts';
import { writeReplay } from './replay/format.ts';
import { Recording } from './replay/recording.ts';
import type { Run } from './run.ts';
import { Runner } from './schedule.ts';
import { captureState, hashWorld } from './state.ts';
import { World } from './world.ts';

const NO_INPUT: Input = {};

/** A run with its insides showing, for the view and the tools. `run` is its public face. */
export class Simulation {
  readonly world: World;
  readonly run: Run;
  /** Whether anything but input has shaped this run. If so, it sets no record. */
  edited = false;
  readonly runner: Runner;
  readonly recording: Recording;

  constructor(
    readonly game: GameDefinition,
    runOptions: object = {},
  ) {
    const { seed, ...options } = resolveOptions({ seed: SEED, ...game.options }, runOptions);
    const stats = game.startingStats(options);
    const world = new World(Number(seed), options, stats, game.capacity(options), game.dimensions);
    game.populate(world);
    world.events.clear();
    world.entities.flush();
    this.world = world;
    this.runner = new Runner(world, game.schedule, game.freezesWhileDying);
    this.recording = new Recording(game, world);
    this.run = {
      step: (input) => this.step(input),
      state: () => captureState(game.id, world),
      hash: () => hashWorld(world),
      replay: () => this.replay(),
      spawn: (kind, fields = {}) => this.edit(() => spawnKind(game, world, kind, fields)),
      edit: (id, fields) => this.edit(() => editEntity(game, world, id, fields)),
      remove: (id) => this.edit(() => removeEntity(world, id)),
      editStats: (changes) => this.edit(() => editStats(world, changes)),
    };
  }

  step(input: Input = NO_INPUT): void {
    readInput(input, this.world.input);
    if (this.world.status === 'over') return;
    this.runner.tick();
    this.recording.note();
  }

  private replay(): string {
    if (this.edited)
      throw new ArcadeError('An edited run has no replay: its inputs would not repeat it.');
    return writeReplay(this.recording.toReplay());
  }

  switchSystem(name: string, enabled: boolean): void {
    const names = this.runner.slots.map(({ system }) => system.name);
    if (!names.includes(name)) throw unknownName('system', name, names);
    this.edit(() => (this.runner.slots[names.indexOf(name)].enabled = enabled));
  }

  /** Sets any field of any component of the entity with this serial id. */
  editField(id: number, component: Component, field: string, value: number): void {
    this.edit(() => editField(this.game, this.world, id, component, field, value));
  }

  private edit<T>(change: () => T): T {
    const result = change();
    this.world.entities.flush();
    this.edited = true;
    return result;
  }
}

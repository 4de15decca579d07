import type { Component } from './component.ts';
import { EDITS, loadArgument, mayFailHalfWay, saveArgument, type SavedEdit } from './edits.ts';
import { ArcadeError, messageOf, quote } from './errors.ts';
import type { GameDefinition } from './game.ts';
import { bitOf, buttonsOf, readInputs, type Inputs } from './input.ts';
import { rulesOfLeg } from './multi-leg.ts';
import { carry, isLegOver, Leg, legOf, standsStill } from './legs.ts';
import { SEED, type Options } from './options.ts';
import { writeReplay } from './replay/format.ts';
import { Recording, type SavedRecording } from './replay/recording.ts';
import type { Run, Snapshot } from './run.ts';
import { Runner } from './schedule.ts';
import { resolveRunOptions } from './seats.ts';
import { loadWorld, saveWorld, sizeOfWorld, type SavedWorld } from './snapshot.ts';
import { withSourceLine } from './source-line.ts';
import { captureState, hashWorld } from './state.ts';
import { World } from './world.ts';

/** A run's edits, latest first. It is a linked list so that snapshots can share it. */
type EditHistory = { readonly edit: SavedEdit; readonly earlier: EditHistory } | undefined;

interface SavedRun {
  readonly origin: symbol;
  readonly legNumber: number;
  readonly legStarts: readonly number[];
  readonly world: SavedWorld;
  readonly recording: SavedRecording;
  readonly enabled: readonly boolean[];
  readonly editHistory: EditHistory;
}

type OpenLeg = Pick<Simulation, 'leg' | 'legNumber' | 'world' | 'runner'>;

/** Keeps a snapshot's contents private. */
const savedRuns = new WeakMap<Snapshot, SavedRun>();

/** About how many bytes a snapshot takes. */
export function sizeOf(snapshot: Snapshot): number {
  const saved = savedRuns.get(snapshot);
  return saved ? sizeOfWorld(saved.world) : 0;
}

/** Notified of each tick, edit and restore. An observer must not change the run. */
export interface RunObserver {
  beforeTick(): void;
  afterTick(): void;
  /** After an edit or a restore. */
  afterChange(): void;
}

/** A run and its internals, for the view and the tools. `run` is its public interface. */
export class Simulation {
  /** The present leg's rules, world and runner. In a game of one world they never change. */
  leg!: GameDefinition;
  world!: World;
  runner!: Runner;
  legNumber = 1;
  /**
   * The tick on which each leg after the first began. Snapshots share the array, so it is
   * replaced and never changed in place.
   */
  legStarts: readonly number[] = [];
  /** Called when a new leg begins, before its first tick. */
  onLeg: (() => void) | undefined;
  /** Called after each tick. The callback must not change the run. */
  onTick: (() => void) | undefined;
  /** Called before an edit or a restore. The callback must not change the run. */
  beforeChange: (() => void) | undefined;
  observer: RunObserver | undefined;
  /** Set once the run's result has been recorded. Edits and restores are then refused. */
  isSealed = false;
  readonly run: Run;
  /** Whether a snapshot was ever restored. The replay is valid, but the player had a second try. */
  restored = false;
  readonly recording: Recording;
  /** Identifies the run and its clones, which can restore each other's snapshots. */
  private readonly origin: symbol;
  private usedButtons = 0;
  private editHistory: EditHistory;
  /** The leg before this one, so that a restore across the hand-over need not build its world. */
  private earlierLeg: OpenLeg | undefined;

  /** Only `clone` passes `from`, the state to start in. */
  constructor(
    readonly definition: GameDefinition,
    runOptions: object = {},
    from?: SavedRun,
  ) {
    const { seed, ...options } = resolveRunOptions(
      { ...definition, options: { seed: SEED, ...definition.options } },
      runOptions,
    );
    this.origin = from?.origin ?? Symbol(`${definition.id} with seed ${seed}`);
    this.openLeg(from?.legNumber ?? 1, { seed: Number(seed), options });
    this.recording = new Recording(this);
    if (from) this.load(from, true);
    else this.populate();
    this.run = {
      step: (inputs) => this.step(inputs),
      state: () => captureState(definition.id, this.world),
      hash: () => hashWorld(this.world),
      replay: () => this.replay(),
      snapshot: () => this.snapshot(),
      restore: (snapshot) => this.restore(snapshot),
      clone: () => this.clone().run,
      spawn: (kind, fields = {}) => this.edit('spawnKind', kind, fields) as number,
      edit: (id, fields) => void this.edit('editEntity', id, fields),
      remove: (id) => void this.edit('removeEntity', id),
      editStats: (changes) => void this.edit('editStats', changes),
    };
  }

  /** Whether an edit led to the present state. An edited run has no replay. */
  get edited(): boolean {
    return this.editHistory !== undefined;
  }

  /** The edits that led to the present state, oldest first. */
  get edits(): SavedEdit[] {
    const edits: SavedEdit[] = [];
    for (let link = this.editHistory; link; link = link.earlier) edits.push(link.edit);
    return edits.reverse();
  }

  /** The leg that the next tick belongs to. */
  get nextLegNumber(): number {
    return this.legNumber + Number(this.definition.legs !== undefined && isLegOver(this.world));
  }

  step(inputs?: Inputs): void {
    readInputs(inputs, this.world.inputs, this.usedButtons);
    if (this.world.status === 'over') return;
    this.observer?.beforeTick();
    if (this.nextLegNumber !== this.legNumber) {
      this.moveTo(this.nextLegNumber);
      return this.step(inputs);
    }
    const { definition, world } = this;
    this.runner.tick(definition.legs && standsStill(world, world.tick + 1));
    this.recording.recordTick();
    this.observer?.afterTick();
    this.onTick?.();
  }

  clone(): Simulation {
    const { options, seed } = this.world;
    return new Simulation(this.definition, { ...options, seed }, this.save());
  }

  switchSystem(name: string, enabled: boolean): void {
    this.edit('switchSystem', name, enabled);
  }

  /** Sets any field of any component of the entity with this serial id. */
  editField(id: number, component: Component, field: string, value: number): void {
    this.edit('editField', id, component, field, value);
  }

  /** Attaches the component with its initial values, or detaches it. */
  setComponent(id: number, component: Component, isAttached: boolean): void {
    this.edit('setComponent', id, component, isAttached);
  }

  /** Makes one of another run's `edits` in this one. Throws if it no longer applies. */
  repeatEdit({ name, values }: SavedEdit): void {
    this.edit(name, ...values.map((value) => loadArgument(value, this.world)));
  }

  /** Replaces the world with an empty one for this leg. */
  private openLeg(legNumber: number, { seed, options }: { seed: number; options: Options }): void {
    const leg = rulesOfLeg(this.definition, legNumber);
    const world = new World(leg, seed, options);
    const runner = new Runner(world, leg.schedule, leg.freezesWhileDying);
    this.enterLeg({ leg, legNumber, world, runner });
  }

  private enterLeg(opened: OpenLeg): void {
    Object.assign(this, opened);
    this.earlierLeg = undefined;
    // `fire` is recorded even in games that don't use it, because existing replays include it.
    this.usedButtons = buttonsOf(this.leg.buttons).reduce(
      (bits, button) => bits | bitOf(button),
      bitOf('fire'),
    );
  }

  /** Spawns the leg's first entities. `earlier` is the previous leg's world, if there was one. */
  private populate(earlier?: World): void {
    const { world, leg, legNumber } = this;
    const { legs } = this.definition;
    if (earlier) world.entities.continueSerialsFrom(earlier.entities);
    world.tick = earlier?.tick ?? 0;
    if (legs) world.spawnBookkeeping('leg', Leg, { number: legNumber, since: world.tick });
    try {
      leg.populate(world);
    } catch (cause) {
      throw new ArcadeError(withSourceLine(messageOf(cause), cause), { cause });
    }
    if (world.playerCount > 1 && world.players.length < world.playerCount) {
      throw new ArcadeError(
        `The run is for ${world.playerCount}, so populate must spawn a "player" for each: see world.playerCount.`,
      );
    }
    if (legs && earlier) carry(earlier, world, legs.carried);
    this.runner.setUp();
    world.events.clear();
    world.entities.flush();
    // This throws if no entity holds a stat, which is better found now than in mid-run.
    for (const { component } of Object.values(leg.stats)) world.holderOf(component);
  }

  private moveTo(legNumber: number): void {
    const { leg, legNumber: earlierNumber, world: earlier, runner } = this;
    this.openLeg(legNumber, earlier);
    this.earlierLeg = { leg, legNumber: earlierNumber, world: earlier, runner };
    this.populate(earlier);
    this.legStarts = [...this.legStarts, earlier.tick + 1];
    this.onLeg?.();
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
    if (saved.origin !== this.origin) {
      throw new ArcadeError(
        `The snapshot is of an unrelated run (${saved.origin.description}), not of this one (${this.origin.description}) or a clone.`,
      );
    }
    this.refuseIfSealed();
    this.beforeChange?.();
    this.load(saved);
    this.restored = true;
    this.observer?.afterChange();
  }

  private refuseIfSealed(): void {
    if (this.isSealed) throw new ArcadeError("A finished run can't be changed, but a clone can.");
  }

  private save(): SavedRun {
    return {
      origin: this.origin,
      legNumber: this.legNumber,
      legStarts: this.legStarts,
      world: saveWorld(this.world),
      recording: this.recording.save(),
      enabled: this.runner.entries.map(({ enabled }) => enabled),
      editHistory: this.editHistory,
    };
  }

  private load(saved: SavedRun, isClone = false): void {
    if (saved.legNumber === this.earlierLeg?.legNumber) this.enterLeg(this.earlierLeg);
    const isOtherLeg = saved.legNumber !== this.legNumber;
    if (isOtherLeg) this.openLeg(saved.legNumber, this.world);
    if ((isClone || isOtherLeg) && saved.world.hasObservers) {
      // Only running each `setup` can subscribe the game's observers to the new world.
      this.world.observers.isMuted = true;
      this.populate();
    }
    this.legStarts = saved.legStarts;
    loadWorld(this.world, saved.world);
    this.recording.load(saved.recording);
    this.runner.entries.forEach((entry, i) => (entry.enabled = saved.enabled[i]));
    this.editHistory = saved.editHistory;
  }

  private edit(name: SavedEdit['name'], ...values: unknown[]): unknown {
    this.refuseIfSealed();
    this.beforeChange?.();
    // Saving a large world is slow, so it is done only if the edit might have to be undone.
    const before = mayFailHalfWay(this.definition, this.world) ? this.save() : undefined;
    let result: unknown;
    try {
      result = Reflect.apply(EDITS[name], undefined, [this, ...values]);
      this.world.entities.flush();
      if (this.definition.legs) this.followEditedLeg();
    } catch (error) {
      if (before) this.load(before);
      throw error;
    }
    const edit = { tick: this.world.tick, name, values: values.map(saveArgument) };
    this.editHistory = { edit, earlier: this.editHistory };
    this.observer?.afterChange();
    return result;
  }

  private followEditedLeg(): void {
    const { number } = legOf(this.world);
    if (number !== this.legNumber) this.moveTo(number);
  }
}

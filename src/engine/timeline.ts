import type { Input } from './input.ts';
import { clamp } from './maths.ts';
import { decodeSeats, encodeSeats } from './replay/inputs.ts';
import type { Snapshot } from './run.ts';
import type { ScheduleEntry } from './schedule.ts';
import { sizeOf, type Simulation, type RunObserver } from './simulation.ts';

/** The ticks between snapshots, and so the most that a seek has to play. */
export const KEYFRAME_TICKS = 600;
/** The memory limit, which fits four hours of any game. Beyond it, the oldest ticks are dropped. */
export const MAX_BYTES = 128 * 1024 * 1024;

/** A snapshot, and the inputs that follow it. */
export interface Keyframe {
  readonly snapshot: Snapshot;
  /** Whether it is the first, or follows an edit or restore, so earlier inputs can't reach it. */
  readonly followsEdit: boolean;
  /** The encoded inputs of each tick after the snapshot, up to the next keyframe. */
  readonly inputs: number[];
}

const lastTickOf = ({ snapshot, inputs }: Keyframe): number => snapshot.tick + inputs.length;

/**
 * A run's history, as snapshots and inputs, so that it can seek to any tick. Going back keeps the
 * later ticks, until a different input or an edit replaces them.
 */
export class Timeline implements RunObserver {
  /** The run's last completed tick. */
  tick: number;
  /** Goes up whenever kept ticks are replaced, so that a cache of them can be dropped. */
  revision = 0;
  private keyframes: Keyframe[] = [];
  /** Whether an edit still needs a keyframe. Making it is delayed, as edits come in bursts. */
  private needsKeyframe = true;
  /** For each system that the user has switched, by name, whether it is on. */
  private switches = new Map<string, boolean>();

  constructor(
    readonly simulation: Simulation,
    private readonly maxBytes = MAX_BYTES,
  ) {
    this.tick = simulation.world.tick;
    simulation.observer = this;
  }

  get firstTick(): number {
    return this.currentKeyframes()[0].snapshot.tick;
  }

  get lastTick(): number {
    const keyframes = this.currentKeyframes();
    return lastTickOf(keyframes[keyframes.length - 1]);
  }

  /** Roughly how much memory the timeline holds. */
  get bytes(): number {
    return this.keyframes.reduce(
      (sum, { snapshot, inputs }) => sum + sizeOf(snapshot) + 8 * inputs.length,
      0,
    );
  }

  /** Goes to the nearest stored tick. Seeking to the present tick undoes a step that threw. */
  seek(wanted: number): void {
    const { simulation } = this;
    const tick = clamp(wanted, this.firstTick, this.lastTick);
    const isBetweenTicks = simulation.world.tick === this.tick;
    if (isBetweenTicks && tick === this.tick) return;
    const { restored, runner } = simulation;
    const { probe } = runner;
    simulation.observer = runner.probe = undefined;
    try {
      this.playTo(simulation, isBetweenTicks ? this.tick : undefined, tick);
    } finally {
      simulation.observer = this;
      runner.probe = probe;
    }
    simulation.restored = restored || tick !== this.tick;
    this.tick = tick;
  }

  /** Moves a clone of the run to a stored tick. `at` is the clone's present tick, if known. */
  playTo(clone: Simulation, at: number | undefined, tick: number): void {
    const { snapshot, followsEdit } = this.keyframeFor(tick);
    const canPlayOn = at !== undefined && at <= tick && at >= snapshot.tick + Number(followsEdit);
    if (!canPlayOn) clone.run.restore(snapshot);
    for (let next = (canPlayOn ? at : snapshot.tick) + 1; next <= tick; next++) {
      clone.step(this.inputsOn(next));
    }
  }

  /** Each seat's input on a stored tick. */
  inputsOn(tick: number): Input[] {
    const { snapshot, inputs } = this.keyframeFor(tick - 1);
    return decodeSeats(inputs[tick - 1 - snapshot.tick], this.simulation.world.playerCount);
  }

  /** The latest keyframe at or before `tick`. */
  keyframeFor(tick: number): Keyframe {
    const keyframes = this.currentKeyframes();
    return keyframes.findLast(({ snapshot }) => snapshot.tick <= tick) ?? keyframes[0];
  }

  /** A copy of this timeline, attached to a clone of the run. */
  fork(): Timeline {
    const fork = new Timeline(this.simulation.clone(), this.maxBytes);
    fork.keyframes = this.currentKeyframes().map((one) => ({ ...one, inputs: one.inputs.slice() }));
    fork.needsKeyframe = false;
    fork.switches = new Map(this.switches);
    return fork;
  }

  /** Turns a system on or off for every tick played from now on, even after a seek or in a new leg. */
  switchSystem(name: string, enabled: boolean): void {
    this.switches.set(name, enabled);
    this.applySwitches();
  }

  /** Whether the system would run in a new tick. Stored ticks replay as they were recorded. */
  isOn({ system, enabled }: ScheduleEntry): boolean {
    return this.switches.get(system.name) ?? enabled;
  }

  /** Applies the user's switches, which a seek may have undone. Any change counts as an edit. */
  applySwitches(): void {
    const { simulation } = this;
    if (this.switches.size === 0) return;
    for (const entry of simulation.runner.entries) {
      if (this.isOn(entry) !== entry.enabled)
        simulation.switchSystem(entry.system.name, !entry.enabled);
    }
  }

  /** Forgets the user's switches, so that a seek restores each system as it was on that tick. */
  forgetSwitches(): void {
    this.switches.clear();
  }

  beforeTick(): void {
    this.applySwitches();
    this.currentKeyframes();
  }

  afterTick(): void {
    const { world } = this.simulation;
    const code = encodeSeats(world.inputs);
    const from = this.keyframeFor(this.tick);
    const repeatsStoredInput = from.inputs[this.tick - from.snapshot.tick] === code;
    if (this.tick < this.lastTick && !repeatsStoredInput) this.forgetAfter(this.tick);
    if (!repeatsStoredInput) from.inputs.push(code);
    this.tick = world.tick;
    const latest = this.keyframeFor(this.tick);
    // The run was edited on this tick before the rewind, but not now, so later keyframes are stale.
    if (latest !== from && latest.followsEdit) this.forgetKeyframesFrom(this.tick);
    const { tick: since } = this.keyframeFor(this.tick).snapshot;
    if (this.tick - since >= KEYFRAME_TICKS) this.addKeyframe(false);
  }

  afterChange(): void {
    const { tick } = this.simulation.world;
    this.forgetKeyframesFrom(tick);
    const last = this.keyframes.at(-1);
    // A restored snapshot may be later than any tick on this timeline, which then starts afresh.
    if (last && lastTickOf(last) >= tick) last.inputs.length = tick - last.snapshot.tick;
    else this.keyframes = [];
    this.tick = tick;
    this.needsKeyframe = true;
  }

  private currentKeyframes(): readonly Keyframe[] {
    if (this.needsKeyframe) this.addKeyframe(true);
    return this.keyframes;
  }

  private addKeyframe(followsEdit: boolean): void {
    const { keyframes } = this;
    this.needsKeyframe = false;
    keyframes.push({ snapshot: this.simulation.run.snapshot(), followsEdit, inputs: [] });
    while (keyframes.length > 1 && this.bytes > this.maxBytes) keyframes.shift();
  }

  private forgetAfter(tick: number): void {
    this.forgetKeyframesFrom(tick + 1);
    const { snapshot, inputs } = this.keyframeFor(tick);
    inputs.length = tick - snapshot.tick;
  }

  private forgetKeyframesFrom(tick: number): void {
    const { keyframes } = this;
    keyframes.length = 1 + keyframes.findLastIndex(({ snapshot }) => snapshot.tick < tick);
    this.revision++;
  }
}

import { buttonsOf, createBots, playerCountIn, Random, Simulation, unlessThrows } from '#engine';
import type { GameDefinition, Input, Inputs, Options, World } from '#engine';
import type { Change } from './changes.ts';
import { withoutTimers } from './no-timers.ts';
import { describeEntity } from './not-a-number.ts';
import { OtherMachine } from './other-machine.ts';
import { traceable, TracedRun, type Step } from './traced-run.ts';

/** A prime, so that the restores don't keep step with a game's timers. */
const RESTORE_EVERY_TICKS = 97;
/** How far the second play goes astray before each restore. */
const DETOUR_TICKS = 20;
/** The chance on each tick that the random player changes its keys. */
const KEY_CHANGE_CHANCE = 0.08;

const OUTSIDE_STATE = 'Keep all state in components, and none in variables outside them.';

/** A reason why a game would not replay. Its message names the system, the tick and the field. */
export class CheckError extends Error {}

/** The game as it was loaded here, and again on the other machine. */
interface Copies {
  readonly here: GameDefinition;
  readonly there: GameDefinition;
  readonly machine: OtherMachine;
}

/** Two plays of one seed. `setUp` is what starting the first one changed. */
interface Plays {
  readonly first: TracedRun;
  second: TracedRun;
  readonly setUp: Step;
  ticksPlayed: number;
}

type Player = (simulation: Simulation) => Inputs;
type SeededOptions = Options & { seed: number };

const nextSeed = (seed: number): number => (seed + 1) >>> 0;

/**
 * Plays `ticks` ticks twice, starting again with the next seed after each game over. The bot plays
 * half of them and random keys the rest. `loadAgain` gives the second play its own copy of the game's
 * variables and constants. Throws a `CheckError` for the first problem.
 */
export async function checkGame(
  definition: GameDefinition,
  loadAgain: () => Promise<GameDefinition>,
  options: SeededOptions,
  ticks: number,
): Promise<{ runs: number }> {
  const machine = new OtherMachine();
  const there = traceable(await machine.load(loadAgain));
  const copies = { here: traceable(definition), there, machine };
  let runs = 0;
  for (const createPlayer of [createBotPlayer, createRandomPlayer]) {
    for (let left = Math.ceil(ticks / 2); left > 0; runs++) {
      const seed = (options.seed + runs) >>> 0;
      const newPlayer = (): Player => createPlayer(definition, { ...options, seed });
      left -= withoutTimers(() => playTwice(copies, { ...options, seed }, left, newPlayer));
    }
  }
  return { runs };
}

/** The second play is on another machine, and is often restored. Returns the ticks played. */
function playTwice(
  copies: Copies,
  options: SeededOptions,
  ticks: number,
  createPlayer: () => Player,
): number {
  const plays = startBoth(copies, options);
  const failures = playSideBySide(copies, plays, ticks, createPlayer);
  checkNextStart(copies, options, plays.setUp);
  // A detour may fail of a mistake that the plays have yet to meet, and they describe it better.
  if (failures.length > 0) throw failures[0];
  return plays.ticksPlayed;
}

/** Starts a play on each machine, and compares how they were set up. */
function startBoth({ here, there, machine }: Copies, options: SeededOptions): Plays {
  const first = new TracedRun(new Simulation(here, options));
  const second = new TracedRun(
    machine.run(() => new Simulation(there, options)),
    machine.called,
  );
  const setUp = first.start();
  compare(first.simulation.world, [setUp], [second.start()], machine);
  // Another run starts beside the second, as a ghost does, and so changes its copy's variables.
  const seed = nextSeed(options.seed);
  machine.run(() => unlessThrows(() => new Simulation(there, { ...options, seed }).step({})));
  machine.noteEarlyCall();
  return { first, second, setUp, ticksPlayed: 0 };
}

/** Gives both plays the same inputs, and compares each tick. Returns what any detours threw. */
function playSideBySide(
  { here, machine }: Copies,
  plays: Plays,
  ticks: number,
  createPlayer: () => Player,
): unknown[] {
  const failures: unknown[] = [];
  const restoreAfter = (player: Player, detourTicks: number): void => {
    try {
      const copy = machine.run(() => restoredCopyOf(plays.second.simulation, player, detourTicks));
      plays.second = new TracedRun(copy, machine.called);
    } catch (error) {
      failures.push(error);
    }
    plays.second.start();
  };
  const { simulation } = plays.first;
  const player = createPlayer();
  const strayPlayer = createRandomPlayer(here, {
    ...simulation.world.options,
    seed: nextSeed(simulation.world.seed),
  });
  do {
    const input = player(simulation);
    const steps = plays.first.tick(input);
    const stepsAgain = machine.run(() => plays.second.tick(input));
    compare(simulation.world, steps, stepsAgain, machine);
    // One detour goes to the end of the run, so a variable that changes only once, and late, shows.
    if (++plays.ticksPlayed === 1) restoreAfter(createPlayer(), ticks - 1);
    else if (plays.ticksPlayed % RESTORE_EVERY_TICKS === 0) restoreAfter(strayPlayer, DETOUR_TICKS);
  } while (plays.ticksPlayed < ticks && simulation.world.status !== 'over');
  return failures;
}

/** A player's next run must start as it would on a fresh page. */
function checkNextStart({ here, machine }: Copies, options: SeededOptions, setUp: Step): void {
  const next = new TracedRun(new Simulation(here, options));
  compare(next.simulation.world, [next.start()], [setUp], machine);
}

/** A clone that has played on and been restored, as a run is in the workbench. */
function restoredCopyOf(simulation: Simulation, player: Player, ticks: number): Simulation {
  const copy = simulation.clone();
  const snapshot = copy.run.snapshot();
  for (let i = 0; i < ticks && copy.world.status !== 'over'; i++) copy.step(player(copy));
  copy.run.restore(snapshot);
  return copy;
}

function createBotPlayer(definition: GameDefinition, options: SeededOptions): Player {
  const bots = createBots(definition, options);
  return ({ run }) => bots(run.state());
}

function createRandomPlayer({ buttons }: GameDefinition, options: SeededOptions): Player {
  const random = new Random(options.seed, 'random keys');
  const changed = (held: Input): Input => {
    if (random.next() > KEY_CHANGE_CHANCE) return held;
    const input: Input = { x: random.below(3) - 1, y: random.below(3) - 1 };
    for (const button of buttonsOf(buttons)) input[button] = random.next() < 0.5;
    return input;
  };
  let inputs = Array.from({ length: playerCountIn(options) }, (): Input => ({}));
  return () => (inputs = inputs.map(changed));
}

function compare(
  world: World,
  steps: readonly Step[],
  stepsAgain: readonly Step[],
  { earlyCall }: OtherMachine,
): void {
  const when = `On tick ${world.tick} of seed ${world.seed}:`;
  steps.forEach(({ who, changes, mistake }, i) => {
    if (mistake) throw new CheckError(`${when} ${who} ${mistake}.`);
    const { changes: changesAgain, calls } = stepsAgain[i];
    const change = firstDifference(changes, changesAgain);
    if (!change) return;
    const owner = change.entity === undefined ? '' : ` of ${describeEntity(world, change.entity)}`;
    const advice = calls.length > 0 ? `It ${adviceFor(calls[0])}.` : otherCauses(earlyCall);
    throw new CheckError(
      `${when} ${who} changed ${change.what}${owner} differently in two plays of the same inputs. ${advice}`,
    );
  });
}

/** The first change that only one of the lists has. */
function firstDifference(a: readonly Change[], b: readonly Change[]): Change | undefined {
  const isSame = (one: Change, other?: Change): boolean =>
    one.what === other?.what && one.entity === other.entity && Object.is(one.value, other.value);
  if (a.length === b.length && a.every((change, i) => isSame(change, b[i]))) return undefined;
  const onlyIn = (list: readonly Change[], others: readonly Change[]): Change | undefined =>
    list.find((change) => !others.some((other) => isSame(change, other)));
  return onlyIn(a, b) ?? onlyIn(b, a);
}

function otherCauses(earlyCall: string | undefined): string {
  if (!earlyCall) return OUTSIDE_STATE;
  return `${OUTSIDE_STATE} Or a constant differs: as it loads or starts, the game ${adviceFor(earlyCall)}.`;
}

function adviceFor(call: string): string {
  if (call === 'Math.random') return 'calls Math.random: use world.random(name) instead';
  if (!call.startsWith('Math.')) return 'reads the clock: count world.tick instead';
  return `calls ${call}, which browsers round differently: use sinTurns, cosTurns, turnsOf, power or length instead`;
}

import { buttonsOf, Random, Simulation } from '#engine';
import type { GameDefinition, Input, Options, World } from '#engine';
import type { Change } from './changes.ts';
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

/**
 * Plays `ticks` ticks twice, starting again with the next seed after each game over. The bot plays
 * half of them and random keys the rest. Throws a `CheckError` for the first problem.
 */
export function checkGame(
  definition: GameDefinition,
  options: Options & { seed: number },
  ticks: number,
): { runs: number } {
  let runs = 0;
  for (const isBot of [true, false]) {
    for (let left = Math.ceil(ticks / 2); left > 0; runs++) {
      const seed = (options.seed + runs) >>> 0;
      left -= playTwice(traceable(definition), { ...options, seed }, left, isBot);
    }
  }
  return { runs };
}

/** The second play is on another machine, and is often restored. Returns the ticks played. */
function playTwice(
  definition: GameDefinition,
  options: Options & { seed: number },
  ticks: number,
  isBot: boolean,
): number {
  const machine = new OtherMachine();
  const first = new TracedRun(new Simulation(definition, options));
  let second = new TracedRun(
    machine.run(() => new Simulation(definition, options)),
    machine.called,
  );
  const { simulation } = first;
  const bot = definition.createBot(options.seed, definition.rules);
  const randomKeys = createRandomPlayer(definition, options.seed);
  let played = 0;
  compare(simulation.world, [first.start()], [second.start()]);
  do {
    if (++played % RESTORE_EVERY_TICKS === 0) {
      second = new TracedRun(restoredCopyOf(second.simulation, randomKeys), machine.called);
      second.start();
    }
    const input = isBot ? bot(simulation.run.state()) : randomKeys();
    const steps = first.tick(input);
    const stepsAgain = machine.run(() => second.tick(input));
    compare(simulation.world, steps, stepsAgain);
  } while (played < ticks && simulation.world.status !== 'over');
  return played;
}

/** A clone that has played on with other keys and been restored, as a run is in the workbench. */
function restoredCopyOf(simulation: Simulation, nextInput: () => Input): Simulation {
  const copy = simulation.clone();
  const snapshot = copy.run.snapshot();
  for (let i = 0; i < DETOUR_TICKS; i++) copy.step(nextInput());
  copy.run.restore(snapshot);
  return copy;
}

function createRandomPlayer({ buttons }: GameDefinition, seed: number): () => Input {
  const random = new Random(seed, 'random keys');
  let input: Input = {};
  return () => {
    if (random.next() > KEY_CHANGE_CHANCE) return input;
    input = { x: random.below(3) - 1, y: random.below(3) - 1 };
    for (const button of buttonsOf(buttons)) input[button] = random.next() < 0.5;
    return input;
  };
}

function compare(world: World, steps: readonly Step[], stepsAgain: readonly Step[]): void {
  const when = `On tick ${world.tick} of seed ${world.seed}:`;
  steps.forEach(({ who, changes, mistake }, i) => {
    if (mistake) throw new CheckError(`${when} ${who} ${mistake}.`);
    const { changes: changesAgain, calls } = stepsAgain[i];
    const change = firstDifference(changes, changesAgain);
    if (!change) return;
    const owner = change.entity === undefined ? '' : ` of ${describeEntity(world, change.entity)}`;
    const advice = calls.length > 0 ? adviceFor(calls[0]) : OUTSIDE_STATE;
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

function adviceFor(call: string): string {
  if (call === 'Math.random') return 'It calls Math.random: use world.random(name) instead.';
  if (!call.startsWith('Math.')) return 'It reads the clock: count world.tick instead.';
  return `It calls ${call}, which browsers round differently: use sinTurns, cosTurns, turnsOf, power or length instead.`;
}

import { Gate, Stage, Threat } from '#components/overdrive';
import {
  codeOf,
  defineQuery,
  defineScratch,
  NEVER,
  Or,
  Random,
  seconds,
  stringOf,
  TICKS_PER_SECOND,
} from '#engine';
import type { Entity, System, World } from '#engine';
import { definePerEntitySystem } from '../per-entity.ts';
import { heatOf } from './heat.ts';
import { checkDeck, stageIdAt, type StageDeck } from './stage-deck.ts';

/** Spawns part of a stage, using only `random` for chance. `callIndex` counts the cue's repeats. */
export type Wave<W> = (world: W, random: Random, callIndex: number) => void;

/** When a stage sends a wave. Times are in seconds. */
export interface Cue<W> {
  readonly at: number;
  /** The time between repeats. If left out, the wave comes once. */
  readonly every?: number;
  readonly until?: number;
  /** Whether the wave repeats more often in later stages. */
  readonly speedsUpInLaterStages?: boolean;
  readonly wave: Wave<W>;
}

type Cues<W> = readonly Cue<W>[];

export interface StagePlan<W> {
  /** The name that is shown to the player. */
  readonly name: string;
  /** Seconds until the stage's exit opens. If left out, the exit waits for `clearStage`. */
  readonly length?: number;
  readonly cues: Cues<W>;
  /** The kind of the stage's boss, if it has one. */
  readonly boss?: string;
}

/** The part of a game's rules that holds its stages. `Plan` adds what only that game needs. */
export interface StageRules<W, Plan = StagePlan<W>> extends Omit<StageDeck, 'stages'> {
  /** By id. */
  readonly stages: Readonly<Record<string, Plan>>;
  /** The cues that run after a stage is cleared, timed from that moment. */
  readonly stageExit: Cues<W>;
}

type PlanOf<W extends World> =
  W['rules'] extends StageRules<never, infer Plan> ? Plan : StagePlan<never>;

const THREATS_AND_GATES = defineQuery(Or(Threat, Gate));
/** A world is crowded when it has room for fewer than this many more entities. */
const SPARE_ROOM = 256;

export function stageNumber(world: World): number {
  return Math.max(1, Math.floor(world.store(Stage).number[world.holderOf(Stage)]));
}

/** Ticks since the stage began. */
export function stageClock(world: World): number {
  return world.store(Stage).clock[world.holderOf(Stage)];
}

/** A wave that is one of these, drawn anew for each call. */
export function oneOf<W>(...waves: Wave<W>[]): Wave<W> {
  return (world, random, callIndex) => waves[random.below(waves.length)](world, random, callIndex);
}

/** Caches the result of `currentStage`, which systems and views call on every tick. */
const StageCache = defineScratch(() => ({ record: { id: '' } }));

/** The plan of the stage that is being played, with its id. */
export function currentStage<W extends World>(world: W): PlanOf<W> & { readonly id: string } {
  const id = stringOf(world.store(Stage).id[world.holderOf(Stage)]);
  const cache = world.resource(StageCache);
  if (cache.record.id !== id)
    cache.record = { ...(world.rules as StageRules<never>).stages[id], id };
  return cache.record as PlanOf<W> & { id: string };
}

export function nextStage(world: World): void {
  world.store(Stage).number[world.holderOf(Stage)] = stageNumber(world) + 1;
}

/** Opens the stage's exit, `delayTicks` ticks from now. */
export function clearStage(world: World, delayTicks = 0): void {
  world.store(Stage).clearedAt[world.holderOf(Stage)] = stageClock(world) + delayTicks;
}

export function isCleared(world: World): boolean {
  return world.store(Stage).clearedAt[world.holderOf(Stage)] !== NEVER;
}

/** Whether the player has stayed too long. Nothing then scores until the stage or its boss is done. */
export function isOvertime(world: World): boolean {
  return world.store(Stage).isOvertime[world.holderOf(Stage)] === 1;
}

export function startOvertime(world: World): void {
  if (!isOvertime(world)) world.emitForAll('overtime');
  world.store(Stage).isOvertime[world.holderOf(Stage)] = 1;
}

export function endOvertime(world: World): void {
  world.store(Stage).isOvertime[world.holderOf(Stage)] = 0;
}

/** Takes away every threat and ends the stage's cues, which leaves only its exit to come. */
export function stopStage(world: World): void {
  world.store(Stage).isStopped[world.holderOf(Stage)] = 1;
  endOvertime(world);
  removeThreatsAndGates(world);
}

/** Whether the world is too full to spawn more, which only a run that is kept alive comes to. */
export function isCrowded({ entities }: World): boolean {
  return entities.all.length > entities.capacity - SPARE_ROOM;
}

/** The threats are destroyed, not broken, so they drop no loot. */
function removeThreatsAndGates(world: World): void {
  for (const entity of world.query(THREATS_AND_GATES)) {
    if (!world.isAlive(entity) || !(world.has(entity, Threat) || world.has(entity, Gate))) continue;
    world.emit('destroyed', entity);
    world.destroy(entity);
  }
}

/**
 * Runs each stage's cues, whose spawns depend only on the seed and the stage's clock. `tempo` is
 * called as a stage begins, and multiplies the rate of the cues that have `speedsUpInLaterStages`.
 */
export function stages<W extends World>(
  rules: StageRules<W>,
  tempo: (world: W) => number = () => 1,
): System<W> {
  checkDeck(rules);
  return definePerEntitySystem<W>({
    name: 'stages',
    query: [Stage],
    setup(world) {
      const number = rules.firstStage;
      world.spawnBookkeeping('stage', Stage, { number, id: codeOf(stageIdAt(world, number)) });
    },
    runFor(world, stage) {
      const { number, begunNumber, clock, clearedAt, isStopped } = world.store(Stage);
      if (begunNumber[stage] !== number[stage]) {
        begin(world, stage, tempo(world) * heatOf(world).hazardRate);
      }
      const { cues, length } = rules.stages[currentStage<World>(world).id];
      if (length !== undefined && clock[stage] === seconds(length)) clearStage(world);
      if (!isStopped[stage]) runCues(world, 'cue', cues, clock[stage]);
      if (clearedAt[stage] !== NEVER) {
        runCues(world, 'exit', rules.stageExit, clock[stage] - clearedAt[stage]);
      }
      clock[stage]++;
    },
  });
}

function begin(world: World, stage: Entity, tempo: number): void {
  const number = world.store(Stage).number[stage];
  const id = codeOf(stageIdAt(world, stageNumber(world)));
  if (world.store(Stage).begunNumber[stage] !== 0) removeThreatsAndGates(world);
  world.attach(stage, Stage, { number, begunNumber: number, id, tempo });
  world.emitForAll('stageBegan', stageNumber(world));
}

function runCues<W extends World>(world: W, listName: string, cues: Cues<W>, clock: number): void {
  const tempo = world.store(Stage).tempo[world.holderOf(Stage)];
  for (let row = 0; row < cues.length; row++) {
    const { at, every = NEVER, until = NEVER, speedsUpInLaterStages, wave } = cues[row];
    const elapsed = clock - seconds(at);
    if (elapsed < 0 || clock >= until * TICKS_PER_SECOND) continue;
    const gap = (every * TICKS_PER_SECOND) / (speedsUpInLaterStages ? tempo : 1);
    const [first, end] = [Math.ceil(elapsed / gap), (elapsed + 1) / gap];
    for (let callIndex = first; callIndex < end && !isCrowded(world); callIndex++) {
      // A random stream for each call keeps the player's earlier actions from changing the wave.
      const stream = `stage ${stageNumber(world)} ${listName} ${row} call ${callIndex}`;
      wave(world, new Random(world.seed, stream), callIndex);
    }
  }
}

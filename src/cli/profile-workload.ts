import { existsSync } from 'node:fs';
import { performance } from 'node:perf_hooks';
import { MAX_TICKS, type GameDefinition, type Skill } from '#engine';
import { definitions } from '#games/index';
import { scriptBotRuns, type ScriptedRun } from '#profiler/scripted-run';
import { findSlowestTick, scriptReplay } from '#profiler/replay-run';
import { readInteger, type Arguments, type Values } from './arguments.ts';
import { affordableTicks, gameFlags, readGame, readSkill } from './game-arguments.ts';
import { isModule, readCustomGame } from './custom-game.ts';
import { isLink, nameOf, requireTick, verifyFile } from './replay-file.ts';
import { UsageError } from './usage-error.ts';

export const defaultTicks = 3600;
/** The default limit on bodies times ticks, which shortens a profile of the stress scene. */
const defaultBodyTicks = 1_200_000;
// Every sample is held in memory, and a trace takes about 2 kB a tick.
export const maxTicks = 100_000;
export const maxTracedTicks = 20_000;

interface Workload {
  definition: GameDefinition;
  runs: ScriptedRun[];
  /** The bot's skill, unless it is `regular`. */
  skill?: Skill;
}

/** What `profile` is to time: the bot playing a game, or ticks of a replay file. */
export async function readWorkload(args: Arguments): Promise<Workload> {
  const { values, positionals } = args;
  const ticks = readInteger(values, 'ticks', maxTicks, 1);
  if (values.has('trace') && ticks && ticks > maxTracedTicks) {
    throw new UsageError(`With --trace, --ticks must be at most ${maxTracedTicks}.`);
  }
  if (positionals.length > 0 && isFile(positionals[0])) {
    return replayWorkload(positionals[0], values, ticks);
  }
  const { definition, options } = await readGame(args, 'profile');
  const misplaced = ['tick', 'game'].find((flag) => values.has(flag));
  if (misplaced) throw new UsageError(`--${misplaced} needs a replay file, not a game.`);
  const length = ticks ?? affordableTicks(defaultTicks, defaultBodyTicks, options);
  const skill = readSkill(values);
  const runs = scriptBotRuns(definition, options, length, skill);
  return { definition, runs, skill: skill === 'regular' ? undefined : skill };
}

/** Whether the argument is a replay file or link. An unknown plain word is taken as a game's id. */
function isFile(name: string): boolean {
  return (
    !definitions.some(({ id }) => id === name) &&
    (isLink(name) || !isModule(name)) &&
    (/[./\\]/.test(name) || existsSync(name) || isLink(name))
  );
}

async function replayWorkload(path: string, values: Values, ticks?: number): Promise<Workload> {
  const fixed = Object.keys(gameFlags).find((flag) => values.has(flag));
  if (fixed) throw new UsageError(`--${fixed} can't be used with a replay, which has its own.`);
  const tick = readInteger(values, 'tick', MAX_TICKS, 1);
  const playable = verifyFile(path, await readCustomGame(values));
  const total = playable.replay.ticks;
  const workload = (lastTick: number, count: number): Workload => ({
    definition: playable.definition,
    runs: [scriptReplay(playable, Math.min(lastTick, total), count)],
  });
  if (total === 0) throw new Error(`${nameOf(path)}: The replay has no ticks to time.`);
  if (tick) return workload(requireTick(playable, tick), ticks ?? 1);
  if (ticks) return workload(ticks, ticks);
  const limit = values.has('trace') ? maxTracedTicks : maxTicks;
  if (total <= limit) return workload(total, total);
  console.error(`The replay has ${total} ticks: timing the ${limit} around its slowest.`);
  const slowest = findSlowestTick(playable, () => performance.now());
  return workload(Math.max(limit, slowest + limit / 2), limit);
}

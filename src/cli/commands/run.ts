import {
  createBots,
  MAX_TICKS,
  NO_ENTITY,
  refuseIfTooMuchWork,
  Simulation,
  type RunState,
} from '#engine';
import { gameIds } from '#games/index';
import { readInteger } from '../arguments.ts';
import type { Command } from '../command.ts';
import { writeText } from '../files.ts';
import { affordableTicks, gameFlags, maxUint32, readGame, readSkill } from '../game-arguments.ts';
import { UsageError } from '../usage-error.ts';

const defaultTicks = 36_000;
/** The default limit on bodies times ticks, which shortens a run of the stress scene. */
const defaultBodyTicks = 6_000_000;

function describeRun({ game, seed, tick, status, stats }: RunState, hash: string): string {
  const rows = Object.entries({ game, seed, ticks: tick, status, ...stats, hash });
  const width = Math.max(...rows.map(([name]) => name.length)) + 2;
  return rows.map(([name, value]) => name.padEnd(width) + String(value)).join('\n');
}

export const run: Command = {
  name: 'run',
  operands: 'GAME|MODULE',
  maxPositionals: 1,
  summary: `Let the bot play a game (${gameIds.join(', ')}, or the default export of a module) and print the result.`,
  flags: {
    ...gameFlags,
    ticks: {
      value: 'N',
      help: `Stop after N ticks, 60 to a second (default ${defaultTicks}, fewer for swarm)`,
    },
    record: { value: 'FILE', help: 'Save the run as a replay' },
    json: { help: 'Print the final state as JSON' },
  },
  async run(args) {
    const { values } = args;
    const { definition, options } = await readGame(args, 'run');
    const ticks =
      readInteger(values, 'ticks', maxUint32) ??
      affordableTicks(defaultTicks, defaultBodyTicks, options);
    const recordPath = values.get('record');
    if (recordPath && ticks > MAX_TICKS) {
      throw new UsageError(`With --record, --ticks must be at most ${MAX_TICKS} (4 hours).`);
    }
    if (recordPath) refuseIfTooMuchWork(definition, options, ticks);
    const simulation = new Simulation(definition, options);
    const played = simulation.run;
    const bots = createBots(definition, options, readSkill(values));
    // With no player the bot is skipped, as copying a large world's state on each tick is slow.
    const hasPlayer = simulation.world.player !== NO_ENTITY;

    while (simulation.world.status !== 'over' && simulation.world.tick < ticks) {
      played.step(hasPlayer ? bots(played.state()) : undefined);
    }
    const state = played.state();
    if (recordPath) writeText(recordPath, 'replay', `${played.replay()}\n`);
    console.log(values.has('json') ? JSON.stringify(state) : describeRun(state, played.hash()));
  },
};

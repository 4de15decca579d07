import { createBot, createRun, gameIds, type RunState } from '../../index.ts';
import { readInteger } from '../arguments.ts';
import type { Command } from '../command.ts';
import { gameFlags, maxUint32, readGame } from '../game-arguments.ts';

const defaultTicks = 36_000;

function describeRun({ game, seed, tick, status, stats }: RunState, hash: string): string {
  const rows = Object.entries({ game, seed, ticks: tick, status, ...stats, hash });
  const width = Math.max(...rows.map(([name]) => name.length)) + 2;
  return rows.map(([name, value]) => name.padEnd(width) + String(value)).join('\n');
}

export const run: Command = {
  name: 'run',
  operands: 'GAME',
  maxPositionals: 1,
  summary: `Let the bot play a game (${gameIds.join(', ')}) and print the result.`,
  flags: {
    ...gameFlags,
    ticks: { value: 'N', help: `Stop after N ticks, 60 to a second (default ${defaultTicks})` },
    json: { help: 'Print the final state as JSON' },
  },
  run(args) {
    const { values } = args;
    const { game, options } = readGame(args, 'run');
    const ticks = readInteger(values, 'ticks', maxUint32) ?? defaultTicks;
    const played = createRun(game, options);
    const bot = createBot(game, options.seed);

    let state = played.state();
    while (state.status !== 'over' && state.tick < ticks) {
      played.step(bot(state));
      state = played.state();
    }
    console.log(values.has('json') ? JSON.stringify(state) : describeRun(state, played.hash()));
  },
};

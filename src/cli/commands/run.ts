import { createBot, createRun, gameIds, type RunOptions, type RunState } from '../../index.ts';
import { readInteger } from '../arguments.ts';
import type { Command } from '../command.ts';
import { UsageError } from '../usage-error.ts';

const defaultTicks = 36_000;
const maxUint32 = 0xffff_ffff;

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
    seed: { value: 'N', help: 'Seed of the run (default 0)' },
    ticks: { value: 'N', help: `Stop after N ticks, 60 to a second (default ${defaultTicks})` },
    difficulty: { value: 'D', help: 'easy, medium (default) or hard' },
    json: { help: 'Print the final state as JSON' },
  },
  run({ values, positionals: [game] }) {
    if (game === undefined) throw new UsageError(`Name a game to run: ${gameIds.join(', ')}.`);
    const seed = readInteger(values, 'seed', maxUint32) ?? 0;
    const ticks = readInteger(values, 'ticks', maxUint32) ?? defaultTicks;
    // createRun checks the value, and names it in its error.
    const difficulty = values.get('difficulty') as RunOptions['difficulty'];
    const played = createRun(game, { seed, difficulty });
    const bot = createBot(game, seed);

    let state = played.state();
    while (state.status !== 'over' && state.tick < ticks) {
      played.step(bot(state));
      state = played.state();
    }
    console.log(values.has('json') ? JSON.stringify(state) : describeRun(state, played.hash()));
  },
};

import { MAX_TICKS, Playback } from '#engine';
import { readInteger } from '../arguments.ts';
import type { Command } from '../command.ts';
import { customGameFlags, readCustomGame } from '../custom-game.ts';
import { printJson } from '../print.ts';
import { requireTick, verifyFile } from '../replay-file.ts';
import { UsageError } from '../usage-error.ts';

export const state: Command = {
  name: 'state',
  operands: 'FILE',
  maxPositionals: 1,
  summary: 'Print the state on one tick of a replay, as JSON.',
  flags: { tick: { value: 'N', help: 'The tick (default: the last)' }, ...customGameFlags },
  async run({ values, positionals: [file] }) {
    if (file === undefined) throw new UsageError('Name a replay file.');
    const wanted = readInteger(values, 'tick', MAX_TICKS);
    const playable = verifyFile(file, await readCustomGame(values));
    const tick = requireTick(playable, wanted ?? playable.replay.ticks);
    printJson(new Playback(playable).playTo(tick).simulation.run.state());
  },
};

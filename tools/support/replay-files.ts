import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { GameInfo } from '#engine/game';
import type { Input } from '#engine/input';
import type { Replay } from '#engine/replay/format';
import { InputTape } from '#engine/replay/tape';

/** The path of a test replay. */
export const pathOf = (name: string): string =>
  fileURLToPath(new URL(`../../tests/replays/${name}`, import.meta.url));

export const nameOf = ({ id, rulesVersion }: GameInfo): string => `${id}-v${rulesVersion}.json`;

export const lossNameOf = ({ id, rulesVersion }: GameInfo): string =>
  `${id}-lost-v${rulesVersion}.json`;

/** A test replay, with its text and seat 0's input for each tick. */
export function recorded(name: string): Omit<Replay, 'inputs'> & { text: string; inputs: Input[] } {
  const text = readFileSync(pathOf(name), 'utf8');
  const replay: Replay = JSON.parse(text);
  const tape = new InputTape(replay.inputs);
  const inputs = Array.from({ length: replay.ticks }, () => ({ ...tape.next()?.[0] }));
  return { ...replay, text, inputs };
}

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

export const pairNameOf = ({ id, rulesVersion }: GameInfo): string =>
  `${id}-two-v${rulesVersion}.json`;

type Recorded<Tick> = Omit<Replay, 'inputs'> & { text: string; inputs: Tick[] };

/** A test replay, with its text and each seat's input for each tick. */
export function recordedSeats(name: string): Recorded<Input[]> {
  const text = readFileSync(pathOf(name), 'utf8');
  const replay: Replay = JSON.parse(text);
  const tape = new InputTape(replay.inputs);
  const inputs = Array.from({ length: replay.ticks }, () =>
    tape.next()!.map((input) => ({ ...input })),
  );
  return { ...replay, text, inputs };
}

/** A test replay for one, with its text and an input for each tick. */
export function recorded(name: string): Recorded<Input> {
  const replay = recordedSeats(name);
  return { ...replay, inputs: replay.inputs.map(([input]) => input) };
}

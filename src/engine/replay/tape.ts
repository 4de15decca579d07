import type { Input } from '../input.ts';
import { decodeInput, splitSeats, StretchReader } from './inputs.ts';

/** Hands out recorded inputs a tick at a time. */
export class InputTape {
  private readonly readers: readonly StretchReader[];
  private readonly inputs: readonly Input[];
  /** For each seat, how many more ticks its present input is held. */
  private readonly ticksLeft: number[];

  constructor(inputs: string) {
    this.readers = splitSeats(inputs).map((part) => new StretchReader(part));
    this.inputs = this.readers.map(() => ({}));
    this.ticksLeft = this.readers.map(() => 0);
  }

  /** The next tick's input for each seat, or undefined at the end. Each call reuses the same objects. */
  next(): readonly Input[] | undefined {
    const { readers, inputs, ticksLeft } = this;
    for (let seat = 0; seat < readers.length; seat++) {
      if (ticksLeft[seat] === 0) {
        const stretch = readers[seat].next();
        if (!stretch) return undefined;
        decodeInput(stretch.code, inputs[seat]);
        ticksLeft[seat] = stretch.ticks;
      }
      ticksLeft[seat]--;
    }
    return inputs;
  }
}

import type { Input, Run, Snapshot } from '#index';

/** How late each copy hears of the other seat's input. */
export const DELAY_TICKS = 8;

const isSame = (a: Input, b: Input): boolean => JSON.stringify(a) === JSON.stringify(b);

/**
 * One player's copy of a run for two, as it would be over a network. It guesses that the other seat
 * holds what it last held, and goes back when that turns out wrong.
 */
export class RollbackCopy {
  /** How often a guess was wrong. */
  restores = 0;
  /** For each tick, what it was played with, and the moment before it. */
  private readonly played: { inputs: Input[]; before: Snapshot | undefined }[] = [];
  private guess: Input = {};

  constructor(
    readonly run: Run,
    private readonly seat: number,
  ) {}

  step(own: Input): void {
    const inputs = [this.guess, this.guess].with(this.seat, own);
    this.played.push({ inputs, before: this.run.snapshot() });
    this.run.step(inputs);
  }

  /** Takes the other seat's real input for the step at `index`. Returns whether it had to go back. */
  hear(index: number, input: Input): boolean {
    const other = 1 - this.seat;
    const { inputs, before } = this.played[index];
    const isWrong = !isSame(inputs[other], input);
    this.guess = input;
    if (isWrong) {
      this.restores++;
      this.run.restore(before!);
      for (const { inputs: guessed } of this.played.splice(index)) this.step(guessed[this.seat]);
    }
    this.played[index].before = undefined;
    return isWrong;
  }
}

import { isDeepStrictEqual } from 'node:util';
import type { Input, Run } from '#index';

/** How late each copy hears of the other seat's input. */
export const DELAY_TICKS = 8;

/**
 * One player's copy of a run for two, as it would be over a network. It guesses that the other seat
 * holds what it last held, and goes back when that turns out wrong.
 */
export class RollbackCopy {
  /** How often a guess was wrong. */
  restores = 0;
  /** How long the latest restore took, with the ticks that it played again. */
  lastRestoreMs = 0;
  /** The run up to the last tick whose inputs are both known. */
  private readonly confirmed: Run;
  /** This seat's inputs since then. */
  private readonly unconfirmed: Input[] = [];
  private guess: Input = {};

  constructor(
    readonly run: Run,
    private readonly seat: number,
  ) {
    this.confirmed = run.clone();
  }

  step(own: Input): void {
    this.unconfirmed.push(own);
    this.run.step(this.withGuess(own));
  }

  /** Takes the other seat's input for the oldest unconfirmed tick. Returns whether it had to go back. */
  hear(input: Input): boolean {
    const isWrong = !isDeepStrictEqual(this.guess, input);
    this.guess = input;
    if (isWrong) {
      this.restores++;
      const snapshot = this.confirmed.snapshot();
      const began = performance.now();
      this.run.restore(snapshot);
      for (const own of this.unconfirmed) this.run.step(this.withGuess(own));
      this.lastRestoreMs = performance.now() - began;
    }
    this.confirmed.step(this.withGuess(this.unconfirmed.shift()!));
    return isWrong;
  }

  private withGuess(own: Input): Input[] {
    return [this.guess, this.guess].with(this.seat, own);
  }
}

import { Hasher, scramble } from './hasher.ts';

/** A stream of random numbers that depends only on a seed and a name. */
export class Random {
  private readonly key: number;
  /** The value that `counter` begins with. */
  readonly start: number;
  /** The stream's only changing state, which is what a snapshot saves. */
  counter: number;

  constructor(seed: number, name: string) {
    const origin = new Hasher().number(seed).text(name);
    this.key = origin.high;
    this.counter = this.start = origin.low;
  }

  /** Restores a saved `counter`. With no argument, resets the stream to its start. */
  seek(counter = this.start): void {
    this.counter = counter;
  }

  /** A random number from 0 up to, but not including, 1. */
  next(): number {
    this.counter = (this.counter + 0x9e3779b9) | 0;
    return (scramble(scramble(this.counter) ^ this.key) >>> 0) / 0x1_0000_0000;
  }

  between(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** Picks a key at random, in proportion to its weight. It always uses one random number. */
  pick<Key extends string>(weights: Readonly<Record<Key, number>>): Key {
    const keys = (Object.keys(weights) as Key[]).filter((key) => weights[key] > 0);
    let rest = this.next() * keys.reduce((sum, key) => sum + weights[key], 0);
    return keys.find((key) => (rest -= weights[key]) < 0) ?? keys[keys.length - 1];
  }
}

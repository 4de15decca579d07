/** JavaScript lets each engine round these in its own way. */
const INEXACT = `sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh
  exp expm1 log log1p log2 log10 pow cbrt hypot`.split(/\s+/);
/** No round number, so that a clock that is taken modulo something differs too. */
const CLOCK_OFFSET_MS = 987_654_321;
/** The other machine's clock runs this many times as fast, so that time differences differ too. */
const CLOCK_RATE = 1000.3;

type Functions = Record<string, (...values: number[]) => number>;

/**
 * Stands in for a friend's computer, with another clock and a browser that rounds differently. A game
 * that depends on either plays differently inside `run`.
 */
export class OtherMachine {
  /** The functions that gave another result, or a random one, since this list was last emptied. */
  readonly called = new Set<string>();
  /** The first such function that was called as the game loaded or started. */
  earlyCall: string | undefined;
  private readonly startedAt = Date.now();

  run<T>(action: () => T): T {
    const leave = this.enter();
    try {
      return action();
    } finally {
      leave();
    }
  }

  /** Loads a game here, so that its constants are worked out here. */
  async load<T>(load: () => Promise<T>): Promise<T> {
    const leave = this.enter();
    const loaded = await load().finally(leave);
    this.noteEarlyCall();
    return loaded;
  }

  noteEarlyCall(): void {
    this.earlyCall ??= [...this.called][0];
    this.called.clear();
  }

  /** Returns a function that puts everything back. */
  private enter(): () => void {
    const RealDate = Date;
    const undo = [
      this.alter(Math, 'Math', 'random', (value) => value),
      this.alter(Date, 'Date', 'now', (value) => this.clockAt(value)),
      this.alter(performance, 'performance', 'now', (ms) => CLOCK_OFFSET_MS + ms * CLOCK_RATE),
      ...INEXACT.map((name) => this.alter(Math, 'Math', name, roundOtherwise)),
    ];
    globalThis.Date = new Proxy(RealDate, {
      construct: (_, values) => Reflect.construct(RealDate, values.length ? values : [Date.now()]),
    });
    return () => {
      globalThis.Date = RealDate;
      for (const restore of undo) restore();
    };
  }

  private clockAt(now: number): number {
    return now + CLOCK_OFFSET_MS + Math.round((now - this.startedAt) * CLOCK_RATE);
  }

  /** Passes a function's results through `change`. Returns a function that undoes that. */
  private alter(
    owner: object,
    ownerName: string,
    name: string,
    change: (result: number) => number,
  ): () => void {
    const functions = owner as Functions;
    const real = functions[name];
    functions[name] = (...values) => {
      this.called.add(`${ownerName}.${name}`);
      return change(real.apply(owner, values));
    };
    return () => (functions[name] = real);
  }
}

/** Whole results, such as that of `Math.pow(2, 3)`, are the same everywhere. */
function roundOtherwise(result: number): number {
  return Number.isInteger(result) ? result : result * (1 + 2 ** -40);
}

import {
  AXIS_STEPS,
  BUTTONS,
  encodeInput,
  InputTape,
  joinSeats,
  splitSeats,
  writeStretch,
  type Input,
} from '#engine';
import { decoderOf, encodeBits, type Coder } from './arithmetic-coder.ts';

// Compresses a run's inputs with an adaptive model of how long the player holds each control and
// what comes next. Links depend on every number here, so a change needs a new link version.

const FIELDS = ['x', 'y', ...BUTTONS] as const;
/** The axis values that keys and a filtered stick give. Any other value is written in full. */
const USUAL_STEPS = [0, -127, 127, -64, 64];
const UNUSUAL = USUAL_STEPS.length;
/** The bits that hold an index in `USUAL_STEPS`, and those that hold a value written in full. */
const [CHOICE_BITS, STEP_BITS] = [3, 8];
/** Hold times under this many ticks are counted exactly, and longer ones by powers of two. */
const EXACT_TICKS = 16;
/** The probability that a control changes on a tick, before anything has been observed. */
const FIRST_CHANCE_OF_CHANGE = 0.05;
/** How many observations a prior estimate is worth. */
const PRIOR_WEIGHT = { change: 24, value: 1.5 };

/** Counts how often the bit was 1 in each situation, to estimate the probability of the next. */
class BitCounts {
  private readonly ones: number[] = [];
  private readonly totals: number[] = [];

  constructor(private readonly priorWeight: number) {}

  chance(situation: number, prior: number): number {
    const { ones, totals, priorWeight } = this;
    const total = (totals[situation] ?? 0) + priorWeight;
    return ((ones[situation] ?? 0) + priorWeight * prior) / total;
  }

  note(situation: number, bit: number): void {
    this.ones[situation] = (this.ones[situation] ?? 0) + bit;
    this.totals[situation] = (this.totals[situation] ?? 0) + 1;
  }
}

/** The model of one axis or button. The same code encodes and decodes, so the two always agree. */
class Control {
  value = 0;
  /** The value before the last change. */
  private before = 0;
  private heldFor = 0;
  /** Situations from general to specific. Each one's probability is the prior of the next. */
  private readonly changes = [0, 1, 2].map(() => new BitCounts(PRIOR_WEIGHT.change));
  private readonly choices = new BitCounts(PRIOR_WEIGHT.value);
  private readonly steps = new BitCounts(PRIOR_WEIGHT.value);

  constructor(
    private readonly coder: Coder,
    private readonly isAxis: boolean,
  ) {}

  /**
   * Encodes or decodes this tick's value, and returns whether it changed. `isWithOthers` says that
   * another control changed on this tick, and `held` has a bit for each control that is not 0.
   */
  code(wanted: number, isWithOthers: boolean, held: number): boolean {
    const { changes, heldFor } = this;
    const doublings = Math.clz32(EXACT_TICKS) - Math.clz32(heldFor);
    const holdBucket = heldFor < EXACT_TICKS ? heldFor : EXACT_TICKS + doublings;
    // From 0 to 5: whether another control changed, and whether this one is at zero, half or full.
    const state = 3 * Number(isWithOthers) + Math.ceil(Math.abs(this.value) / 64);
    const stateAndHold = 6 * holdBucket + state;
    const situations = [state, stateAndHold, (stateAndHold << FIELDS.length) | held];
    const chance = changes.reduce(
      (prior, one, i) => one.chance(situations[i], prior),
      FIRST_CHANCE_OF_CHANGE,
    );
    const isChanged = this.coder(chance, Number(wanted !== this.value));
    changes.forEach((one, i) => one.note(situations[i], isChanged));
    this.heldFor = isChanged ? 0 : heldFor + 1;
    if (!isChanged) return false;
    [this.before, this.value] = [this.value, this.isAxis ? this.codeStep(wanted) : 1 - this.value];
    return true;
  }

  private codeStep(wanted: number): number {
    const [now, before, next] = [this.value, this.before, wanted].map((step) =>
      USUAL_STEPS.includes(step) ? USUAL_STEPS.indexOf(step) : UNUSUAL,
    );
    const choice = this.codeNumber(this.choices, (before << CHOICE_BITS) + now, CHOICE_BITS, next);
    if (choice < UNUSUAL) return USUAL_STEPS[choice];
    const step = this.codeNumber(this.steps, 0, STEP_BITS, wanted + AXIS_STEPS) - AXIS_STEPS;
    return Math.min(step, AXIS_STEPS);
  }

  /** Encodes or decodes a number that is `bits` long, with its highest bit first. */
  private codeNumber(counts: BitCounts, situation: number, bits: number, wanted: number): number {
    let node = 1;
    for (let place = bits - 1; place >= 0; place--) {
      const here = (situation << bits) | node;
      const bit = this.coder(counts.chance(here, 0.5), (wanted >> place) & 1);
      counts.note(here, bit);
      node = 2 * node + bit;
    }
    return node - (1 << bits);
  }
}

const stepsOf = (value: number | boolean = 0): number =>
  typeof value === 'number' ? Math.round(value * AXIS_STEPS) : Number(value);

/** Each call to `code` handles one tick. A decoder passes an empty input, and then reads `controls`. */
function createModel(coder: Coder): { controls: Control[]; code(input: Input): boolean } {
  const controls = FIELDS.map((field) => new Control(coder, field === 'x' || field === 'y'));
  return {
    controls,
    code(input) {
      return controls.reduce((isChanged, control, i) => {
        const held = controls.reduce((bits, { value }) => 2 * bits + Number(value !== 0), 0);
        return control.code(stepsOf(input[FIELDS[i]]), isChanged, held) || isChanged;
      }, false);
    },
  };
}

/** The seats follow one another, each with a model of its own. */
export function packInputs(inputs: string): number[] {
  return encodeBits((coder) => {
    for (const part of splitSeats(inputs)) {
      const [model, tape] = [createModel(coder), new InputTape(part)];
      for (let tick = tape.next(); tick; tick = tape.next()) model.code(tick[0]);
    }
  });
}

/** The work is bounded by `ticks`, whatever the bytes hold. */
export function unpackInputs(bytes: Uint8Array, ticks: number, players = 1): string {
  const coder = decoderOf(bytes);
  return joinSeats(Array.from({ length: players }, () => unpackSeat(coder, ticks)));
}

function unpackSeat(coder: Coder, ticks: number): string {
  const model = createModel(coder);
  const [x, y, ...buttons] = model.controls;
  const noInput: Input = {};
  const stretches: { code: number; ticks: number }[] = [];
  for (let tick = 0; tick < ticks; tick++) {
    if (model.code(noInput) || tick === 0) {
      const held = buttons.reduce((bits, { value }, i) => bits | (value << i), 0);
      const input = { x: x.value / AXIS_STEPS, y: y.value / AXIS_STEPS, buttons: held };
      stretches.push({ code: encodeInput(input), ticks: 0 });
    }
    stretches[stretches.length - 1].ticks++;
  }
  return stretches.map(writeStretch).join('');
}

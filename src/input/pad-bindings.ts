import type { Settings } from '#storage/settings';
import { ACTIONS, DEFAULTS, type Action } from './actions.ts';
import type { Pad, PadControl } from './pad.ts';

/** Where most pads without the standard mapping have their d-pad. */
const USUAL_D_PAD: Readonly<Partial<Record<Action, PadControl>>> = {
  left: 'a6-',
  right: 'a6+',
  up: 'a7-',
  down: 'a7+',
};
const STICK: Readonly<Partial<Record<PadControl, Action>>> = { 'a0-': 'left', 'a0+': 'right' };
const STANDARD_NAMES = 'A B X Y LB RB LT RT Back Start LS RS ▲ ▼ ◀ ▶'.split(' ');

type PadModel = Pick<Pad, 'id' | 'isStandard'>;

/** Maps a gamepad's controls to actions. The player's choices are kept for each model of gamepad. */
export class PadBindings {
  constructor(private readonly settings: Settings) {}

  controlsOf(action: Action, pad: PadModel): PadControl[] {
    const chosen = this.chosenFor(pad);
    if (chosen[action]) return [chosen[action]];
    const usual = pad.isStandard ? undefined : USUAL_D_PAD[action];
    const defaults = usual ? [usual] : DEFAULTS[action].pad.map((index) => `b${index}`);
    return defaults.filter((control) => !Object.values(chosen).includes(control));
  }

  /** What a control does in a menu, where the left stick counts as the d-pad. */
  actionOf(control: PadControl, pad: PadModel): Action | undefined {
    return (
      ACTIONS.find((action) => this.controlsOf(action, pad).includes(control)) ?? STICK[control]
    );
  }

  labelsOf(action: Action, pad: PadModel): string[] {
    return this.controlsOf(action, pad).map((control) => this.labelOf(control, pad));
  }

  labelOf(control: PadControl, pad: PadModel): string {
    const index = parseInt(control.slice(1), 10);
    if (control.startsWith('a')) return `Axis ${control.slice(1)}`;
    return (pad.isStandard && STANDARD_NAMES[index]) || `#${index}`;
  }

  /** Binds a control to an action, and unbinds it from any other action. */
  assign(action: Action, control: PadControl, pad: PadModel): void {
    const others = Object.entries(this.chosenFor(pad)).filter(([, one]) => one !== control);
    const chosen = { ...Object.fromEntries(others), [action]: control };
    this.settings.set('pads', { ...this.settings.get('pads'), [pad.id]: chosen });
  }

  isRemapped(pad: PadModel): boolean {
    return Object.hasOwn(this.settings.get('pads'), pad.id);
  }

  reset(): void {
    this.settings.set('pads', {});
  }

  private chosenFor(pad: PadModel): Readonly<Record<string, PadControl>> {
    return this.isRemapped(pad) ? this.settings.get('pads')[pad.id] : {};
  }
}

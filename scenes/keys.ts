import { actionNames } from '../src/app/action-names.ts';
import type { Arcade } from '../src/app/arcade.ts';
import type { Action } from '../src/input/actions.ts';
import { isBrowserShortcut } from '../src/input/bindings.ts';
import { button, el, type Child } from '../src/view/ui/dom.ts';
import { MenuScene, swallow } from './menu-scene.ts';

const NAMES = actionNames();
const ACTIONS = [...NAMES.keys()];
const ADVICE = 'Choose an action, then press its new key.';

/** Remaps the keyboard. */
export class KeysScene extends MenuScene {
  private waitingFor: Action | undefined;
  private rows!: HTMLElement[];
  private message!: HTMLElement;

  constructor(arcade: Arcade) {
    super(arcade, 'keys');
  }

  protected back(): void {
    this.arcade.show('settings');
  }

  protected render(): Child[] {
    this.message = el('p', { class: 'hint message', role: 'status' });
    this.rows = ACTIONS.map((action) => {
      const ask = (): void =>
        this.show(`Press a key for "${NAMES.get(action)}", or Esc to cancel.`, action);
      const row = button('', ask, { class: 'button binding' });
      row.addEventListener('blur', () => this.waitingFor === action && this.show(ADVICE));
      return row;
    });
    this.show(ADVICE);
    const reset = (): void => {
      this.arcade.controls.bindings.reset();
      this.show('The keys are back to their defaults.');
    };
    return [
      el(
        'div',
        { class: 'panel' },
        el('h1', {}, 'Keys'),
        el('div', { class: 'bindings' }, ...this.rows),
        this.message,
        el(
          'div',
          { class: 'row' },
          button('Reset keys', reset),
          button('Back', () => this.back(), { class: 'button primary' }),
        ),
      ),
    ];
  }

  protected override opened(): void {
    this.listen('keydown', (event: KeyboardEvent) => this.capture(event), true);
    super.opened();
  }

  private capture(event: KeyboardEvent): void {
    const action = this.waitingFor;
    if (!action || isBrowserShortcut(event)) return;
    swallow(event);
    if (event.repeat) return;
    if (event.code === 'Escape') return this.show(ADVICE);
    const { bindings } = this.arcade.controls;
    const refusal = bindings.assign(action, event.code);
    if (refusal) this.show(refusal, action);
    else this.show(`${NAMES.get(action)} is now ${bindings.labelOf(event.code)}.`);
  }

  private show(message: string, waitingFor?: Action): void {
    const { bindings } = this.arcade.controls;
    this.waitingFor = waitingFor;
    this.message.textContent = message;
    ACTIONS.forEach((action, i) => {
      const codes = bindings.keysOf(action).slice(0, 3);
      const labels =
        action === waitingFor ? ['Press a key…'] : codes.map((code) => bindings.labelOf(code));
      const keys = el('span', { class: 'keys' }, ...labels.map((label) => el('kbd', {}, label)));
      this.rows[i].replaceChildren(`${NAMES.get(action)} `, keys);
    });
  }
}

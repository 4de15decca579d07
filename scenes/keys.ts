import { ACTIONS, type Action } from '#input/actions';
import { isBrowserShortcut } from '#input/bindings';
import type { Pad, PadControl } from '#input/pad';
import { button, div, el, paragraph, span, type Child } from '#view/ui/dom';
import { joinPresent } from '#view/ui/format';
import { MenuScene, consumeEvent } from './menu-scene.ts';

const INSTRUCTIONS = 'Choose an action, then press its new key.';
/** What a gamepad's buttons do in the menus. */
const MENU_LABELS: Readonly<Partial<Record<Action, string>>> = { fire: 'Choose', alt: 'Back' };

interface Row {
  readonly device: 'keyboard' | 'gamepad';
  readonly action: Action;
  readonly name: string;
  readonly element: HTMLElement;
}

/** Remaps the keyboard, and the gamepad that was last used. */
export class KeysScene extends MenuScene<'keys'> {
  /** The row whose new key or button is being waited for. */
  private waitingFor: Row | undefined;
  private rows!: Row[];
  private message!: HTMLElement;
  private pad: Pad | undefined;

  protected render(): Child {
    const { bindings, gamepads } = this.arcade.controls;
    const padName = (action: Action): string =>
      joinPresent([bindings.names.get(action), MENU_LABELS[action]], ' / ');
    this.pad = gamepads.latest;
    const keyRows = [...bindings.names].map(([action, name]) => this.row('keyboard', action, name));
    const padRows = this.pad
      ? ACTIONS.map((action) => this.row('gamepad', action, padName(action)))
      : [];
    this.rows = [...keyRows, ...padRows];
    this.message = paragraph({ class: 'hint message', role: 'status' });
    this.showMessage(
      this.pad ? INSTRUCTIONS : `${INSTRUCTIONS} To set a gamepad's buttons, press one.`,
    );
    const reset = (): void => {
      bindings.reset();
      gamepads.bindings.reset();
      this.showMessage('The keys are back to their defaults.');
    };
    const list = (label: string, rows: Row[]): Child =>
      rows.length > 0 &&
      div(
        { class: 'bindings', role: 'group', 'aria-label': label },
        this.pad && el('h2', {}, label),
        rows.map(({ element }) => element),
      );
    const back = button('Back', this.back, { class: 'button primary' });
    return div(
      this.pad ? 'panel wide' : 'panel',
      el('h1', {}, 'Keys'),
      div('fields', list('Keyboard', keyRows), list('Gamepad', padRows)),
      this.message,
      div('row sticky', button('Reset keys', reset), back),
    );
  }

  protected override opened(): void {
    this.intercept('keydown', (event) => this.captureKey(event));
    this.onLeave(() => this.arcade.controls.gamepads.capture());
    super.opened();
  }

  override update(): void {
    const { controls, navigator } = this.arcade;
    if (controls.gamepads.latest !== this.pad) this.afterFrame(() => navigator.refresh());
  }

  private row(device: Row['device'], action: Action, name: string): Row {
    const what = device === 'keyboard' ? 'a key' : 'a button';
    const ask = (): void => this.showMessage(`Press ${what} for "${name}", or Esc to cancel.`, row);
    const element = button('', ask, { class: 'button binding', name: `${device} ${action}` });
    const row = { device, action, name, element };
    element.addEventListener('blur', () => {
      if (this.waitingFor === row) this.showMessage(INSTRUCTIONS);
    });
    return row;
  }

  private captureKey(event: KeyboardEvent): void {
    const row = this.waitingFor;
    if (!row || isBrowserShortcut(event)) return;
    consumeEvent(event);
    if (event.code === 'Escape') return this.showMessage(INSTRUCTIONS);
    if (event.repeat || row.device !== 'keyboard') return;
    const { bindings } = this.arcade.controls;
    const refusal = bindings.assign(row.action, event.code);
    if (refusal) this.showMessage(refusal, row);
    else this.showMessage(`${row.name} is now ${bindings.labels.of(event.code)}.`);
  }

  private capturePad(row: Row, control: PadControl, pad: Pad): void {
    const { bindings } = this.arcade.controls.gamepads;
    bindings.assign(row.action, control, pad);
    this.showMessage(`${row.name} is now ${bindings.labelOf(control, pad)}.`);
  }

  private showMessage(message: string, waitingFor?: Row): void {
    this.waitingFor = waitingFor;
    this.message.textContent = message;
    const isForPad = waitingFor?.device === 'gamepad';
    this.arcade.controls.gamepads.capture(
      isForPad ? (...press) => this.capturePad(waitingFor, ...press) : undefined,
    );
    for (const row of this.rows) {
      const labels = row === waitingFor ? ['Press…'] : this.labelsOf(row).slice(0, 3);
      const keys = labels.map((label) => el('kbd', {}, label));
      row.element.replaceChildren(`${row.name} `, span('keys', keys));
    }
  }

  private labelsOf({ device, action }: Row): string[] {
    const { pad } = this;
    const { bindings, gamepads } = this.arcade.controls;
    if (device === 'keyboard' || !pad)
      return bindings.keysOf(action).map((code) => bindings.labels.of(code));
    return gamepads.bindings.labelsOf(action, pad);
  }
}

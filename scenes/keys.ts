import { ACTIONS, type Action } from '#input/actions';
import { isBrowserShortcut, type Binding, type Bindings } from '#input/bindings';
import type { Pad, PadControl } from '#input/pad';
import { button, div, el, paragraph, span, type Child } from '#view/ui/dom';
import { joinPresent } from '#view/ui/format';
import { MenuScene, consumeEvent } from './menu-scene.ts';

const INSTRUCTIONS = 'Choose an action, then press its new key.';
/** What a gamepad's buttons do in the menus. */
const MENU_LABELS: Readonly<Partial<Record<Action, string>>> = { fire: 'Choose', alt: 'Back' };

interface Row {
  readonly action: Action;
  /** Undefined in a gamepad's row. */
  readonly binding?: Binding;
  readonly name: string;
  readonly element: HTMLElement;
}

/** Remaps the keyboard, whole or in halves for two, and the gamepad that was last used. */
export class KeysScene extends MenuScene<'keys'> {
  /** The row whose new key or button is being waited for. */
  private waitingFor: Row | undefined;
  private rows!: Row[];
  private message!: HTMLElement;
  private pad: Pad | undefined;

  private get bindings(): Bindings {
    return this.arcade.controls.keysFor(this.route.playerCount ?? 1);
  }

  protected render(): Child {
    const { arcade, bindings } = this;
    const { gamepads } = arcade.controls;
    const isForTwo = this.route.playerCount === 2;
    const padName = (action: Action): string =>
      joinPresent(
        [bindings.all.find((one) => one.action === action)?.name, MENU_LABELS[action]],
        ' / ',
      );
    this.pad = gamepads.latest;
    const keyRows = bindings.all.map((binding) => this.row(binding.action, binding.name, binding));
    const padRows = this.pad && !isForTwo ? ACTIONS.map((one) => this.row(one, padName(one))) : [];
    const half = (seat: number): Row[] => keyRows.filter(({ binding }) => binding?.seat === seat);
    const groups = isForTwo
      ? { 'Left half': half(0), 'Right half': half(1) }
      : { Keyboard: keyRows, ...(this.pad && { Gamepad: padRows }) };
    const isWide = Object.keys(groups).length > 1;
    this.rows = [...keyRows, ...padRows];
    this.message = paragraph({ class: 'hint message', role: 'status' });
    this.showMessage(
      isWide ? INSTRUCTIONS : `${INSTRUCTIONS} To set a gamepad's buttons, press one.`,
    );
    const reset = (): void => {
      bindings.reset();
      if (!isForTwo) gamepads.bindings.reset();
      this.showMessage('The keys are back to their defaults.');
    };
    const list = ([label, rows]: [string, Row[]]): Child =>
      div(
        { class: 'bindings', role: 'group', 'aria-label': label },
        isWide && el('h2', {}, label),
        rows.map(({ element }) => element),
      );
    const forTwo =
      !isForTwo &&
      arcade.games.versions.some(({ seats }) => seats === 2) &&
      button('For two', () => arcade.navigator.push({ screen: 'keys', playerCount: 2 }));
    const back = button('Back', this.back, { class: 'button primary' });
    return div(
      isWide ? 'panel wide' : 'panel',
      el('h1', {}, isForTwo ? 'Keys for two' : 'Keys'),
      div('fields', Object.entries(groups).map(list)),
      this.message,
      div('row sticky', button('Reset keys', reset), forTwo, back),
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

  private row(action: Action, name: string, binding?: Binding): Row {
    const what = binding ? 'a key' : 'a button';
    const ask = (): void => this.showMessage(`Press ${what} for "${name}", or Esc to cancel.`, row);
    const element = button('', ask, { class: 'button binding', name: `${what} ${name}` });
    const row = { action, binding, name, element };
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
    if (event.repeat || !row.binding) return;
    const { bindings } = this;
    const refusal = bindings.assign(row.binding, event.code);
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
    const isForPad = waitingFor && !waitingFor.binding;
    this.arcade.controls.gamepads.capture(
      isForPad ? (...press) => this.capturePad(waitingFor, ...press) : undefined,
    );
    for (const row of this.rows) {
      const labels = row === waitingFor ? ['Press…'] : this.labelsOf(row).slice(0, 3);
      const keys = labels.map((label) => el('kbd', {}, label));
      row.element.replaceChildren(`${row.name} `, span('keys', keys));
    }
  }

  private labelsOf({ action, binding }: Row): string[] {
    const { pad, bindings } = this;
    if (binding || !pad)
      return bindings.keysOf(action, binding?.seat).map((code) => bindings.labels.of(code));
    return this.arcade.controls.gamepads.bindings.labelsOf(action, pad);
  }
}

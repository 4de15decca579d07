import { optionForSeat } from '#engine';
import type { KeySetting, Settings } from '#storage/settings';
import { DEFAULTS, HALF_KEYS, type Action } from './actions.ts';
import type { KeyLabels } from './key-labels.ts';

export const WORKBENCH_KEYS = ['Backquote', 'F2'];
const RESERVED = /^(|Tab|Escape|CapsLock|(Control|Alt|Meta|Shift)(Left|Right)|F\d+)$/;

export function isBrowserShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** One seat's action, which keys can be given to. */
export interface Binding {
  readonly action: Action;
  readonly seat: number;
  /** As in "Fire", or with two players "Player 2: Fire". */
  readonly name: string;
  readonly defaults: readonly string[];
}

/** The whole keyboard, for one. `names` lists the actions that at least one game uses. */
export const bindingsForOne = (names: ReadonlyMap<Action, string>): Binding[] =>
  [...names].map(([action, name]) => ({ action, seat: 0, name, defaults: DEFAULTS[action].keys }));

/** A half of the keyboard for each seat, and one Pause and Restart for both. */
export const bindingsForTwo = (names: ReadonlyMap<Action, string>): Binding[] =>
  bindingsForOne(names).flatMap((whole) => {
    const { action, name } = whole;
    if (action === 'pause') return whole;
    // R lies among the first player's keys.
    if (action === 'restart') return { ...whole, defaults: ['Backspace'] };
    return HALF_KEYS.map((half, seat) => ({
      action,
      seat,
      name: `Player ${seat + 1}: ${name}`,
      defaults: half[action],
    }));
  });

const storedName = ({ action, seat }: Binding): string => optionForSeat(action, seat);

/** Which keys do what. A key that the player chooses replaces its action's default keys. */
export class Bindings {
  constructor(
    private readonly settings: Settings,
    private readonly setting: KeySetting,
    readonly all: readonly Binding[],
    readonly labels: KeyLabels,
  ) {}

  /** An action that no game uses has no keys. */
  keysOf(action: Action, seat = 0): readonly string[] {
    const binding = this.all.find((one) => one.action === action && one.seat === seat);
    if (!binding) return [];
    const keys = this.settings.get(this.setting);
    const chosen = keys[storedName(binding)];
    // A default key is skipped if the player has chosen it for another action.
    if (!chosen) return binding.defaults.filter((code) => !Object.values(keys).includes(code));
    return action === 'pause' ? [chosen, 'Escape'] : [chosen];
  }

  bindingOf(event: KeyboardEvent): Binding | undefined {
    return isBrowserShortcut(event) ? undefined : this.ownerOf(event.code);
  }

  actionOf(event: KeyboardEvent): Action | undefined {
    return this.bindingOf(event)?.action;
  }

  /** Gives a key to a binding. If the key can't be used, returns a message that says why. */
  assign(binding: Binding, code: string): string | undefined {
    const label = this.labels.of(code) || 'That key';
    if (RESERVED.test(code) || WORKBENCH_KEYS.includes(code)) {
      return `${label} is kept for the browser and the menus. Choose another key.`;
    }
    if (binding.action === 'pause' && code.startsWith('Arrow')) {
      return `${label} moves through the menus, and Pause is one. Choose another key.`;
    }
    const owner = this.ownerOf(code);
    if (owner && owner !== binding) {
      const { name } = owner;
      return `${label} is already used for "${name}". Choose another key, or change "${name}" first.`;
    }
    const { settings, setting } = this;
    settings.set(setting, { ...settings.get(setting), [storedName(binding)]: code });
    this.labels.remember(code);
    return undefined;
  }

  reset(): void {
    this.settings.set(this.setting, {});
  }

  private ownerOf(code: string): Binding | undefined {
    return this.all.find(({ action, seat }) => this.keysOf(action, seat).includes(code));
  }
}

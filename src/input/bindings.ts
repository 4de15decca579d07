import type { Settings } from '../storage/settings.ts';
import { DEFAULTS, type Action } from './actions.ts';

export const WORKBENCH_KEYS = ['Backquote', 'F2'];
const RESERVED = /^(|Tab|Escape|CapsLock|(Control|Alt|Meta|Shift)(Left|Right)|F\d+)$/;
const ARROWS: Readonly<Partial<Record<string, string>>> = {
  ArrowUp: '▲',
  ArrowLeft: '◀',
  ArrowDown: '▼',
  ArrowRight: '▶',
};

interface LayoutSource {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

export function isBrowserShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** Which keys do what. A key that the player chooses replaces its action's default keys. */
export class Bindings {
  /** What is printed on each key, where the browser will say. */
  private layout: ReadonlyMap<string, string> = new Map();

  /** `names` has the actions that some game has. The rest take up no keys. */
  constructor(
    private readonly settings: Settings,
    private readonly names: ReadonlyMap<Action, string>,
  ) {
    (navigator as LayoutSource).keyboard?.getLayoutMap?.().then(
      (layout) => (this.layout = layout),
      () => {},
    );
  }

  keysOf(action: Action): readonly string[] {
    const keys = this.settings.get('keys');
    const chosen = keys[action];
    // A key may have been chosen before it became another action's default.
    if (!chosen) return DEFAULTS[action].keys.filter((code) => !Object.values(keys).includes(code));
    return action === 'pause' ? [chosen, 'Escape'] : [chosen];
  }

  actionOf(event: KeyboardEvent): Action | undefined {
    return isBrowserShortcut(event) ? undefined : this.ownerOf(event.code);
  }

  labelOf(code: string): string {
    const plain = code.replace(/^(Key|Digit)/, '').replace('Escape', 'Esc');
    return ARROWS[code] ?? this.layout.get(code)?.toUpperCase() ?? plain;
  }

  /** Returns why not, if the key can't be given to the action. */
  assign(action: Action, code: string): string | undefined {
    const label = this.labelOf(code) || 'That key';
    if (RESERVED.test(code) || WORKBENCH_KEYS.includes(code)) {
      return `${label} is kept for the browser and the menus. Choose another key.`;
    }
    const owner = this.ownerOf(code);
    if (owner && owner !== action) {
      const name = this.names.get(owner);
      return `${label} is already used for "${name}". Choose another key, or change "${name}" first.`;
    }
    this.settings.set('keys', { ...this.settings.get('keys'), [action]: code });
    return undefined;
  }

  reset(): void {
    this.settings.set('keys', {});
  }

  private ownerOf(code: string): Action | undefined {
    return [...this.names.keys()].find((action) => this.keysOf(action).includes(code));
  }
}

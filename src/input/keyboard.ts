import type { Input } from '../engine/input.ts';

export type Action = 'left' | 'right' | 'up' | 'down' | 'fire' | 'pause';

/** Keys are named by physical position, so layout, Shift and Caps Lock change nothing. */
const BINDINGS: Readonly<Record<Action, readonly string[]>> = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  fire: ['Space'],
  pause: ['Enter', 'NumpadEnter', 'Escape', 'KeyP'],
};

export function isBrowserShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

export function actionOf(event: KeyboardEvent): Action | undefined {
  if (isBrowserShortcut(event)) return undefined;
  return (Object.keys(BINDINGS) as Action[]).find((one) => BINDINGS[one].includes(event.code));
}

/** Turns key events into one input a tick. */
export class Keyboard {
  private readonly held = new Set<string>();
  /** Pressed since the last tick, so that a tap shorter than a tick still counts. */
  private readonly tapped = new Set<string>();

  constructor() {
    addEventListener('keydown', (event) => {
      if (isBrowserShortcut(event)) return;
      this.held.add(event.code);
      if (!event.repeat) this.tapped.add(event.code);
    });
    addEventListener('keyup', (event) => {
      // macOS sends no keyup for a key let go while Command is down.
      if (event.key === 'Meta') this.held.clear();
      this.held.delete(event.code);
    });
    addEventListener('blur', () => this.releaseAll());
  }

  read(): Input {
    const input = {
      x: Number(this.isDown('right')) - Number(this.isDown('left')),
      y: Number(this.isDown('down')) - Number(this.isDown('up')),
      fire: this.isDown('fire'),
    };
    this.forgetTaps();
    return input;
  }

  forgetTaps(): void {
    this.tapped.clear();
  }

  releaseAll(): void {
    this.held.clear();
    this.forgetTaps();
  }

  private isDown(action: Action): boolean {
    return BINDINGS[action].some((code) => this.held.has(code) || this.tapped.has(code));
  }
}

import type { Input } from '#engine';
import { DIRECTIONS, readButtons, type Action } from './actions.ts';
import { isBrowserShortcut, type Bindings } from './bindings.ts';

/** Turns key events into one input a tick. */
export class Keyboard {
  private readonly held = new Set<string>();
  /** Pressed since the last tick, so that a tap shorter than a tick still counts. */
  private readonly tapped = new Set<string>();

  constructor(private readonly bindings: Bindings) {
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
  }

  get isSteering(): boolean {
    const keys = DIRECTIONS.flatMap((direction) => this.bindings.keysOf(direction));
    return keys.some((code) => this.held.has(code));
  }

  read(): Required<Input> {
    const input = {
      x: Number(this.isDown('right')) - Number(this.isDown('left')),
      y: Number(this.isDown('down')) - Number(this.isDown('up')),
      ...readButtons((button) => this.isDown(button)),
    };
    this.tapped.clear();
    return input;
  }

  releaseAll(): void {
    this.held.clear();
    this.tapped.clear();
  }

  private isDown(action: Action): boolean {
    const keys = this.bindings.keysOf(action);
    return keys.some((code) => this.held.has(code) || this.tapped.has(code));
  }
}

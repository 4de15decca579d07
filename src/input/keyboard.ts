import type { Input } from '#engine';
import { DIRECTIONS, readButtons, type Action } from './actions.ts';
import { isBrowserShortcut, type Bindings } from './bindings.ts';

/** Knows which keys are down, and reads them as a seat's input. */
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
  }

  isSteering(bindings: Bindings): boolean {
    const keys = DIRECTIONS.flatMap((direction) => bindings.keysOf(direction));
    return keys.some((code) => this.held.has(code));
  }

  read(bindings: Bindings, seat: number): Required<Input> {
    const isDown = (action: Action): boolean =>
      bindings.keysOf(action, seat).some((code) => this.held.has(code) || this.tapped.has(code));
    return {
      x: Number(isDown('right')) - Number(isDown('left')),
      y: Number(isDown('down')) - Number(isDown('up')),
      ...readButtons(isDown),
    };
  }

  forgetTaps(): void {
    this.tapped.clear();
  }

  releaseAll(): void {
    this.held.clear();
    this.forgetTaps();
  }
}

import sounds from '../assets/arcade/sounds.json';
import { isBrowserShortcut } from '../src/input/bindings.ts';
import type { PadCommand } from '../src/input/gamepad.ts';
import { adjust, controlsIn, moveFocus, usesSideArrows } from '../src/view/ui/focus.ts';
import { ScreenScene } from './screen-scene.ts';

const STEPS: Readonly<Partial<Record<string, number>>> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
};

/** A screen of buttons: arrows move the focus, Enter and Space press, and Esc goes back. So does a gamepad. */
export abstract class MenuScene extends ScreenScene {
  protected abstract back(): void;

  protected override opened(): void {
    this.defaultControl()?.focus({ preventScroll: this.arcade.controls.device === 'touch' });
    this.listen('pad', ({ detail }: WindowEventMap['pad']) => this.onPad(detail));
    this.listen('keydown', (event) => this.onKey(event));
    let clicked = false;
    this.listen(
      'click',
      (event: MouseEvent) => {
        // The second half of a double click was meant for the screen before this one.
        if (event.detail > 1 && !clicked) return swallow(event);
        clicked = true;
        if ((event.target as Element).closest('button')) this.arcade.sound.play(sounds.select);
      },
      true,
    );
  }

  protected onKey(event: KeyboardEvent): void {
    if (isBrowserShortcut(event)) return;
    const step = STEPS[event.key];
    const focused = document.activeElement;
    if (step) {
      if (/Left|Right/.test(event.key) && usesSideArrows(focused)) return;
      event.preventDefault();
      this.step(step);
    } else if (event.key === 'Enter' || event.key === ' ') {
      // A key held down since the last screen must not press anything on this one.
      if (event.repeat) event.preventDefault();
      else if (focused === document.body) {
        event.preventDefault();
        this.defaultControl()?.click();
      }
    } else if (event.key === 'Escape' && !event.repeat) {
      this.back();
    }
  }

  protected onPad(command: PadCommand): void {
    const focused = document.activeElement as HTMLElement;
    const way = command === 'up' || command === 'left' ? -1 : 1;
    if (command === 'alt') this.back();
    else if (command === 'fire' || command === 'pause') {
      (this.root.contains(focused) ? focused : this.defaultControl())?.click();
    } else if (command === 'up' || command === 'down') this.step(way);
    else if (command === 'left' || command === 'right') {
      if (usesSideArrows(focused)) adjust(focused as HTMLInputElement, way);
      else this.step(way);
    }
  }

  private step(way: number): void {
    moveFocus(this.root, way);
    this.arcade.sound.play(sounds.move);
  }

  protected defaultControl(): HTMLElement | undefined {
    return this.root.querySelector<HTMLElement>('[data-default]') ?? controlsIn(this.root).at(0);
  }
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

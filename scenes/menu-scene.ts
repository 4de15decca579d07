import sounds from '#assets/arcade/sounds.json';
import type { ScreenName } from '#app/routes';
import type { Direction } from '#input/actions';
import { isBrowserShortcut } from '#input/bindings';
import type { PadPress } from '#input/gamepad';
import { isTextField } from '#input/stray-keys';
import { adjust, controlsIn, moveFocus, nameOf, usesSideArrows } from '#view/ui/focus';
import { acceptDrops } from './parts/opening.ts';
import { ScreenScene } from './screen-scene.ts';

export const ARROWS: Readonly<Partial<Record<string, Direction>>> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
};

const signOf = (direction: Direction): number =>
  direction === 'up' || direction === 'left' ? -1 : 1;
const isSideways = (direction: Direction): boolean => direction === 'left' || direction === 'right';

/** The control that was last used on each screen that the player may come back to. */
const lastUsed = new WeakMap<object, string>();

/** A menu screen: arrows move the focus, Enter and Space press, Esc goes back. Gamepads work too. */
export abstract class MenuScene<Name extends ScreenName> extends ScreenScene<Name> {
  protected back = (): void => this.arcade.navigator.goBack();

  /** Whether the first click here could be the second half of a double click on the last screen. */
  protected get mayBeSecondClick(): boolean {
    return true;
  }

  protected override opened(): void {
    const { route, root } = this;
    const remembered = controlsIn(root).find((control) => nameOf(control) === lastUsed.get(route));
    // Clicks are noted too, because Safari does not focus a button that is clicked.
    for (const type of ['focusin', 'click']) {
      root.addEventListener(type, ({ target }) => this.remember(target as Element), true);
    }
    this.focus(remembered ?? this.defaultControl());
    if (this.arcade.navigator.isHome) acceptDrops(this.arcade, root, this.listen.bind(this));
    this.listen('pad', ({ detail }) => this.onPad(detail));
    this.listen('keydown', (event) => this.onKey(event));
    let hasClicked = !this.mayBeSecondClick;
    this.intercept('click', (event) => {
      // The second half of a double click was meant for the screen before this one.
      if (event.detail > 1 && !hasClicked) return consumeEvent(event);
      hasClicked = true;
      if ((event.target as Element).closest('button')) this.arcade.sound.play(sounds.select);
    });
    // After a click on a minor button, such as Fullscreen, the focus returns to the main button,
    // unless that click opened a field to type in.
    this.listen('click', ({ detail, target }) => {
      const main = root.querySelector<HTMLElement>('[data-default]');
      const isFromPointer = detail > 0;
      if (isTextField(document.activeElement)) return;
      if (isFromPointer && main && (target as Element).closest('.screen button')) this.focus(main);
    });
  }

  protected onKey(event: KeyboardEvent): void {
    if (isBrowserShortcut(event)) return;
    const direction = ARROWS[event.key];
    const focused = document.activeElement as HTMLElement;
    if (direction) {
      if (isSideways(direction) && usesSideArrows(focused)) return;
      event.preventDefault();
      this.step(direction, event.repeat);
    } else if (event.key === 'Enter' || event.key === ' ') {
      // Browsers toggle a checkbox only on Space, so Enter is handled here.
      const isSwitch = event.key === 'Enter' && focused.matches('[type=checkbox]');
      // A key held down since the last screen must not press anything on this one.
      if (event.repeat) event.preventDefault();
      else if (isSwitch || focused === document.body) {
        event.preventDefault();
        this.choose();
      }
    } else if (event.key === 'Escape' && !event.repeat) {
      this.back();
    }
  }

  protected onPad({ action, isRepeat }: PadPress): void {
    const focused = document.activeElement as HTMLElement;
    if (action === 'restart') return;
    if (action === 'alt') this.back();
    else if (action === 'fire' || action === 'pause') this.choose();
    else if (isSideways(action) && usesSideArrows(focused))
      adjust(focused as HTMLInputElement, signOf(action));
    else this.step(action, isRepeat);
  }

  /** Moves the focus to the next control in that direction. */
  protected step(direction: Direction, _isRepeat: boolean): void {
    moveFocus(this.root, signOf(direction), isSideways(direction));
    this.arcade.sound.play(sounds.move);
  }

  /** Presses the control that has the focus, or else the default control. */
  protected choose(): void {
    const focused = document.activeElement as HTMLElement;
    (this.root.contains(focused) ? focused : this.defaultControl())?.click();
  }

  protected defaultControl(): HTMLElement | undefined {
    return this.root.querySelector<HTMLElement>('[data-default]') ?? controlsIn(this.root).at(0);
  }

  protected focus(control: HTMLElement | undefined): void {
    control?.focus({ preventScroll: this.arcade.controls.device === 'touch' });
  }

  private remember(target: Element): void {
    const control = target.closest<HTMLElement>('button, input');
    if (control) lastUsed.set(this.route, nameOf(control));
  }
}

export function consumeEvent(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

import Phaser from 'phaser';
import type { Arcade } from '#app/arcade';
import type { Route, ScreenName } from '#app/routes';
import { byId, el, type Child } from '#view/ui/dom';
import { limitZoom } from '#view/ui/zoom';

/** The document's events bubble up to the window. */
type EventMap = WindowEventMap & DocumentEventMap;
type EventType = keyof EventMap;
type Listener<Type extends EventType> = (event: EventMap[Type]) => void;

/** A screen: a Phaser scene whose text and controls are real HTML. One runs at a time. */
export abstract class ScreenScene<Name extends ScreenName> extends Phaser.Scene {
  protected route!: Route<Name>;
  protected root!: HTMLElement;
  private listeners!: AbortController;

  constructor(
    protected readonly arcade: Arcade,
    private readonly screen: string,
  ) {
    super(screen);
  }

  // Phaser reuses a scene's instance, so everything is made afresh here.
  create(route: Route<Name>): void {
    // The page itself may be showing Home before this scene first does.
    const isSameRoute = route === (this.route ?? route);
    const oldRoot = isSameRoute ? document.querySelector(`.screen.${this.screen}`) : null;
    const scrollTop = oldRoot?.scrollTop ?? 0;
    this.route = route;
    this.listeners = new AbortController();
    this.root = el('section', { class: `screen ${this.screen}` }, this.render());
    byId('screen').replaceChildren(this.root);
    limitZoom(this.screen === 'play' || this.screen === 'splash');
    this.onLeave(() => this.listeners.abort());
    this.opened();
    // A screen that is only refreshed doesn't replay its opening animation.
    this.root.classList.toggle('again', oldRoot !== null);
    if (oldRoot) this.root.scrollTop = scrollTop;
  }

  protected abstract render(): Child;

  protected opened(): void {}

  protected onLeave(action: () => void): void {
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, action);
  }

  /** Listens on the window for as long as this screen is showing. */
  protected listen<Type extends EventType>(
    type: Type,
    listener: Listener<Type>,
    { capture = false } = {},
  ): void {
    // The event that opened this screen may still be bubbling up to the window, and must be ignored.
    const opener = window.event;
    const guarded = (event: Event): void => {
      if (event !== opener) listener(event as EventMap[Type]);
    };
    addEventListener(type, guarded, { capture, signal: this.listeners.signal });
  }

  /** Like `listen`, but hears each event before any element on the page does. */
  protected intercept<Type extends EventType>(type: Type, listener: Listener<Type>): void {
    this.listen(type, listener, { capture: true });
  }

  /** Runs `navigate` after this frame, because Phaser can't stop a scene during its `update`. */
  protected afterFrame(navigate: () => void): void {
    const { signal } = this.listeners;
    this.arcade.phaser.events.once(Phaser.Core.Events.POST_RENDER, () => {
      if (!signal.aborted) navigate();
    });
  }

  /** Phaser's own delta is smoothed, which would let the game drift from the clock. */
  protected get frameMs(): number {
    return this.arcade.phaser.loop.rawDelta;
  }
}

import sounds from '#assets/arcade/sounds.json';
import type { Action, Direction } from '#input/actions';
import { isBrowserShortcut } from '#input/bindings';
import type { PadPress } from '#input/gamepad';
import type { Child } from '#view/ui/dom';
import { MenuScene, consumeEvent } from './menu-scene.ts';
import { statsPage, summaryPanel } from './parts/game-over-pages.ts';
import { markPlayerSide } from './parts/player-side.ts';
import { placeInTopTen } from './parts/comparison.ts';

/** A press this soon after game over was meant for the run, and is ignored. */
const IGNORE_PRESSES_MS = 400;
/** For this long the arrows and a gamepad's Back do nothing, as the player may still be playing. */
const IGNORE_ARROWS_MS = 1000;

export class GameOverScene extends MenuScene<'game-over'> {
  protected render(): Child {
    const { session } = this.route;
    return (session.manifest.loadSummary ? summaryPanel : statsPage)(this.arcade, session);
  }

  /** Straight after a run, quick taps mean that the player is hurrying, so they all count. */
  protected override get mayBeSecondClick(): boolean {
    return this.msSinceOpened >= IGNORE_PRESSES_MS;
  }

  protected override opened(): void {
    this.ignoreLeftoverPresses();
    this.update();
    super.opened();
    const isRecord = placeInTopTen(this.arcade.data, this.route.session) === 1;
    if (this.msSinceOpened < IGNORE_PRESSES_MS)
      this.arcade.sound.play(isRecord ? sounds.record : sounds.gameOver);
  }

  /** Runs on every frame, as resizing the window moves the player in the picture behind. */
  override update(): void {
    markPlayerSide(this.root, this.arcade);
  }

  protected override onKey(event: KeyboardEvent): void {
    const action = this.actionOf(event);
    const isFire = action === 'fire' || (action === 'alt' && this.hasAltButton);
    // The fire key also presses the focused button. Space and the arrows already work in menus.
    if (isFire && event.code !== 'Space' && !event.code.startsWith('Arrow') && !event.repeat) {
      event.preventDefault();
      this.choose();
    } else super.onKey(event);
  }

  /** The gamepad's Back button is also `alt`, which the player may still be pressing from the run. */
  protected override onPad(press: PadPress): void {
    const isLeftover =
      press.action === 'alt' && this.hasAltButton && this.msSinceOpened < IGNORE_ARROWS_MS;
    if (!isLeftover) super.onPad(press);
  }

  protected override step(direction: Direction, isRepeat: boolean): void {
    if (!isRepeat && this.msSinceOpened >= IGNORE_ARROWS_MS) super.step(direction, isRepeat);
  }

  private actionOf(event: KeyboardEvent): Action | undefined {
    return this.arcade.controls
      .keysFor(this.route.session.simulation.world.playerCount)
      .actionOf(event);
  }

  private get msSinceOpened(): number {
    return performance.now() - this.route.openedAt;
  }

  private get hasAltButton(): boolean {
    return this.route.session.simulation.leg.buttons.alt !== undefined;
  }

  private ignoreLeftoverPresses(): void {
    const { controls } = this.arcade;
    const isEarly = ({ timeStamp }: Event): boolean =>
      timeStamp - this.route.openedAt < IGNORE_PRESSES_MS;
    const pressedOnThisScreen = new Set<string>();
    this.intercept('keydown', (event) => {
      const isGameKey = this.actionOf(event) || event.key === ' ';
      if (isBrowserShortcut(event) || !isGameKey) return;
      if (!event.repeat && !isEarly(event)) pressedOnThisScreen.add(event.code);
      if (!pressedOnThisScreen.has(event.code)) event.preventDefault();
      if (isEarly(event)) event.stopImmediatePropagation();
    });
    // Firefox clicks the focused button when Space is released, even if it was pressed in the run.
    this.intercept('keyup', (event) => {
      if (!pressedOnThisScreen.has(event.code)) event.preventDefault();
    });
    this.intercept('pad', (event) => isEarly(event) && consumeEvent(event));
    // A tap is ignored if the finger came down too early. Mouse clicks always count.
    let wasTapEarly = true;
    this.intercept('pointerdown', (event) => (wasTapEarly = isEarly(event)));
    this.intercept('click', (event) => {
      if (controls.device === 'touch' && wasTapEarly) consumeEvent(event);
    });
  }
}

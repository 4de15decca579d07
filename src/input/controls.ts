import { BUTTONS, clamp, type Button, type Input } from '#engine';
import type { Settings } from '#storage/settings';
import { readButtons, type Action } from './actions.ts';
import { Bindings } from './bindings.ts';
import { Gamepads } from './gamepad.ts';
import { Keyboard } from './keyboard.ts';
import { PadBindings } from './pad-bindings.ts';
import type { Pad } from './pad.ts';
import { StickFilter, furthestPushed, type StickPosition } from './stick.ts';
import { dropStrayKeys, isTextField } from './stray-keys.ts';
import { TiltSensor } from './tilt.ts';
import { TouchControls, type TouchElements, type TouchLayout } from './touch.ts';

export type Device = 'keyboard' | 'gamepad' | 'touch';

export interface ControlsSetup {
  /** The actions that at least one game uses, each with its name. */
  readonly names: ReadonlyMap<Action, string>;
  readonly touchElements: TouchElements;
  /** Converts a direction on the screen to one in the play area, which may be rotated. */
  readonly toBoard: (direction: StickPosition) => StickPosition;
  /** Called on each use of a gamepad whose buttons may not be where they are expected. */
  readonly onUnusualPad: () => void;
}

/** Merges the keyboard, gamepads, touch and tilt into one input for each tick. */
export class Controls {
  /** The device that was used last. */
  device: Device = 'keyboard';
  readonly bindings: Bindings;
  readonly gamepads: Gamepads;
  readonly tilt = new TiltSensor();
  private readonly touch: TouchControls;
  private readonly keyboard: Keyboard;
  private readonly stickFilter = new StickFilter();
  private layout: TouchLayout | undefined;
  /** Buttons that are ignored until they are released. */
  private disregarded: Button[] = [];

  constructor(
    settings: Settings,
    private readonly setup: ControlsSetup,
  ) {
    dropStrayKeys();
    this.bindings = new Bindings(settings, setup.names);
    this.keyboard = new Keyboard(this.bindings);
    this.gamepads = new Gamepads(new PadBindings(settings), (pad) => this.notePadUse(pad));
    this.touch = new TouchControls(setup.touchElements);
    this.noteDevice(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
    const noteKey = ({ target, key }: KeyboardEvent): void => {
      // A phone's on-screen keyboard and volume keys don't mean that it has a real keyboard.
      if (!isTextField(target) && !key.startsWith('Audio')) this.noteDevice('keyboard');
    };
    const notePointer = ({ pointerType }: PointerEvent): void =>
      this.noteDevice(pointerType === 'mouse' ? 'keyboard' : 'touch');
    addEventListener('keydown', noteKey, { capture: true });
    addEventListener('pointerdown', notePointer, { capture: true });
    // A key that is released while the page has no focus sends no event.
    addEventListener('blur', () => this.releaseAll());
    document.addEventListener('visibilitychange', () => this.releaseAll());
  }

  /** Whether a direction is being held on a keyboard or a gamepad. */
  get isSteering(): boolean {
    return this.keyboard.isSteering || this.gamepads.isSteering;
  }

  /** Sets up the devices for a game, or for a menu if there is no layout. Held keys stay held. */
  use(layout?: TouchLayout): void {
    this.layout = layout;
    this.disregarded = [];
    this.touch.use(layout);
    // Reading a device clears its taps, which were meant for the screen before.
    for (const device of [this.keyboard, this.gamepads, this.touch]) device.read();
  }

  /** Ignores held buttons until they are released, so the press that started a run doesn't fire. */
  disregardHeldButtons(): void {
    const inputs = [this.keyboard.read(), this.gamepads.read()];
    this.disregarded = BUTTONS.filter((button) => inputs.some((input) => input[button]));
  }

  /** One tick's input. */
  read(): Input {
    const inputs = [this.keyboard.read(), this.gamepads.read(), this.touch.read()];
    const isSideways = this.layout?.steering === 'halves';
    const tilt = { x: clamp(this.tilt.x, -1, 1) };
    const positions = isSideways ? [...inputs, tilt].map(({ x }) => ({ x, y: 0 })) : inputs;
    const isDown = (button: Button): boolean => inputs.some((input) => input[button]);
    this.disregarded = this.disregarded.filter(isDown);
    return {
      ...this.setup.toBoard(this.stickFilter.steady(furthestPushed(positions))),
      ...readButtons((button) => isDown(button) && !this.disregarded.includes(button)),
    };
  }

  private releaseAll(): void {
    this.keyboard.releaseAll();
    this.touch.releaseAll();
  }

  private notePadUse(pad: Pad): void {
    this.noteDevice('gamepad');
    if (!pad.isStandard && !this.gamepads.bindings.isRemapped(pad)) this.setup.onUnusualPad();
  }

  /** The style sheet shows the hints and controls for the device in use. */
  private noteDevice(device: Device): void {
    this.device = device;
    if (document.body.dataset.device !== device) document.body.dataset.device = device;
  }
}

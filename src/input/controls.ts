import { BUTTONS, clamp, type Button, type ButtonNames, type Input } from '#engine';
import type { Settings } from '#storage/settings';
import { readButtons, type Action } from './actions.ts';
import { Bindings, bindingsForOne, bindingsForTwo } from './bindings.ts';
import { Gamepads } from './gamepad.ts';
import { KeyLabels } from './key-labels.ts';
import { Keyboard } from './keyboard.ts';
import { PadBindings } from './pad-bindings.ts';
import type { Pad } from './pad.ts';
import { Seats } from './seats.ts';
import { StickFilter, furthestPushed, type StickPosition } from './stick.ts';
import { dropStrayKeys, isTextField } from './stray-keys.ts';
import { TiltSensor } from './tilt.ts';
import { TouchControls, type TouchElements } from './touch.ts';

export type Device = 'keyboard' | 'gamepad' | 'touch';

export interface ControlsSetup {
  /** The actions that at least one game uses, each with its name. */
  readonly names: ReadonlyMap<Action, string>;
  /** The same, among the games for two. */
  readonly namesForTwo: ReadonlyMap<Action, string>;
  /** For the whole touch screen, and for each seat's half of it. */
  readonly touchElements: { whole: TouchElements; halves: readonly TouchElements[] };
  /** Converts a direction on the screen to one in the play area, which may be rotated. */
  readonly toBoard: (direction: StickPosition) => StickPosition;
  /** Called on each use of a gamepad whose buttons may not be where they are expected. */
  readonly onUnusualPad: () => void;
}

/** How a game is played. */
export interface ControlsLayout {
  readonly playerCount: number;
  readonly steersSideways: boolean;
  /** Whether pushing up steers down the screen, as in a plane. */
  readonly invertsY: boolean;
  readonly buttons: ButtonNames;
}

/** Turns the keyboard, gamepads, touch and tilt into an input for each seat. One player has them all. */
export class Controls {
  /** The device that was used last. */
  device: Device = 'keyboard';
  readonly seats = new Seats();
  readonly gamepads: Gamepads;
  readonly tilt = new TiltSensor();
  private readonly bindings: readonly Bindings[];
  private readonly touch: TouchControls;
  private readonly touchHalves: readonly TouchControls[];
  private readonly keyboard: Keyboard;
  private readonly stickFilters = [new StickFilter(), new StickFilter()];
  private layout: ControlsLayout | undefined;
  /** For each seat, the buttons that are ignored until they are released. */
  private disregarded: Button[][] = [];

  constructor(
    settings: Settings,
    private readonly setup: ControlsSetup,
  ) {
    dropStrayKeys();
    const labels = new KeyLabels(settings);
    this.bindings = [
      new Bindings(settings, 'keys', bindingsForOne(setup.names), labels),
      new Bindings(settings, 'keysForTwo', bindingsForTwo(setup.namesForTwo), labels),
    ];
    this.keyboard = new Keyboard();
    this.gamepads = new Gamepads(new PadBindings(settings), (pad) => this.notePadUse(pad));
    const { whole, halves } = setup.touchElements;
    this.touch = new TouchControls(whole);
    this.touchHalves = halves.map(
      (half, seat) =>
        new TouchControls(half, ({ clientX }) => +(clientX >= innerWidth / 2) === seat),
    );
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
    return this.keyboard.isSteering(this.keysFor(1)) || this.gamepads.isSteering;
  }

  /** The keys of a run for this many. */
  keysFor(playerCount: number): Bindings {
    return this.bindings[playerCount - 1];
  }

  /** Whether someone is playing the present game with this gamepad. */
  isInUse(pad: Pad): boolean {
    if (this.layout?.playerCount === 2) return this.seats.seatOf(pad) >= 0;
    return this.device === 'gamepad' && this.gamepads.latest === pad;
  }

  /** Sets up the devices for a game, or for a menu if there is no layout. Held keys stay held. */
  use(layout?: ControlsLayout): void {
    this.layout = layout;
    this.disregarded = [];
    const { playerCount = 0, steersSideways, buttons = {} } = layout ?? {};
    const steering = steersSideways ? 'halves' : 'stick';
    this.touch.use(playerCount === 1 ? { steering, buttons } : undefined);
    this.touchHalves.forEach((half, seat) => {
      const isSeated = playerCount === 2 && this.seats.deviceIn(seat) === 'touch';
      half.use(isSeated ? { steering: 'stick', buttons } : undefined);
    });
    // The taps so far were meant for the screen before.
    this.forgetTaps();
  }

  /** Ignores held buttons until they are released, so the press that started a run doesn't fire. */
  disregardHeldButtons(playerCount: number): void {
    this.disregarded = Array.from({ length: playerCount }, (_, seat) => {
      const inputs = this.readKeysAndPads(seat, playerCount);
      return BUTTONS.filter((button) => inputs.some((input) => input[button]));
    });
  }

  /** One tick's input for each seat. */
  read(playerCount: number): Input[] {
    const inputs = Array.from({ length: playerCount }, (_, seat) =>
      this.readSeat(seat, playerCount),
    );
    this.forgetTaps();
    return inputs;
  }

  private readSeat(seat: number, playerCount: number): Input {
    const touch = playerCount === 1 ? this.touch : this.touchHalves[seat];
    const inputs = [...this.readKeysAndPads(seat, playerCount), touch.read()];
    const tilt = { x: playerCount === 1 ? clamp(this.tilt.x, -1, 1) : 0 };
    const positions = this.layout?.steersSideways
      ? [...inputs, tilt].map(({ x }) => ({ x, y: 0 }))
      : inputs;
    const isDown = (button: Button): boolean => inputs.some((input) => input[button]);
    const disregarded = (this.disregarded[seat] = this.disregarded[seat]?.filter(isDown) ?? []);
    const { x, y } = this.stickFilters[seat].steady(furthestPushed(positions));
    return {
      ...this.setup.toBoard({ x, y: this.layout?.invertsY ? -y : y }),
      ...readButtons((button) => isDown(button) && !disregarded.includes(button)),
    };
  }

  private readKeysAndPads(seat: number, playerCount: number): Required<Input>[] {
    const keys = this.keyboard.read(this.keysFor(playerCount), seat);
    if (playerCount === 1) return [keys, this.gamepads.read()];
    const device = this.seats.deviceIn(seat);
    if (device === 'keyboard') return [keys];
    return device && device !== 'touch' ? [this.gamepads.readOne(device)] : [];
  }

  forgetTaps(): void {
    const devices = [this.keyboard, this.gamepads, this.touch, ...this.touchHalves];
    for (const device of devices) device.forgetTaps();
  }

  private releaseAll(): void {
    for (const device of [this.keyboard, this.touch, ...this.touchHalves]) device.releaseAll();
  }

  private notePadUse(pad: Pad): void {
    this.noteDevice('gamepad');
    this.seats.replaceLostPad(pad);
    if (!pad.isStandard && !this.gamepads.bindings.isRemapped(pad)) this.setup.onUnusualPad();
  }

  /** The style sheet shows the hints and controls for the device in use. */
  private noteDevice(device: Device): void {
    this.device = device;
    if (document.body.dataset.device !== device) document.body.dataset.device = device;
  }
}

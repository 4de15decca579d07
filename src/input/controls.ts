import type { Input } from '../engine/input.ts';
import type { Settings } from '../storage/settings.ts';
import { pressed, type Action } from './actions.ts';
import { Bindings } from './bindings.ts';
import { Gamepads } from './gamepad.ts';
import { Keyboard } from './keyboard.ts';
import { TiltSensor } from './tilt.ts';
import { TouchControls, type TouchLayout } from './touch.ts';

export type Device = 'keyboard' | 'gamepad' | 'touch';

/** Every device, as one input. `<body data-device>` names the last one used, for the prompts. */
export class Controls {
  readonly bindings: Bindings;
  readonly gamepads = new Gamepads(() => use('gamepad'));
  private readonly touch: TouchControls;
  readonly tilt = new TiltSensor();
  private readonly keyboard: Keyboard;
  private layout: TouchLayout | undefined;

  constructor(
    settings: Settings,
    names: ReadonlyMap<Action, string>,
    ...touchElements: ConstructorParameters<typeof TouchControls>
  ) {
    this.bindings = new Bindings(settings, names);
    this.keyboard = new Keyboard(this.bindings);
    this.touch = new TouchControls(...touchElements);
    use(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
    addEventListener('keydown', () => use('keyboard'), true);
    addEventListener(
      'pointerdown',
      ({ pointerType }) => use(pointerType === 'mouse' ? 'keyboard' : 'touch'),
      true,
    );
    addEventListener('blur', () => this.releaseAll());
  }

  get device(): Device {
    return document.body.dataset.device as Device;
  }

  /** Sets the devices up for a game, or with no layout, for a menu. */
  use(layout?: TouchLayout): void {
    this.layout = layout;
    this.touch.use(layout);
  }

  read(): Input {
    const inputs = [this.keyboard.read(), this.gamepads.read(), this.touch.read()];
    const lean = this.layout?.steering === 'halves' ? this.tilt.x : 0;
    const { x, y } = inputs.find((one) => one.x !== 0 || one.y !== 0) ?? { x: lean, y: 0 };
    return { x, y, ...pressed((button) => inputs.some((input) => input[button])) };
  }

  forgetTaps(): void {
    for (const device of [this.keyboard, this.gamepads, this.touch]) device.forgetTaps();
  }

  releaseAll(): void {
    this.keyboard.releaseAll();
    this.touch.releaseAll();
  }
}

function use(device: Device): void {
  if (document.body.dataset.device !== device) document.body.dataset.device = device;
}

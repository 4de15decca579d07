import type { Input } from '../engine/input.ts';
import type { Settings } from '../storage/settings.ts';
import { Bindings } from './bindings.ts';
import { Gamepads } from './gamepad.ts';
import { Keyboard } from './keyboard.ts';
import { TiltSensor } from './tilt.ts';
import { TouchControls } from './touch.ts';

export type Device = 'keyboard' | 'gamepad' | 'touch';

/** Every device, as one input. `<body data-device>` names the last one used, for the prompts. */
export class Controls {
  readonly bindings: Bindings;
  readonly gamepads = new Gamepads(() => use('gamepad'));
  readonly touch: TouchControls;
  readonly tilt = new TiltSensor();
  private readonly keyboard: Keyboard;

  constructor(settings: Settings, touchSurface: HTMLElement, stickMarker: HTMLElement) {
    this.bindings = new Bindings(settings);
    this.keyboard = new Keyboard(this.bindings);
    this.touch = new TouchControls(touchSurface, stickMarker);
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

  read(): Input {
    const inputs = [this.keyboard.read(), this.gamepads.read(), this.touch.read()];
    const lean = this.touch.scheme === 'halves' ? this.tilt.x : 0;
    const { x, y } = inputs.find((one) => one.x !== 0 || one.y !== 0) ?? { x: lean, y: 0 };
    return { x, y, fire: inputs.some(({ fire }) => fire) };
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

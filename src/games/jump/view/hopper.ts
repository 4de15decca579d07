import { clamp, Velocity } from 'liftoff-arcade/engine';
import { ease, type Frame, type Sprites } from 'liftoff-arcade/view';
import type { JumpWorld } from '../sim/rules.ts';

const TUMBLE_RADIANS_PER_SECOND = 9;

/** The player's character, which stretches in flight, squashes on landing and tumbles in a fall. */
export class HopperView {
  private facing = 1;
  private squash = 0;
  private tumble = 0;

  constructor(
    private readonly world: JumpWorld,
    private readonly sprites: Sprites,
  ) {}

  land(): void {
    this.squash = 1;
  }

  /** `x` and `y` are the character's centre, measured from the view's top left corner. */
  draw(x: number, y: number, { elapsed }: Frame): void {
    const { world } = this;
    const { view, player, platform } = world.rules;
    const velocity = world.store(Velocity);
    const [vx, vy] = [velocity.x[world.player], velocity.y[world.player]];
    const isLost = world.status !== 'playing';
    this.facing = Math.sign(world.input.x) || this.facing;
    if (isLost) this.tumble += this.facing * TUMBLE_RADIANS_PER_SECOND * elapsed;

    const stretch = 1 + 0.14 * clamp(Math.abs(vy) / platform.bounce, 0, 2) - 0.46 * this.squash;
    this.squash = ease(this.squash, 0, 14, elapsed);
    const picture =
      isLost || vy > platform.bounce ? 'hopper-fall' : vy < -2 ? 'hopper-rise' : 'hopper';
    const pose = {
      scale: this.facing / Math.sqrt(stretch),
      scaleY: stretch,
      rotation: this.tumble + vx * 0.025,
      originY: isLost ? 0.6 : 1,
      depth: 2,
    };
    const anchorY = isLost ? y : y + player.height / 2;
    this.sprites.draw(picture, x, anchorY, pose);
    // Whatever hangs over one side shows on the other.
    this.sprites.draw(picture, x + (x < view.width / 2 ? view.width : -view.width), anchorY, pose);
  }
}

import { Velocity } from '../../components/index.ts';
import type { AsteroidsWorld } from '../../games/asteroids/rules.ts';
import { ease, type Point } from '../motion.ts';
import type { Frame } from '../presentation.ts';
import type { Sprites } from '../sprites.ts';
import type { Viewport } from '../viewport.ts';
import type { Effects } from './effects.ts';

const NOZZLE_OFFSET = 29;
const LIGHT_OFFSET = 8;
const BLINKS_PER_SECOND = 2;
const PUFFS_PER_SECOND = { trail: 70, smoke: 9 };

/** Which way the light points: along the faster axis, or nowhere at rest. */
export function lightDirection(vx: number, vy: number): [x: number, y: number] {
  return Math.abs(vx) >= Math.abs(vy) ? [Math.sign(vx), 0] : [0, Math.sign(vy)];
}

export class RocketLook {
  /** Undefined until the rocket first moves. */
  private steered: number | undefined;
  private thrust = 0;
  private puffsOwed = 0;

  constructor(
    private readonly world: AsteroidsWorld,
    private readonly sprites: Sprites,
    private readonly effects: Effects,
    private readonly viewport: Viewport,
  ) {}

  /** It starts by pointing up the screen. */
  private get heading(): number {
    return this.steered ?? this.viewport.uprightAngle;
  }

  draw(at: Point, { elapsed, time }: Frame): void {
    const { world, sprites } = this;
    if (world.status !== 'playing') {
      sprites.draw('rocket-wrecked', at.x, at.y, { rotation: this.heading });
      this.puff('smoke', at, elapsed);
      return;
    }
    const velocity = world.store(Velocity);
    const [vx, vy] = [velocity.x[world.player], velocity.y[world.player]];
    const moving = vx !== 0 || vy !== 0;
    if (moving) this.turnToward(Math.atan2(vx, -vy), elapsed);
    this.thrust = ease(this.thrust, moving ? 1 : 0.3, 14, elapsed);

    const rotation = this.heading;
    const nozzle = {
      x: at.x - Math.sin(rotation) * NOZZLE_OFFSET,
      y: at.y + Math.cos(rotation) * NOZZLE_OFFSET,
    };
    if (moving) this.puff('trail', nozzle, elapsed);
    const scaleY = this.thrust * (1 + 0.1 * Math.sin(time * 40));
    sprites.draw('flame', nozzle.x, nozzle.y, { rotation, scaleY, originY: 0 });
    sprites.draw('rocket', at.x, at.y, { rotation });

    const [lightX, lightY] = lightDirection(vx, vy);
    sprites.draw('light', at.x + lightX * LIGHT_OFFSET, at.y + lightY * LIGHT_OFFSET, {
      alpha: (time * BLINKS_PER_SECOND) % 1 < 0.65 ? 1 : 0.3,
      isUpright: true,
    });
    if (world.stats.shielded) {
      sprites.draw('bubble', at.x, at.y, {
        scale: 1.05 + 0.03 * Math.sin(time * 5),
        isUpright: true,
      });
    }
  }

  private turnToward(heading: number, elapsed: number): void {
    const shortestTurn = Math.atan2(
      Math.sin(heading - this.heading),
      Math.cos(heading - this.heading),
    );
    this.steered = this.heading + ease(0, shortestTurn, 22, elapsed);
  }

  private puff(style: 'trail' | 'smoke', at: { x: number; y: number }, elapsed: number): void {
    this.puffsOwed += PUFFS_PER_SECOND[style] * elapsed;
    for (; this.puffsOwed >= 1; this.puffsOwed--) this.effects.particles.burst(style, 1, at);
  }
}

import { ahead, ease, wrapAngle } from '#view';
import type { Frame, Particles, Pose, Sprites, Vector, Viewport } from '#view';

const NOZZLE_OFFSET = 29; // pixels behind the rocket's centre
const PUFFS_PER_SECOND = { trail: 70, smoke: 9 };

type HullPose = Pick<Pose, 'scale' | 'alpha' | 'depth'>;

/** The rocket of both Asteroids games: it turns toward its heading, and its engine leaves a trail. */
export class RocketHull {
  /** Undefined until the rocket first turns. */
  private steeredHeading: number | undefined;
  private thrust = 0;
  private puffsDue = 0;

  constructor(
    private readonly sprites: Sprites,
    private readonly particles: Pick<Particles<'trail' | 'smoke'>, 'burst'>,
    private readonly viewport: Viewport,
    private readonly picture = 'rocket',
  ) {}

  /** In radians, clockwise from the top of the board. The rocket first points up the screen. */
  get heading(): number {
    return this.steeredHeading ?? this.viewport.uprightAngle;
  }

  turnToward({ x, y }: Vector, elapsed: number): void {
    const turn = Math.atan2(x, -y) - this.heading;
    this.steeredHeading = this.heading + ease(0, wrapAngle(turn), 22, elapsed);
  }

  draw(at: Vector, isMoving: boolean, { elapsed, time }: Frame, pose: HullPose = {}): void {
    const { sprites, heading: rotation } = this;
    const { scale = 1 } = pose;
    this.thrust = ease(this.thrust, isMoving ? 1 : 0.3, 14, elapsed);
    const nozzle = ahead(at, rotation + Math.PI / 2, NOZZLE_OFFSET * scale);
    if (isMoving) this.emitPuffs('trail', nozzle, elapsed);
    const scaleY = scale * this.thrust * (1 + 0.1 * Math.sin(time * 40));
    sprites.draw('flame', nozzle.x, nozzle.y, { ...pose, rotation, scaleY, originY: 0 });
    sprites.draw(this.picture, at.x, at.y, { ...pose, rotation });
  }

  drawWreck(at: Vector, { elapsed }: Frame, pose: HullPose = {}): void {
    this.sprites.draw('rocket-wrecked', at.x, at.y, { ...pose, rotation: this.heading });
    this.emitPuffs('smoke', at, elapsed);
  }

  private emitPuffs(style: 'trail' | 'smoke', at: Vector, elapsed: number): void {
    this.puffsDue += PUFFS_PER_SECOND[style] * elapsed;
    for (; this.puffsDue >= 1; this.puffsDue--) this.particles.burst({ [style]: 1 }, at);
  }
}

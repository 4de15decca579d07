import type Phaser from 'phaser';
import { Safety, PowerUps } from '#components/index';
import { clamp, seconds, type World } from '#engine';
import { ease, interpolate, type Frame, type Point, type Viewport } from '#view';
import type { Skin } from '../skins/table.ts';
import { offset, type Painter } from './painter.ts';
import { colourOf, CYAN, WHITE } from './palette.ts';
import { buildShip } from './ship-model.ts';

const SIDES = [-1, 1];
const NOZZLE = { x: 0.3, z: 1 };
const WING_TIP = { x: 1.17, z: 0.7 };
const BUBBLE_RADIUS = 1.75;

/** The player's ship, with its flames, its light, its shield and its invulnerability rings. */
export class ShipView {
  /** The ship's roll, in radians. */
  bank = 0;
  /** How the ship was turned when it was last drawn, in radians about x, y and z. */
  pose = { pitch: 0, yaw: 0, roll: 0 };
  private pitch = 0;
  private shieldSize = 0;
  private readonly model: Phaser.GameObjects.Mesh3D;
  private readonly light: Phaser.GameObjects.Light3D;

  constructor(
    private readonly painter: Painter,
    private readonly world: World<{ readonly ship: { readonly speed: number } }>,
    skin: Skin,
    private readonly viewport: Viewport,
    private readonly safeTicks: number,
    private readonly player = world.player,
  ) {
    this.model = buildShip(painter.space, skin);
    this.light = painter.space.addLight(0, 0, 0, 26, 0x9fe0ff, 1.3);
  }

  /** Where a point of the ship's own frame is in the world. */
  readonly pointOn = (x: number, y: number, z: number): Point => this.model.getWorldPoint(x, y, z);

  /** `at` is undefined while there is no ship. `spin` is the angle of a barrel roll, in radians. */
  draw(at: Point | undefined, warp: number, { elapsed, time }: Frame, spin = 0): void {
    const steering = this.steering();
    this.bank = ease(this.bank, at ? -0.7 * steering.x : 0, 10, elapsed);
    this.pitch = ease(this.pitch, at ? 0.28 * steering.y : 0, 10, elapsed);
    this.model.setVisible(at !== undefined);
    if (!at) return;
    const sway = Math.sin(time * 1.7) * 0.03;
    this.model.setPosition(at.x, at.y + sway, at.z);
    this.pose = { pitch: this.pitch + 0.13, yaw: this.bank * 0.3, roll: this.bank + sway + spin };
    this.model.setRotation(this.pose.pitch, this.pose.yaw, this.pose.roll);
    this.light.setPosition(at.x, at.y + 0.6, at.z - 3);
    this.drawFlames(warp, time);
    this.drawShield(at, elapsed, time);
    this.drawSafety(at, time);
  }

  /** The ship's last move across and up the screen, as a share of its top speed, from -1 to 1. */
  private steering(): Point {
    const { world } = this;
    const [from, to] = [0, 1].map((end) => interpolate(world, this.player, end));
    const share = (moved: number): number => clamp(moved / world.rules.ship.speed, -1, 1);
    return this.viewport.turnInSpace({ x: share(to.x - from.x), y: share(to.y - from.y), z: 0 });
  }

  private ticksOf(timer: keyof typeof PowerUps.fields): number {
    return this.world.store(PowerUps)[timer][this.player];
  }

  private drawFlames(warp: number, time: number): void {
    const { painter, model } = this;
    const rapidFireTicks = this.ticksOf('rapidFireTicks');
    const multiplierTicks = this.ticksOf('multiplierTicks');
    const flame = rapidFireTicks > 0 ? colourOf('rapidFire') : 0x2f9dff;
    const trail = multiplierTicks > 0 ? colourOf('scoreMultiplier') : CYAN;
    for (const side of SIDES) {
      const length = 1.9 + warp + 0.15 * Math.sin(time * 17 + side);
      const behindNozzle = (distance: number): Point =>
        model.getWorldPoint(side * NOZZLE.x, 0, NOZZLE.z + distance);
      const nozzle = behindNozzle(0.1);
      painter.glow('halo', nozzle, 0.6, flame, 0.8);
      painter.streak(nozzle, behindNozzle(length), 0.5, flame);
      painter.streak(nozzle, behindNozzle(length / 2), 0.26, WHITE);
      const wing = model.getWorldPoint(side * WING_TIP.x, 0, WING_TIP.z);
      painter.glow('flare', wing, multiplierTicks > 0 ? 0.6 : 0.25, trail);
      painter.streak(wing, offset(wing, this.bank, -this.pitch, 3), 0.09, trail, 0.7);
    }
  }

  private drawShield(at: Point, elapsed: number, time: number): void {
    const shieldTicks = this.ticksOf('shieldTicks');
    this.shieldSize = ease(this.shieldSize, shieldTicks > 0 ? 1 : 0, 12, elapsed);
    if (this.shieldSize < 0.02) return;
    // The shield pulses twice a second as it runs out.
    const strength =
      this.shieldSize * (shieldTicks < seconds(1.5) ? 0.65 + 0.35 * Math.sin(time * 12) : 1);
    const radius = BUBBLE_RADIUS * this.shieldSize;
    this.painter.glow('bubble', at, radius * 1.08, colourOf('shield'), strength);
    for (const side of SIDES) {
      this.painter
        .shape('ring', at, radius, 0x6fb4ff, strength * 0.35)
        .setRotation(time * 1.3 * side, time * 0.9 + side, 0);
    }
  }

  /** Rings that close in on the ship as its invulnerability runs out. */
  private drawSafety(at: Point, time: number): void {
    const { world } = this;
    const shareLeft = (world.store(Safety).until[this.player] - world.tick) / this.safeTicks;
    if (shareLeft <= 0 || shareLeft > 1) return;
    const alpha = Math.min(1, shareLeft * 4);
    this.painter.glow('halo', at, 2.2, WHITE, alpha * 0.35);
    for (const side of SIDES) {
      const radius = 1.5 + shareLeft * 0.6 + side * 0.1;
      this.painter.flat('dashes', at, radius, WHITE, alpha, time * 2 * side);
    }
  }
}

import { Velocity } from '#engine';
import { isMotionReduced, noise, ramp, wrap, type Frame, type Pose, type Vector } from '#view';
import { Depth } from '#view/overdrive/draw-context';
import { Boosted, Climate } from '../sim/components.ts';
import type { DrawContext } from './drawers/helpers.ts';
import type { StageView } from './stages.ts';

/** Converts the wind's push on the fox, in pixels per tick, to a drawn speed in pixels per second. */
const WIND_SCALE = 190;
const RAIN_SPEED = 620; // pixels per second
const SNOW_SPEED = 70; // pixels per second

/** Draws rain, snow and wind, floating specks in low gravity, and speed lines in a fast climb. */
export class Weather {
  private windOffset = 0;

  draw(context: DrawContext, { paper, season }: StageView, { elapsed, time }: Frame): void {
    const { world, top } = context;
    const { player, rules } = world;
    const climate = world.store(Climate);
    const wind = climate.wind[player];
    const strength = wind / rules.climate.wind.speed;
    const isStill = isMotionReduced();
    if (!isStill) this.windOffset += wind * WIND_SCALE * elapsed;
    const { windOffset } = this;

    // Gusts show the wind's direction and strength, so with reduced motion they stay, but hold still.
    if (wind !== 0) {
      const pose = { scale: strength, scaleY: 1, alpha: Math.abs(strength) };
      scatter(context, 'gust', 7, { x: windOffset, y: isStill ? 0 : -0.6 * top }, pose);
    }
    if (isStill) return;
    if (wind !== 0 && paper !== 'orbit') {
      const pose = { rotation: time * 5, alpha: ramp(Math.abs(strength), 0, 0.3) };
      scatter(context, 'leaf', 8, { x: 1.3 * windOffset, y: 40 * time - 0.8 * top }, pose);
    }
    if (season === 'winter') {
      const drift = { x: 14 * Math.sin(time), y: SNOW_SPEED * time - 0.5 * top };
      scatter(context, 'flake', 28, drift, { rotation: time, alpha: 0.8 });
    } else if (paper === 'storm') {
      const pose = { rotation: -Math.atan2(wind * WIND_SCALE, RAIN_SPEED), alpha: 0.5 };
      scatter(context, 'rain', 28, { x: windOffset, y: RAIN_SPEED * time - 0.5 * top }, pose);
    }
    if (climate.gravity[player] < rules.climate.gravity) {
      scatter(context, 'mote', 14, { x: 0, y: -26 * time - 0.7 * top }, { alpha: 0.55 });
    }
    const { bounce } = rules.platform;
    const rush = ramp(-world.store(Velocity).y[player], 0.93 * bounce, 1.2 * bounce);
    if (rush > 0 && world.has(player, Boosted) && world.status === 'playing') {
      scatter(context, 'speed', 12, { x: 0, y: -2 * top }, { alpha: 0.4 + 0.5 * rush });
    }
  }
}

/** Spreads `count` copies of a picture over the canvas. Each moves by `drift`, give or take 25%. */
function scatter(
  context: DrawContext,
  picture: string,
  count: number,
  drift: Vector,
  pose: Pose,
): void {
  const { sprites, world, paper } = context;
  const height = paper.bottom - paper.top + 100;
  const { width } = world.rules.view;
  for (let i = 0; i < count; i++) {
    const speedShare = 0.75 + 0.5 * noise(i, count);
    const x = wrap(noise(i, count + 1) * width + drift.x * speedShare, width);
    const y = paper.top - 50 + wrap((i / count) * height + drift.y * speedShare, height);
    sprites.draw(picture, x, y, { ...pose, depth: Depth.field });
  }
}

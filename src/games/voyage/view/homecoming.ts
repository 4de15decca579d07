import fox from '#assets/jump-overdrive/sprites/fox-glee.svg?raw';
import canopy from '#assets/voyage/canopy.svg?raw';
import meadow from '#assets/voyage/meadow.svg?raw';
import billow from '#assets/voyage/sprites/billow.svg?raw';
import rocket from '#assets/voyage/sprites/paper-rocket.svg?raw';
import { clamp, TICKS_PER_SECOND, type World } from '#engine';
import { Victory } from '#components/overdrive';
import type { SpaceOverdriveWorld } from '#games/space-overdrive/sim/rules';
import { pilotOf } from '#systems/overdrive/perk';
import { ahead, isMotionReduced, mix, noise, ramp, type Vector } from '#view';
import { animalsOf, CREW_SCALE } from './crew.ts';
import type { CutsceneCanvas } from './cutscene-canvas.ts';
import { DEEP_SPACE } from './flight.ts';
import { ROCKET } from './launch.ts';
import type { Cutscene } from './leg-view.ts';
import { crewPictureOf } from './pictures.ts';
import { HOMECOMING } from './tunes.ts';

// The ending: the rocket parachutes to the meadow, and its passengers jump out. Times are seconds.

export const homecomingPictures = { fox, canopy, meadow, billow, 'paper-rocket': rocket };

const DUSK = ['#2a2a80', '#7a4fa8', '#ff9d7a', '#ffe2a0', '#ffe2a0'];
const LANDS_AT = 2.4;
const JUMP_OUT_AT = 2.8;
/** How far down the ground lies, as a share of the canvas's height and of the meadow picture's. */
const GROUND = { canvas: 0.76, picture: 0.36 };
/** How far to the right of the rocket each passenger lands. */
const LANDING_OFFSETS = [135, -130, 215, -205, 55];
const FIREWORKS = { count: 9, sparks: 22, colours: ['#ffd23f', '#ff8fb2', '#7fe9ff', '#8dffa8'] };

/** Someone who comes home: the name of their picture, and its scale once they have landed. */
interface Passenger {
  readonly picture: string;
  readonly scale: number;
}

/** The pilots, and then the crew. A fox at the controls wears the player's skin. */
function passengersOf(world: World): Passenger[] {
  const pilots = world.players.map((player) => pilotOf(world, player));
  const crew = animalsOf(world).slice(0, Number(world.stats.crew));
  return [
    ...pilots.map((id) => ({ picture: id === 'fox' ? 'fox' : crewPictureOf(id), scale: 1.7 })),
    ...crew.map((animal) => ({ picture: crewPictureOf(animal), scale: 1.35 * CREW_SCALE })),
  ];
}

function drawFireworks(
  { context2d, width, height, unit }: CutsceneCanvas,
  sinceJumpOut: number,
): void {
  const { count, sparks, colours } = FIREWORKS;
  context2d.lineCap = 'round';
  for (let i = 0; i < count; i++) {
    const age = sinceJumpOut - 0.36 * i;
    if (age <= 0 || age > 1.6) continue;
    const [x, y] = [width * (0.1 + ((0.47 * i + 0.1) % 0.8)), height * (0.14 + 0.3 * noise(i, 2))];
    const [outer, inner] = [5, 1.8].map((pace) => 110 * unit * (1 - Math.exp(-pace * age)));
    context2d.globalAlpha = 1 - ramp(age, 0.9, 1.6);
    context2d.strokeStyle = colours[i % colours.length];
    context2d.lineWidth = 4 * unit;
    context2d.beginPath();
    for (let spark = 0; spark < sparks; spark++) {
      const [angle, reach] = [(2 * Math.PI * spark) / sparks, spark % 2 ? 1 : 0.68];
      const [dx, dy] = [reach * Math.cos(angle), reach * Math.sin(angle)];
      const sag = 16 * unit * age * age;
      context2d.moveTo(x + dx * inner, y + dy * inner + sag);
      context2d.lineTo(x + dx * outer, y + dy * outer + sag);
    }
    context2d.stroke();
  }
}

/** Each passenger leaps from the porthole to its spot, and bounces there for joy. */
function drawPassengers(
  canvas: CutsceneCanvas,
  passengers: readonly Passenger[],
  porthole: Vector,
  ground: number,
  sinceJumpOut: number,
): void {
  const { unit } = canvas;
  passengers.forEach(({ picture, scale }, i) => {
    const age = sinceJumpOut - 0.3 * i;
    if (age < 0) return;
    const share = Math.min(1, age / 0.5);
    const hop = Math.abs(Math.sin((Math.PI * (age - 0.5)) / 0.6));
    const lift = share < 1 ? 420 * share * (1 - share) : 42 * hop;
    const squash = share < 1 ? 1 : 0.82 + 0.26 * Math.sqrt(hop);
    const size = unit * mix(0.65, scale, share);
    const y = mix(porthole.y + 20 * unit, ground + 22 * unit, share) - lift * unit;
    const pose = { scale: size / squash, scaleY: size * squash, originY: 0.95 };
    canvas.draw(picture, { x: porthole.x + LANDING_OFFSETS[i] * unit * share, y }, pose);
  });
}

function paint(canvas: CutsceneCanvas, passengers: readonly Passenger[], now: number): void {
  const { width, height, unit } = canvas;
  // In a wide window, the scene slides right at the end to make room for the result.
  const shift = width > height && !isMotionReduced() ? 0.17 * ramp(now, 4.6, 6) : 0;
  const middleX = width * (0.5 + shift);
  const descent = Math.sin((Math.PI / 2) * Math.min(1, now / LANDS_AT) ** 0.9);
  const ground = GROUND.canvas * height;
  const groundDrop = isMotionReduced() ? 0 : (1 - descent) * height;
  canvas.fillGradient(DEEP_SPACE);
  canvas.fillGradient(DUSK, ramp(now, 0.2, 2));
  canvas.drawStars(0, 0, 1 - 0.6 * descent);
  drawFireworks(canvas, now - JUMP_OUT_AT);
  // Clouds.
  for (let i = 0; i < 7; i++) {
    const x = (width * (i + noise(i, 1))) / 7;
    const y = height * (0.42 + 0.2 * noise(i, 2)) + 0.7 * groundDrop;
    const pose = { scale: unit * (1.6 + noise(i, 3)), scaleY: unit, alpha: 0.35 };
    canvas.draw('billow', { x, y }, pose);
  }
  const scale = Math.max(width / 1150, height / 1000);
  canvas.draw('meadow', { x: middleX, y: ground + groundDrop }, { scale, originY: GROUND.picture });

  const sinceLanding = Math.max(0, now - LANDS_AT);
  const rotation = 0.13 * Math.sin(3.2 * (now - LANDS_AT)) * (1 - ramp(now, 1.6, LANDS_AT));
  const squash = 1 - 0.12 * Math.sin(14 * sinceLanding) * Math.exp(-6 * sinceLanding);
  const at = {
    x: middleX - 300 * unit * rotation,
    y: mix(0.42 * height, ground - ROCKET.base * unit * squash, descent),
  };
  const onRocket = (up: number): Vector => ahead(at, rotation - Math.PI / 2, up * unit);
  const top = onRocket(ROCKET.base - 6);
  const canopyPosition = {
    x: top.x + 260 * unit * sinceLanding ** 2,
    y: top.y - 60 * unit * sinceLanding,
  };
  const canopyPose = { scale: unit, rotation: rotation + 0.7 * sinceLanding, originY: 0.98 };
  canvas.draw('canopy', canopyPosition, { ...canopyPose, alpha: 1 - ramp(sinceLanding, 0.3, 1) });
  canvas.draw('paper-rocket', at, { scale: unit / squash, scaleY: unit * squash, rotation });
  const porthole = onRocket(ROCKET.porthole);
  if (now < JUMP_OUT_AT)
    canvas.draw(passengers[0].picture, porthole, { scale: 0.74 * unit, rotation });
  // Dust from the landing.
  for (let i = 0; i < 6 && sinceLanding > 0; i++) {
    const x = middleX + (i - 2.5) * unit * (20 + 50 * (1 - Math.exp(-4 * sinceLanding)));
    const fade = 1 - ramp(sinceLanding, 0.1, 0.6);
    canvas.draw('billow', { x, y: ground }, { scale: 0.7 * unit, alpha: fade });
  }
  drawPassengers(canvas, passengers, porthole, ground, now - JUMP_OUT_AT);
  const alpha = ramp(now, 3, 3.4) * ramp(now, 5.9, 5.5);
  canvas.drawText('HOME AGAIN', { down: 0.2, size: 66, colour: '#ffd23f', alpha });
}

export const homecoming = (world: World): Cutscene => ({
  clock(_, tick) {
    if (!world.stats.won) return undefined;
    const { ticks, endingTicks } = (world as SpaceOverdriveWorld).rules.victory;
    const ticksIn = tick - world.store(Victory).since[world.player] - ticks;
    return ticksIn < 0 ? undefined : clamp(ticksIn, 0, endingTicks) / TICKS_PER_SECOND;
  },
  tune: HOMECOMING,
  opacity: (now) => ramp(now, 0, 0.5),
  paint: (canvas, now) => paint(canvas, passengersOf(world), now),
});

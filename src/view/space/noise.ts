import { mix, ramp, trait } from '../motion.ts';

const SIDE = 64;
const LATTICE = Float32Array.from({ length: SIDE * SIDE }, (_, i) => trait(i, 1));

const corner = (x: number, y: number): number =>
  LATTICE[(y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))];

function noise(x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = ramp(x, left, left + 1);
  return mix(
    mix(corner(left, top), corner(left + 1, top), across),
    mix(corner(left, top + 1), corner(left + 1, top + 1), across),
    ramp(y, top, top + 1),
  );
}

/** Billowing noise around 0.5, with finer wisps for each further octave. */
export function clouds(x: number, y: number, octaves: number): number {
  let sum = 0.5;
  for (let octave = 0, weight = 0.5; octave < octaves; octave++, weight *= 0.56) {
    sum += (noise(x, y) - 0.5) * weight;
    // Turning each octave hides the lattice.
    const turned = 1.6 * x - 1.2 * y + 7;
    y = 1.2 * x + 1.6 * y + 3;
    x = turned;
  }
  return sum;
}

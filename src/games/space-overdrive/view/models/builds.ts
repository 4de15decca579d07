import { times } from '#view/space-3d/geometry';
import { CYAN, WHITE } from '#view/space-3d/palette';
import { DARK, GOLD, HOSTILE, MINT, PALE, STEEL } from '../colours.ts';
import {
  around,
  ball,
  box,
  glowing,
  hoop,
  join,
  moved,
  plate,
  polygon,
  rod,
  rotated,
  spindle,
  stretched,
  symmetric,
  type Corner,
  type Model,
} from './shapes.ts';

// What pilots, perks and evolutions add to the ship. Its wings reach to x = 1.2, and its tail to z = 1.

const leaf = (length: number, width: number, colour: number): Model =>
  // oxfmt-ignore
  plate([[0, 0], [width, 0.55 * length], [0.5 * width, 0.9 * length], [0, length], [-0.5 * width, 0.9 * length], [-width, 0.55 * length]], 0.04, colour, 0.6);

/** A fan of feathers from the origin, the first `from` turns clockwise of straight up. */
const feathers = (count: number, from: number, feather: (i: number) => Model): Model =>
  join(...times(count, (i) => rotated(feather(i), -from - 0.045 * i)));

const star = (radius: number, colour: number): Model =>
  // oxfmt-ignore
  around(5, plate([[0, 0], [0.3 * radius, 0.4 * radius], [0, radius], [-0.3 * radius, 0.4 * radius]], 0.05, colour));

/** By pilot: the ears of the fox and the rabbit, the owl's wings and the frog's feet. */
// oxfmt-ignore
export const LIVERIES: Readonly<Record<string, Model>> = {
  fox: glowing(symmetric(
    moved(plate([[0.62, 0], [1.15, -0.05], [1.12, 0.6]], 0.06, 0xd8602c, 0.6), 0, 0, 0.6),
    moved(plate([[0.83, 0.07], [1.07, 0.05], [1.05, 0.36]], 0.03, 0xd8ccb0, 0.6), 0, 0, 0.68),
  )),
  rabbit: symmetric(moved(rotated(join(leaf(1, 0.16, 0xf4f0ff), moved(leaf(0.72, 0.08, 0xff8fb2), 0, 0.15, 0.05)), -0.07), 0.6, -0.05, 0.6)),
  owl: symmetric(moved(feathers(4, 0.15, (i) => moved(leaf(1.05 - 0.1 * i, 0.15, i % 2 ? 0xffe9c4 : 0xb07a4f), 0, 0, 0.03 * i)), 0.55, 0, 0.55)),
  frog: symmetric(
    moved(stretched(ball(0.27, 0x6fd65f), 1, 1, 1.8), 0.72, 0.1, 0.5),
    rod([0.75, 0.1, 0.6], [1.1, -0.25, 0.9], [0.13, 0.07], 0x3fae4f),
    ...times(3, (i) => moved(rotated(join(leaf(0.36, 0.09, 0x6fd65f), moved(ball(0.08, 0xe6ffc2, 5), 0, 0.36, 0)), -0.27 - 0.12 * i), 1.1, -0.25, 0.9)),
  ),
};

/** A curved blade that starts at the origin and sweeps anticlockwise. */
const sickle = (colour: number, width: number): Model =>
  join(
    ...times(6, (i) => {
      const at = (step: number): [number, number, number] => [
        (step / 6) * Math.cos(0.3 * step),
        (step / 6) * Math.sin(0.3 * step),
        0,
      ];
      const girth = (step: number): number => width * Math.sin((Math.PI * (step + 1)) / 7);
      return rod(at(i), at(i + 1), [girth(i), girth(i + 1)], colour, 3);
    }),
  );

// oxfmt-ignore
export const ORNAMENTS = {
  cloud: join(
    glowing(join(...[[-0.36, 0, 0.24], [0, 0.12, 0.33], [0.36, 0, 0.25], [0.05, -0.06, 0.24]].map(([x, y, radius], i) => moved(ball(radius, i % 2 ? 0x8490c0 : 0x5c68a4), x, y, 0.05 * i)))),
    glowing(join(plate([[0.12, -0.2], [-0.14, -0.54], [0.06, -0.52]], 0.03, 0xffe02a), plate([[-0.02, -0.44], [-0.08, -0.82], [0.17, -0.44]], 0.03, 0xffe02a))),
  ),
  firecracker: join(
    rod([0, -0.16, 0], [0, 0.16, 0], [0.11, 0.11], 0x3f86ff, 6),
    glowing(rod([0, -0.04, 0], [0, 0.04, 0], [0.12, 0.12], WHITE, 6)),
  ),
  scale: glowing(plate(polygon(6, 0.22), 0.03, WHITE)),
  gilding: glowing(symmetric(
    rod([0.2, 0.08, -0.4], [1.22, 0.02, 0.6], [0.06, 0.06], GOLD, 4),
    rod([0.45, 0.05, 0.85], [1.22, 0.02, 0.75], [0.06, 0.06], GOLD, 4),
    moved(plate(polygon(4, 0.19), 0.1, GOLD), 1.26, 0.02, 0.75),
    moved(hoop(6, 0.21, 0.04, GOLD), 0.3, 0, 1),
  )),
  star: glowing(star(1, WHITE)),
  barrels: join(
    around(5, rod([0.14, 0, 0.5], [0.14, 0, -0.9], [0.05, 0.05], STEEL), glowing(moved(ball(0.055, GOLD, 4), 0.14, 0, 0.52))),
    spindle(8, [[0.2, 0.23], [0.42, 0.23]], DARK),
  ),
  blaze: glowing(symmetric(moved(feathers(4, 0.12, (i) => moved(leaf(1.25 - 0.17 * i, 0.13, [0xfff3b0, GOLD][i % 2]), 0, 0, 0.02 * i)), 1.05, 0, 0.3))),
  horns: glowing(symmetric(
    rod([0.3, 0.1, -0.6], [1, 0.35, -0.8], [0.2, 0.16], PALE),
    rod([1, 0.35, -0.8], [1.1, 1.2, -1], [0.17, 0.12, 0], PALE),
  )),
} satisfies Record<string, Model>;

/** A ring of lightning, whose corners lie unevenly inside and outside a radius of 1. */
function zigzag(halfThickness: number, colour: number): Model {
  const corners = polygon(30, 1).map(([x, y], i): Corner => {
    const reach = 1 + (i % 2 ? 1 : -1) * (0.075 + 0.04 * Math.sin(i * i));
    return [x * reach, y * reach, 0];
  });
  const radii = [halfThickness, halfThickness];
  return corners.flatMap((from, i) => rod(corners.at(i - 1)!, from, radii, colour, 4));
}

/** The player's weapons, each with a radius of about 1. */
// oxfmt-ignore
export const WEAPONS = {
  fence: glowing(join(zigzag(0.024, 0x2f9dff), moved(zigzag(0.012, WHITE), 0, 0, 0.024))),
  whirl: glowing(around(2, sickle(MINT, 0.07), rotated(sickle(CYAN, 0.07), 0.25))),
  scythe: glowing(join(
    rod([0, -0.9, 0], [0, 0.8, 0], [0.06, 0.06], MINT, 4),
    moved(rotated(stretched(sickle(0xe8fbff, 0.14), 1.25, 1.25, 1), 0.28), 0.1, 0.75, 0),
  )),
} satisfies Record<string, Model>;

/** What is put on an enemy: an elite's crown and collar of spikes, and the gem of a bounty. */
// oxfmt-ignore
export const BADGES = {
  crown: glowing(join(
    box([-0.5, 0, 0], [0.5, 0.2, 0.1], 0xffb020),
    ...[-1, 0, 1].map((i) => plate([[0.3 * i - 0.2, 0.18], [0.3 * i + 0.2, 0.18], [0.62 * i, i ? 0.62 : 0.78]], 0.06, GOLD)),
    moved(plate(polygon(4, 0.13), 0.05, HOSTILE), 0, 0.2, 0.14),
  )),
  collar: glowing(around(10, plate([[-0.12, 1], [0.12, 1], [0, 1.34]], 0.03, HOSTILE))),
  prize: glowing(around(4, plate([[0, 1], [0.17, 1.24], [0, 1.48], [-0.17, 1.24]], 0.04, GOLD), rotated(box([-0.36, 1.2, 0], [0.36, 1.26, 0.03], GOLD), 0.125))),
} satisfies Record<string, Model>;

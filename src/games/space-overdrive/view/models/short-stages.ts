import { noise } from '#view';
import { TAU, times } from '#view/space-3d/geometry';
import { blend } from '#view/space-3d/palette';
import {
  ball,
  box,
  glowing,
  hoop,
  join,
  laidFlat,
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

// The scenery of the stages that have no boss. Each section leaves the middle clear for the fight.

/** The length along z of one section of any of these stages. */
export const SECTION_LENGTH = 48;

/** Makes `count` pieces, and gives each a source of numbers from 0 to 1 that is its own. */
const scatter = (
  seed: number,
  count: number,
  piece: (random: (salt: number) => number, i: number) => Model,
): Model => join(...times(count, (i) => piece((salt) => noise(seed * 100 + i, salt), i)));

const sideOf = (i: number): number => (i % 2 ? 1 : -1);

// oxfmt-ignore
function toadstool(height: number, colour: number): Model {
  const width = 0.42 * height;
  const spot = (i: number): Model =>
    rotated(moved(ball(0.13 * width, 0xa8c8b0, 5), 0.72 * width, 0, height + 0.26 * width), i / 7);
  return laidFlat(join(
    spindle(6, [[0, 0.24 * width], [0.4 * height, 0.13 * width], [height, 0.15 * width]], 0x8c8098),
    spindle(10, [[height, width], [height + 0.3 * width, 0.74 * width], [height + 0.5 * width, 0.25 * width]], colour),
    glowing(join(moved(hoop(10, 0.9 * width, 0.035 * width, 0x4fb890), 0, 0, height - 0.1), ...times(7, spot))),
  ));
}

/** Mossy hills with their feet at y = 0, and giant toadstools on both sides. */
function garden(seed: number): Model {
  const hills = scatter(seed, 27, (random, i) => {
    const hill = ball(1, blend(0x143c30, 0x2c6444, random(1)));
    const [x, z] = [((i % 9) - 4) * 21 + 9 * random(2), Math.floor(i / 9) * 16 + 6 * random(3)];
    return moved(stretched(laidFlat(hill), 19, 3 + Math.abs(x) * 0.1 * random(4), 16), x, -3, z);
  });
  const toadstools = scatter(seed + 5, 6, (random, i) => {
    const plant = toadstool(10 + 17 * random(1), blend(0x6a3a9c, 0xa04878, random(2)));
    const x = sideOf(i) * (31 + 30 * random(3));
    return moved(rotated(plant, 0.05 * (random(4) - 0.5)), x, -2, 8 * i);
  });
  return join(hills, toadstools);
}

/** Streams of dust that wind round the way through, a sixth of a turn in each section. */
const streams = glowing(
  scatter(3, 18, (random, i) => {
    const [radius, from] = [27 + 13 * random(1), i / 18 + 0.03 * random(2)];
    const along = (step: number): Corner => {
      const angle = (from + step / 36) * TAU;
      const z = (step / 6 + random(3) - 0.5) * SECTION_LENGTH;
      return [1.3 * radius * Math.cos(angle), radius * Math.sin(angle), z];
    };
    const colour = [0x2a8ca8, 0x7ab8c8, 0xa89458][i % 3];
    const width = (step: number): number => (0.2 + 0.6 * random(4)) * Math.sin((step * TAU) / 12);
    const piece = (step: number): Model =>
      rod(along(step), along(step + 1), [width(step), width(step + 1)], colour, 3);
    return join(...times(6, piece));
  }),
);

/** An arch of huge rocks, with a few spikes, and seams of lava. */
const cavern = (seed: number): Model =>
  scatter(seed, 30, (random, i) => {
    const size = 7 + 6 * random(1);
    const rock = plate(
      polygon(5 + (i % 3), size, random(2)),
      size,
      blend(0x221c2c, 0x4c3c4c, random(3)),
      0.55,
    );
    const spike = rod([0, 0, 0], [6 * random(4) - 3, -size - 6, 3], [3, 2, 0], 0x3c3040);
    const bend: Corner = [3 * random(5) - 1.5, 0, size];
    const crack = (end: number): Model =>
      rod(bend, [end * random(9) * 2, 0.5 * end * size, size], [0.3, 0], 0xb85418, 3);
    const seam = glowing(join(crack(-1), crack(1)));
    const angle = (i / 15 + 0.04 * random(6)) * TAU;
    const piece = rotated(join(rock, i % 3 ? [] : spike, i % 2 ? [] : seam), angle / TAU - 0.25);
    const reach = 27 + size + 5 * random(7);
    const z = (i < 15 ? 0 : 20) + 12 * random(8);
    return moved(piece, 1.25 * reach * Math.cos(angle), 0.85 * reach * Math.sin(angle), z);
  });

/** The keel and ribs of a dead ship, so large that the fight goes on inside it. */
function ribs(seed: number): Model {
  const frames = scatter(seed, 6, (random, i) => {
    const joint = (step: number): Corner => {
      const angle = 0.36 * step;
      return [sideOf(i) * 29 * Math.sin(angle), 3 - 21 * Math.cos(angle), Math.floor(i / 2) * 16];
    };
    const [length, colour] = [
      4 + Math.floor(4.9 * random(1)),
      blend(0x343c34, 0x5c6450, random(2)),
    ];
    const girth = (step: number): number => (step === length ? 0 : 1.7 - 0.12 * step);
    const bones = times(length, (step) =>
      rod(joint(step), joint(step + 1), [girth(step), girth(step + 1)], colour, 4),
    );
    const plating = plate(polygon(4, 5.5, random(3)), 0.5, 0x34382c, 0.8);
    const lamp = glowing(moved(ball(0.45, 0x6aa848, 4), 0, 0, 1.8));
    return join(...bones, moved(random(4) > 0.5 ? plating : lamp, ...joint(3)));
  });
  return join(frames, box([-2.2, -21, 0], [2.2, -17.5, SECTION_LENGTH], 0x3c4438));
}

/** A street of towers with lit windows and guns on their roofs. The street is at y = 0. */
function city(seed: number): Model {
  const towers = scatter(seed, 12, (random, i) => {
    const row = Math.floor(i / 6);
    const height = 15 + 16 * row + 20 * random(1);
    const windows = times(Math.floor(height / 3.4) * 3, (k) => {
      const [x, y] = [-3.6 + 2.7 * (k % 3), 1 + 3.4 * Math.floor(k / 3)];
      return random(10 + k) > 0.55 ? box([x, y, 5], [x + 1.7, y + 0.8, 5.1], 0x9c8450) : [];
    });
    const tower = join(
      box([-5, 0, -5], [5, height, 5], blend(0x241c48, 0x443874, random(2))),
      glowing(join(...windows)),
      moved(ball(2.4, 0x544888, 6), 0, height, 0),
      symmetric(rod([0.9, height, 0], [0.9 - 0.2, height + 7, 3], [0.5, 0.3], 0x645898, 4)),
    );
    return moved(
      tower,
      sideOf(i) * (29 + 17 * row + 4 * random(3)),
      0,
      16 * (Math.floor(i / 2) % 3),
    );
  });
  const lamps = times(4, (i) => box([9, 0, 12 * i], [9.5, 0.2, 12 * i + 6], 0x5a48b0));
  const street = box([-90, -1, 0], [90, 0, SECTION_LENGTH], 0x141028);
  return join(towers, street, glowing(symmetric(...lamps)));
}

/** Each stage has two sections, which take turns. */
export const SHORT_STAGE_SCENERY = Object.fromEntries([
  ...Object.entries({ garden, cavern, ribs, city }).flatMap(([name, section]) =>
    times(2, (i): [string, Model] => [`${name}${i}`, section(i + 1)]),
  ),
  ['streams', streams],
]) as Record<string, Model>;

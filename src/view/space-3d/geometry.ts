import type Phaser from 'phaser';
import { noise } from '#view';

type Vector = readonly number[];
type Triangle = readonly Vector[];

export const ROCKS = ['rock0', 'rock1', 'rock2', 'rock3'] as const;
export const TAU = 2 * Math.PI;

const scaled = (vector: Vector, by: number): Vector => vector.map((part) => part * by);
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const normalised = (vector: Vector): Vector => scaled(vector, 1 / Math.hypot(...vector));
/** The unit vector that points at the middle of these corners. */
const midDirection = (...corners: Vector[]): Vector =>
  normalised([0, 1, 2].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0)));
export const times = <T>(length: number, make: (i: number) => T): T[] =>
  Array.from({ length }, (_, i) => make(i));

const OCTAHEDRON: Triangle[] = times(8, (i) => {
  const [x, y, z] = [1, 2, 4].map((bit) => (i & bit ? -1 : 1));
  const corners = [
    [x, 0, 0],
    [0, y, 0],
    [0, 0, z],
  ];
  return x * y * z > 0 ? corners : corners.reverse();
});

function subdivide(triangles: Triangle[]): Triangle[] {
  return triangles.flatMap(([a, b, c]) => {
    const [ab, bc, ca] = [midDirection(a, b), midDirection(b, c), midDirection(c, a)];
    return [
      [a, ab, ca],
      [ab, b, bc],
      [ca, bc, c],
      [ab, bc, ca],
    ];
  });
}

/** A lumpy ball with slices knocked off it. */
function rock(seed: number): Triangle[] {
  const cuts = times(9, (cut) => normalised(times(3, (i) => noise(seed, cut * 3 + i) - 0.5)));
  const chisel = (corner: Vector): Vector => {
    const lump = 0.84 + 0.42 * noise(Math.round(dot(corner, [311, 173, 97])), seed);
    const cutDistances = cuts.map((cut) => 0.88 / Math.max(0.1, dot(cut, corner)));
    return scaled(corner, Math.min(lump, ...cutDistances));
  };
  return subdivide(subdivide(OCTAHEDRON)).map((triangle) => triangle.map(chisel));
}

/** Moves a corner in or out, by the same amount in each face that shares the corner. */
const roughen = (corner: Vector): Vector =>
  scaled(corner, 0.7 + 0.5 * noise(Math.round(dot(corner, [31, 17, 9])), 2));

/** The sides of a pyramid, from an anticlockwise base up to `tip`. */
const pyramid = (base: readonly Vector[], tip: Vector): Triangle[] =>
  base.map((corner, i) => [corner, base[(i + 1) % base.length], tip]);

const SPIKES = OCTAHEDRON.flatMap((face) => {
  const base = face.map((corner) => scaled(corner, 0.45));
  return pyramid(base, scaled(midDirection(...base), 1.3));
});

function tetrahedron(): Triangle[] {
  const [a, b, c] = times(3, (i) => [Math.sin((i * TAU) / 3), -0.45, Math.cos((i * TAU) / 3)]);
  return [...pyramid([a, b, c], [0, 1.05, 0]), [c, b, a]];
}

/** An anticlockwise outline, raised to a point on both sides like a cut gem. */
function gem(outline: Vector[]): Triangle[] {
  const rim = outline.map(([x, y]) => [x, y, 0]);
  return pyramid(rim, [0, 0, 0.42]).flatMap((front) => [
    front,
    [front[1], front[0], [0, 0, -0.42]],
  ]);
}

/** A point on a circle, anticlockwise from the top. In `turns`, 1 is 360°. */
const onCircle = (turns: number, radius: number): Vector => [
  -Math.sin(turns * TAU) * radius,
  Math.cos(turns * TAU) * radius,
];

function heartOutline(): Vector[] {
  return times(20, (i) => {
    const t = (i / 20) * TAU;
    const y = 13 * Math.cos(t) - 5 * Math.cos(2 * t) - 2 * Math.cos(3 * t) - Math.cos(4 * t);
    return [-(Math.sin(t) ** 3), (y + 2) / 16];
  });
}

/** A flat ring from radius `inner` to 1, which fills far fewer pixels than a picture of a ring. */
function ring(inner: number, isDashed = false): Triangle[] {
  const steps = 72;
  return times(steps, (i) => {
    if (isDashed && i % 3 === 0) return [];
    const [a, b] = [i, i + 1].map((step) => [...onCircle(step / steps, 1), 0]);
    return [
      [a, b, scaled(a, inner)],
      [b, scaled(b, inner), scaled(a, inner)],
    ];
  }).flat();
}

/** Makes the game's own shapes, each with a radius of about 1. */
export function createGeometries(space: Phaser.GameObjects.World3D): void {
  const faceted: Record<string, Triangle[]> = {
    ...Object.fromEntries(ROCKS.map((key, i) => [key, rock(i + 3)])),
    octahedron: OCTAHEDRON,
    boulder: subdivide(OCTAHEDRON).map((face) => face.map(roughen)),
    spikes: SPIKES,
    tetrahedron: tetrahedron(),
    star: gem(times(10, (i) => onCircle(i / 10, i % 2 ? 0.5 : 1.15))),
    heart: gem(heartOutline()),
    ring: ring(0.965),
    dashes: ring(0.991, true),
  };
  for (const [key, triangles] of Object.entries(faceted))
    space.createGeometry(key, triangles.flat(2));

  // A plus sign, as pairs of x and y, in which 0.33 is half an arm's width.
  const outline = times(4, (quarter) => {
    const [sin, cos] = [Math.sin((quarter * TAU) / 4), Math.cos((quarter * TAU) / 4)];
    const corner = (x: number, y: number): number[] => [x * cos - y * sin, x * sin + y * cos];
    return [...corner(0.33, 0.33), ...corner(0.33, 1), ...corner(-0.33, 1)];
  });
  space.createExtrude('cross', outline.flat(), 0.5, undefined, false);
  // Pairs of radius and height, which are swept round the vertical axis.
  const saucer = [0, -0.36, 0.45, -0.32, 1.2, -0.04, 1.2, 0.05, 0.55, 0.28, 0, 0.28];
  space.createLathe('saucer', saucer, 12, false);
}

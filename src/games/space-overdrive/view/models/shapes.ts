import { dot, normalised, TAU, times } from '#view/space-3d/geometry';

// Low-poly models are put together here from convex solids. x is right, y up and z toward the camera.

export type Corner = readonly [x: number, y: number, z: number];
type Corner2D = readonly [x: number, y: number];
type Profile = readonly (readonly [z: number, radius: number])[];

interface Face {
  readonly corners: readonly Corner[];
  readonly colour: number;
  /** An unlit face shows its full colour, whatever light falls on it. */
  readonly isUnlit?: boolean;
}

export type Model = readonly Face[];

const byAxis = (part: (axis: number) => number): Corner => [part(0), part(1), part(2)];
const minus = (a: Corner, b: Corner): Corner => byAxis((axis) => a[axis] - b[axis]);
const cross = (a: Corner, b: readonly number[]): Corner => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

const middleOf = (corners: readonly Corner[]): Corner =>
  byAxis((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length);

/** Joins rings with equal numbers of corners into a closed solid, whose faces all point outward. */
function loft(rings: readonly (readonly Corner[])[], colour: number): Model {
  const centre = middleOf(rings.flat());
  const ends = [rings[0], rings[rings.length - 1]].map((ring) => ring.map(() => middleOf(ring)));
  const all = [ends[0], ...rings, ends[1]];
  const triangles = all.slice(1).flatMap((ring, row) =>
    ring.flatMap((corner, i) => {
      const next = (i + 1) % ring.length;
      return [
        [all[row][i], all[row][next], corner],
        [all[row][next], ring[next], corner],
      ];
    }),
  );
  return triangles.flatMap(([a, b, c]) => {
    const normal = cross(minus(b, a), minus(c, a));
    if (dot(normal, normal) < 1e-12) return [];
    const isOutward = dot(normal, minus(middleOf([a, b, c]), centre)) > 0;
    return { corners: isOutward ? [a, b, c] : [a, c, b], colour };
  });
}

/** A flat outline, bevelled front and back. `faceSize` is each flat face's share of the outline. */
export function plate(
  outline: readonly Corner2D[],
  halfDepth: number,
  colour: number,
  faceSize = 0,
): Model {
  const [x, y] = middleOf(outline.map((point): Corner => [...point, 0]));
  const ring = (share: number, z: number): Corner[] =>
    outline.map(([px, py]) => [x + (px - x) * share, y + (py - y) * share, z]);
  return loft([ring(faceSize, -halfDepth), ring(1, 0), ring(faceSize, halfDepth)], colour);
}

/** The corners of a regular polygon, rotated by `turns`, where 1 is 360°. */
export const polygon = (sides: number, radius: number, turns = 0): Corner2D[] =>
  times(sides, (i) => [
    radius * Math.sin((i / sides + turns) * TAU),
    radius * Math.cos((i / sides + turns) * TAU),
  ]);

/** A solid of revolution round the z axis, with a radius at each z. */
export function spindle(sides: number, profile: Profile, colour: number): Model {
  return loft(
    profile.map(([z, radius]) => polygon(sides, radius).map((point): Corner => [...point, z])),
    colour,
  );
}

export const ball = (radius: number, colour: number, sides = 8): Model =>
  spindle(
    sides,
    times(5, (i) => [radius * Math.cos((i * TAU) / 8), radius * Math.sin((i * TAU) / 8)]),
    colour,
  );

/** A box between two opposite corners. */
export function box([x0, y0, z0]: Corner, [x1, y1, z1]: Corner, colour: number): Model {
  const ring = (z: number): Corner[] => [
    [x0, y0, z],
    [x1, y0, z],
    [x1, y1, z],
    [x0, y1, z],
  ];
  return loft([ring(z0), ring(z1)], colour);
}

/** A bar between two points. `radii` are spread evenly along the bar; end with 0 for a spike. */
export function rod(
  from: Corner,
  to: Corner,
  radii: readonly number[],
  colour: number,
  sides = 5,
): Model {
  const along = minus(to, from);
  // `u` and `w` are at right angles to the bar. Any vector that is parallel to no bar would do here.
  const u = normalised(cross(along, [0.13, 0.21, 1]));
  const w = normalised(cross(along, u));
  const rings = radii.map((radius, i) => {
    const share = i / (radii.length - 1);
    return polygon(sides, radius).map(([a, b]) =>
      byAxis((k) => from[k] + along[k] * share + u[k] * a + w[k] * b),
    );
  });
  return loft(rings, colour);
}

const reshaped = (model: Model, change: (corner: Corner) => Corner): Model =>
  model.map((face) => ({ ...face, corners: face.corners.map(change) }));

export const moved = (model: Model, dx: number, dy: number, dz: number): Model =>
  reshaped(model, ([x, y, z]) => [x + dx, y + dy, z + dz]);

export const stretched = (model: Model, sx: number, sy: number, sz: number): Model =>
  reshaped(model, ([x, y, z]) => [x * sx, y * sy, z * sz]);

/** Rotates a model anticlockwise about z. In `turns`, 1 is 360°. */
export function rotated(model: Model, turns: number): Model {
  const [sin, cos] = [Math.sin(turns * TAU), Math.cos(turns * TAU)];
  return reshaped(model, ([x, y, z]) => [x * cos - y * sin, x * sin + y * cos, z]);
}

/** Rotates a model about x, so that the side that faced the camera faces up. */
export const laidFlat = (model: Model): Model => reshaped(model, ([x, y, z]) => [x, z, -y]);

/** The mirror image, from left to right. */
export const flipped = (model: Model): Model =>
  stretched(model, -1, 1, 1).map((face) => ({ ...face, corners: face.corners.toReversed() }));

export const join = (...models: Model[]): Model => models.flat();

/** The models, and their mirror image. */
export const symmetric = (...models: Model[]): Model => join(...models, flipped(join(...models)));

/** Copies of the models, spread evenly round the z axis. */
export const around = (count: number, ...models: Model[]): Model =>
  join(...times(count, (i) => rotated(join(...models), i / count)));

/** Makes a model glow: it shows its full colours, whatever light falls on it. */
export const glowing = (model: Model): Model => model.map((face) => ({ ...face, isUnlit: true }));

/** A ring with this many straight sides. `radius` is measured to the middle of its thickness. */
export function hoop(sides: number, radius: number, halfThickness: number, colour: number): Model {
  const corners = polygon(sides, radius);
  return corners.flatMap((from, i) =>
    rod([...from, 0], [...corners[(i + 1) % sides], 0], [halfThickness, halfThickness], colour, 4),
  );
}

import type Phaser from 'phaser';
import type { Point } from '#view';
import { Painter, type ShapeStyle } from '#view/space-3d/painter';
import { DANGER, WHITE } from '#view/space-3d/palette';
import { PALE } from '../colours.ts';
import { BADGES, LIVERIES, ORNAMENTS, WEAPONS } from './builds.ts';
import { SCENERY } from './scenery.ts';
import {
  around,
  ball,
  box,
  hoop,
  join,
  laidFlat,
  glowing,
  moved,
  symmetric,
  plate,
  polygon,
  spindle,
  stretched,
  type Model,
} from './shapes.ts';
import { SHORT_STAGE_SCENERY } from './short-stages.ts';

/** A warning or lock marker has a dark outline, so that it shows against any sky or hull. */
const OUTLINE_COLOUR = 0x06060c;
const outlined = (marker: Model, outline: Model): Model =>
  glowing(join(marker, moved(stretched(outline, 1, 1, 0.2), 0, 0, -0.08)));

function brackets(boldness: number, colour: number): Model {
  const half = 0.06 * boldness;
  const arm = (x: number, y: number): Model =>
    box([x - half, y - half, 0], [1 + half, 1 + half, 0.05], colour);
  return around(4, arm(0.55, 1), arm(1, 0.55));
}

// oxfmt-ignore
const wingman = join(
  spindle(4, [[0.7, 0.25], [0, 0.35], [-1.2, 0]], PALE),
  laidFlat(symmetric(plate([[0.2, -0.5], [1, -0.8], [0.2, 0.5]], 0.12, 0x3f86ff))),
  glowing(moved(ball(0.2, 0x9fe8ff, 5), 0, 0, 0.7)),
);

export interface ModelGroup {
  /** The models, by the name that `Models.draw` takes. */
  readonly models?: Readonly<Record<string, Model>>;
  /** How many copies of each model to make before the run, 20 by default. The pool can grow. */
  readonly poolSize?: number;
}

const warningRing = join(hoop(20, 1, 0.04, DANGER), hoop(20, 0.94, 0.016, WHITE));
const warning = outlined(warningRing, hoop(20, 0.98, 0.08, OUTLINE_COLOUR));
const lock = outlined(brackets(1, WHITE), brackets(2, OUTLINE_COLOUR));
const backing = glowing(plate(polygon(12, 1), 0.02, OUTLINE_COLOUR));

/** The models that belong to no one enemy. */
const SHARED_MODELS: readonly ModelGroup[] = [
  { models: { wingman } },
  { models: LIVERIES, poolSize: 1 },
  { models: { ...ORNAMENTS, ...WEAPONS, ...BADGES }, poolSize: 8 },
  { models: SCENERY, poolSize: 7 },
  { models: SHORT_STAGE_SCENERY, poolSize: 5 },
  { models: { bar: glowing(box([-1, -1, -1], [1, 1, 1], WHITE)) }, poolSize: 90 },
  { models: { hoop: glowing(hoop(12, 1, 0.06, WHITE)) }, poolSize: 14 },
  { models: { gate: glowing(hoop(6, 1, 0.05, WHITE)) }, poolSize: 14 },
  { models: { warning, lock }, poolSize: 24 },
  { models: { eye: glowing(ball(1, WHITE, 10)), lid: ball(1, 0x59617f) }, poolSize: 12 },
  { models: { gem: plate(polygon(4, 1), 0.7, WHITE) }, poolSize: 40 },
  { models: { bolt: glowing(ball(1, WHITE, 6)), backing }, poolSize: 130 },
];

export interface Pose {
  readonly scale?: number | readonly [number, number, number];
  /** Radians about x, y and z. */
  readonly pitch?: number;
  readonly yaw?: number;
  readonly roll?: number;
  readonly tint?: number;
  readonly alpha?: number;
}

/** Draws this game's models from the painter's pools. Each has a lit mesh and a glowing mesh. */
export class Models {
  readonly painter: Painter<string>;
  private readonly meshesOf = new Map<string, string[]>();

  constructor(space: Phaser.GameObjects.World3D, groups: readonly ModelGroup[]) {
    const styles: Record<string, ShapeStyle> = {
      pane: { poolSize: 12, geometry: 'quad', isAdditive: true },
    };
    for (const { models = {}, poolSize = 20 } of [...groups, ...SHARED_MODELS]) {
      for (const [name, model] of Object.entries(models)) {
        const keys = [false, true].flatMap((isUnlit) => {
          const faces = model.filter((face) => (face.isUnlit ?? false) === isUnlit);
          if (faces.length === 0) return [];
          const key = `${name} ${isUnlit ? 'lamps' : 'body'}`;
          const vertices = faces.flatMap(({ corners }) => corners.flat());
          const colours = faces.flatMap(({ corners, colour }) => corners.map(() => colour));
          space.createGeometry(key, vertices, undefined, undefined, undefined, colours);
          styles[key] = { poolSize, isUnlit, glow: isUnlit ? 0.5 : 0 };
          return key;
        });
        this.meshesOf.set(name, keys);
      }
    }
    this.painter = new Painter(space, styles);
  }

  draw(name: string, at: Point, pose: Pose = {}): void {
    const { scale = 1, pitch = 0, yaw = 0, roll = 0, tint = WHITE, alpha = 1 } = pose;
    if (alpha < 0.01) return;
    for (const key of this.meshesOf.get(name) ?? []) {
      const mesh = this.painter.shape(key, at, typeof scale === 'number' ? scale : 1, tint, alpha);
      if (typeof scale !== 'number') mesh.setScale(...scale);
      mesh.setRotation(pitch, yaw, roll);
    }
  }
}

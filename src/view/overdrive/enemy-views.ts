import type { SoundDefinition } from '#view';

/** How one kind of enemy is drawn, what it sounds like, and what game over says of it. */
export interface EnemyView<Drawer = unknown> {
  readonly draw: Drawer;
  /** By event type. These play in addition to the event's usual sound. */
  readonly sounds?: Readonly<Partial<Record<string, SoundDefinition>>>;
  /** Shown if this enemy takes the last heart. `picture` names an SVG file, without the extension. */
  readonly gameOver?: GameOverCause;
  /** Marks a boss: the HUD shows this name, and a siren announces the boss. */
  readonly bossName?: string;
}

export interface GameOverCause {
  readonly text: string;
  readonly picture: string;
}

export type ByKind<T> = Readonly<Partial<Record<string, T>>>;

/** Joins the default exports of the files in a game's `enemies` folder into one table. */
export function mergeEnemyFiles<View>(files: Record<string, ByKind<View>>): ByKind<View> {
  const merged: Partial<Record<string, View>> = {};
  for (const [path, views] of Object.entries(files)) {
    const repeated = Object.keys(views).find((kind) => kind in merged);
    if (repeated) throw new Error(`${path} draws "${repeated}", which another file draws too.`);
    Object.assign(merged, views);
  }
  return merged;
}

/** A table from each kind to one field of its view. Kinds without that field are left out. */
export function fieldByKind<View, Field extends keyof View>(
  enemies: ByKind<View>,
  field: Field,
): Record<string, NonNullable<View[Field]>> {
  const entries = Object.entries(enemies).map(([kind, view]) => [kind, view?.[field]]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

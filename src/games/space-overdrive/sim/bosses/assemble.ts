import { Threat } from '#components/overdrive';
import { length, perSecond, turnsOf } from '#engine';
import { orbit } from '#systems/orbits';
import {
  attachBoss,
  attachPiece,
  type BossMove,
  type BossPhases,
  type Weakness,
} from '#systems/overdrive/bosses';
import { boltPrefab } from '../bolts.ts';
import { Hover } from '../components.ts';
import type { Spot } from '../patterns.ts';
import { attachEnemy } from '../prefabs.ts';
import type { SpaceEnemy, SpaceOverdriveWorld, SpacePrefab } from '../rules.ts';

interface Section {
  readonly kind: string;
  /** Where the section's pieces are, measured from the boss's core. */
  readonly spots: readonly Spot[];
  /** How fast the pieces circle the core, where 1 turn is 360°. */
  readonly turnsPerSecond?: number;
  /** A section with no weakness is hull, which can't be hit and explodes with the boss. */
  readonly weakness?: WeakPointSpec;
}

interface WeakPointSpec {
  readonly phase: number;
  readonly radius: number;
  readonly health: number;
}

interface BossSpec {
  readonly kind: string;
  readonly core: WeakPointSpec;
  /** The boss stays `depth` units ahead of the ship, and sways this far to each side. */
  readonly hover: { readonly depth: number; readonly swayX: number; readonly swayY: number };
  readonly sections: readonly Section[];
  readonly phases: BossPhases<SpaceOverdriveWorld>;
  /** The move that heat adds to each phase. */
  readonly extraMove: BossMove<SpaceOverdriveWorld>;
  /** The kinds of shot that only this boss fires. Every boss fires `plasma`. */
  readonly kinds?: SpaceEnemy['kinds'];
}

const START_Z = -130;
/** The first phase's weak points open later, as the boss is still arriving. */
function weaknessOf({ phase, health }: WeakPointSpec): Weakness {
  return { phase, health, opensAfterSeconds: phase === 1 ? 2 : 1 };
}

/** Builds a boss out of a core and sections, with a kind for each. */
export function assembleBoss(spec: BossSpec): SpaceEnemy {
  const { kind, core, hover, sections, phases, extraMove, kinds } = spec;
  const boss: SpacePrefab = (world, entity) => {
    attachEnemy(world, entity, core);
    attachBoss(world, entity, weaknessOf(core));
    world.place(entity, { z: START_Z });
    world.attach(entity, Hover, hover);
    for (const section of sections) {
      const turnsPerTick = perSecond(section.turnsPerSecond ?? 0);
      for (const [x, y] of section.spots) {
        const piece = world.spawn(section.kind, { z: START_Z });
        attachPiece(world, piece, entity, section.weakness && weaknessOf(section.weakness));
        orbit(world, piece, entity, { radius: length(x, y), angle: turnsOf(x, y), turnsPerTick });
      }
    }
  };
  const pieces = sections.map(({ kind: name, weakness }): [string, SpacePrefab] => [
    name,
    (world, entity) => {
      world.place(entity, { z: -hover.depth });
      // Hull is a threat only so that a change of stage removes it.
      if (weakness) attachEnemy(world, entity, weakness);
      else world.attach(entity, Threat);
    },
  ]);
  return {
    kinds: { [kind]: boss, ...Object.fromEntries(pieces), plasma: boltPrefab, ...kinds },
    rules: { bossPhases: { [kind]: phases }, extraBossMoves: { [kind]: extraMove } },
  };
}

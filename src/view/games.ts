import { asteroids } from './asteroids/presentation.ts';
import { asteroidsOverdrive } from './asteroids-overdrive/presentation.ts';
import { jump } from './jump/presentation.ts';
import { jumpOverdrive } from './jump-overdrive/presentation.ts';
import type { Presentation } from './presentation.ts';
import { space } from './space/presentation.ts';
import { spaceOverdrive } from './space-overdrive/presentation.ts';
import { swarm } from './swarm/presentation.ts';
import { voyage } from './voyage/presentation.ts';

/** The games, in the order of their cards on Home. */
export const presentations: readonly Presentation[] = [
  asteroids,
  jump,
  space,
  asteroidsOverdrive,
  jumpOverdrive,
  spaceOverdrive,
  voyage,
];

/** It heads Home, and its daily run keeps the streak. */
export const leadGame = voyage;

/** What a link can open: the games, and the tools, which have no card. */
export const linkable: readonly Presentation[] = [...presentations, swarm];

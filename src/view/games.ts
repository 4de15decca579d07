import { asteroids } from './asteroids/presentation.ts';
import { jump } from './jump/presentation.ts';
import type { Presentation } from './presentation.ts';
import { space } from './space/presentation.ts';

/** The cards on Home, in order. */
export const presentations: readonly Presentation[] = [asteroids, jump, space];

import { aegis } from './aegis.ts';
import { chainReaction } from './chain-reaction.ts';
import { fence } from './fence.ts';
import { gatling } from './gatling.ts';
import { midas } from './midas.ts';
import { phoenix } from './phoenix.ts';
import { scythe } from './scythe.ts';
import { shootingStar } from './shooting-star.ts';
import { starburst } from './starburst.ts';
import { storm } from './storm.ts';
import { supernova } from './supernova.ts';
import { vortex } from './vortex.ts';

/** The evolutions of rules version 2. An `evolved` event's amount is an index in this list. */
// oxfmt-ignore
export const evolutions = [
  fence, vortex, storm, chainReaction, aegis, midas,
  shootingStar, gatling, starburst, phoenix, supernova, scythe,
];

import afterglow from '../../../assets/overdrive/perks/afterglow.svg?no-inline';
import arc from '../../../assets/overdrive/perks/arc.svg?no-inline';
import blast from '../../../assets/overdrive/perks/blast.svg?no-inline';
import booster from '../../../assets/overdrive/perks/booster.svg?no-inline';
import magnet from '../../../assets/overdrive/perks/magnet.svg?no-inline';
import mender from '../../../assets/overdrive/perks/mender.svg?no-inline';
import payback from '../../../assets/overdrive/perks/payback.svg?no-inline';
import prospector from '../../../assets/overdrive/perks/prospector.svg?no-inline';
import reach from '../../../assets/overdrive/perks/reach.svg?no-inline';
import recharge from '../../../assets/overdrive/perks/recharge.svg?no-inline';
import shield from '../../../assets/overdrive/perks/shield.svg?no-inline';
import slim from '../../../assets/overdrive/perks/slim.svg?no-inline';
import twinTank from '../../../assets/overdrive/perks/twinTank.svg?no-inline';
import wingman from '../../../assets/overdrive/perks/wingman.svg?no-inline';
import type { Perk } from '../../components/overdrive.ts';

export interface PerkLook {
  readonly name: string;
  readonly text: string;
  /** Its URL. The pictures are not inlined, as Home does without them. */
  readonly icon: string;
}

export const PERK_LOOKS: Readonly<Record<Perk, PerkLook>> = {
  magnet: { name: 'Magnet', text: 'Pulls loot from afar', icon: magnet },
  wingman: { name: 'Wingman', text: 'A drone breaks what it meets', icon: wingman },
  shield: { name: 'Shield', text: 'Takes a hit, and comes back', icon: shield },
  afterglow: { name: 'Afterglow', text: 'Your chain lasts longer', icon: afterglow },
  recharge: { name: 'Dynamo', text: 'Recharge faster', icon: recharge },
  twinTank: { name: 'Twin tank', text: 'Store one more charge', icon: twinTank },
  reach: { name: 'Long reach', text: 'Your move goes further', icon: reach },
  blast: { name: 'Blast', text: 'What you smash explodes', icon: blast },
  arc: { name: 'Arc', text: 'Your chain throws lightning', icon: arc },
  payback: { name: 'Payback', text: 'A hit sets off a shock wave', icon: payback },
  slim: { name: 'Slim', text: 'Be smaller, and harder to hit', icon: slim },
  prospector: { name: 'Prospector', text: 'Find richer loot', icon: prospector },
  mender: { name: 'Mender', text: 'Loot adds up to hearts', icon: mender },
  booster: { name: 'Booster', text: 'Move faster', icon: booster },
};

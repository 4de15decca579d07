import backdrop from '../../../assets/arcade/backdrop.svg';
import card from '../../../assets/voyage/card.svg?no-inline';
import { asteroidsOverdrive } from '../asteroids-overdrive/presentation.ts';
import { jumpOverdrive } from '../jump-overdrive/presentation.ts';
import type { OverdrivePresentation, ViewFactory } from '../presentation.ts';
import { spaceOverdrive } from '../space-overdrive/presentation.ts';

/** A leg looks, sounds and steers as its game does, with the Voyage's additions. */
const legFrom = (
  game: OverdrivePresentation,
  fetchView: () => Promise<{ load(): Promise<ViewFactory> }>,
): OverdrivePresentation => ({
  ...game,
  loadView: async () => (await fetchView()).load(),
  async loadDebrief() {
    const [{ withRoute }, debrief] = await Promise.all([
      import('./debrief.ts'),
      game.loadDebrief(),
    ]);
    return withRoute(debrief);
  },
});

const legs = [
  legFrom(jumpOverdrive, () => import('./climb.ts')),
  legFrom(asteroidsOverdrive, () => import('./crossing.ts')),
  legFrom(spaceOverdrive, () => import('./assault.ts')),
];

export const voyage: OverdrivePresentation = {
  ...legs[0],
  legs,
  id: 'voyage',
  overdriveOf: undefined,
  title: 'Voyage',
  tagline: 'One run, from the meadow to the mothership.',
  accent: '#ffc53d',
  card,
  backdrop,
  is3D: true,
  remembers: ['leg'],
  hasGhost: false,
  medals: { bronze: 140_000, silver: 290_000, gold: 360_000 },
};

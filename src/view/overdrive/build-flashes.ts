import type { GameEvent } from '#engine';
import type { ByKind } from './enemy-views.ts';
import type { Flash, Flashes } from './flashes.ts';

/** By event type. Each game has these pictures in its assets' `build` folder. */
const FLASHES: ByKind<Flash> = {
  evolved: { picture: 'evolution-rays', seconds: 1, width: [80, 420], alpha: 0.8 },
  reborn: { picture: 'phoenix-wings', seconds: 1.1, width: [130, 520] },
  rampaged: { picture: 'rampage', seconds: 0.5, width: [110, 330], alpha: 0.7 },
  marked: { picture: 'bounty-mark', seconds: 0.4, width: [260, 90] },
  ricocheted: { picture: 'starburst', seconds: 0.3, width: [30, 110] },
};

/** Shows the moment at which a perk or an evolution acts, in a 2D game. */
export function flashForBuild(flashes: Flashes, event: Readonly<GameEvent>, rotation = 0): void {
  const flash = FLASHES[event.type];
  if (flash) flashes.show(event, { ...flash, rotation });
}

// Decodes the first leg's pictures while its other code is downloading. After an early press on
// Play, the page runs this before Phaser and the menus have arrived, so it must not import those.
import { pictures } from '#games/jump-overdrive/view/pictures';
import { decodeImages, decodeSprites } from '#view/skins/decode';
import { liftoffPictures, towerPictures } from './pictures.ts';

// A picture that can't be read is reported when the leg loads.
void Promise.allSettled([
  decodeSprites({ ...pictures, ...towerPictures }),
  decodeImages(liftoffPictures),
]);

import { amountOf, each, inARow, inOwnGame, mission, onVoyage, type Mission } from '#view';

const stars = each('collected', 'star', 'bigStar');

/** Each has an id, its text, a goal and what it counts. A Voyage leaves out those `inOwnGame`. */
export const missions: readonly Mission[] = [
  mission('stars', 'Collect 10 stars', 10, stars),
  mission('monsters', 'Knock out 5 monsters', 5, each('smashed')),
  mission('stomps', 'Stomp 3 times: it pays more than a shot', 3, each('stomped')),
  mission('tower-chain', 'Take the chain to ×6 with stars and stomps', 6, amountOf('chainUp')),
  inOwnGame(
    'flights',
    'Fly twice, by propeller or jetpack',
    2,
    each('collected', 'propeller', 'jetpack'),
  ),
  mission('springs', 'Spring into the air 4 times', 4, each('sprang')),
  inOwnGame(
    'clean-climb',
    'Climb 80 platforms without losing a heart',
    80,
    inARow('climbed', 'hit'),
  ),
  inOwnGame('fuses', 'Light 6 exploding platforms', 6, each('lit')),
  inOwnGame('ogre', 'Stomp an ogre', 1, each('stomped', 'ogre')),
  inOwnGame('star-hoard', 'Collect 150 stars', 150, stars),
  inOwnGame('ufo', 'Bring down the UFO', 1, each('bossDown', 'ufo')),
  inOwnGame('ufo-stomp', 'Stomp the UFO while it is open', 1, each('stomped', 'ufo')),
  onVoyage('cages', 'Free all 3 animals on a Voyage', 3, each('collected', 'cage')),
];

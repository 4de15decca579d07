import { amountOf, each, inARow, inOwnGame, mission, onVoyage, type Mission } from '#view';

/** Each has an id, its text, a goal and what it counts. A Voyage leaves out those `inOwnGame`. */
export const missions: readonly Mission[] = [
  mission('grazes', 'Graze 5 hazards by flying close', 5, each('grazed')),
  mission('smashes', 'Dash through 10 rocks', 10, each('smashed')),
  mission('gems', 'Collect 60 gems', 60, each('collected', 'gem', 'nugget')),
  mission('belt-chain', 'Dash the chain up to ×8', 8, amountOf('chainUp')),
  mission('triple', 'Smash 3 things with one dash', 3, inARow('smashed', 'dashed')),
  inOwnGame('comets', 'Graze 3 comets', 3, each('grazed', 'comet')),
  mission('worm', 'Beat the Rock Worm', 1, each('bossDown', 'worm')),
  mission('clean-grazes', 'Graze 50 hazards without losing a heart', 50, inARow('grazed', 'hit')),
  inOwnGame('mines', 'Dash through 3 mines', 3, each('smashed', 'mine')),
  inOwnGame(
    'chain-shields',
    'Raise 4 shields: a ×8 chain gives one a stage',
    4,
    each('shieldRaised'),
  ),
  inOwnGame('saucers', 'Dash through 2 saucers', 2, each('smashed', 'saucer')),
  inOwnGame('warden', 'Beat the Warden', 1, each('bossDown', 'warden')),
  onVoyage('cargo', 'Gather 130 gems on a Voyage', 130, (_count, _event, { gems = 0 }) =>
    Number(gems),
  ),
];

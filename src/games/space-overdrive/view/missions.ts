import { amountOf, each, inARow, inOwnGame, mission, onVoyage, type Mission } from '#view';

/** Each has an id, its text, a goal and what it counts. A Voyage leaves out those `inOwnGame`. */
export const missions: readonly Mission[] = [
  mission('salvos', 'Lock on and let go 3 times', 3, each('salvo')),
  mission('rings', 'Fly through 10 rings', 10, each('threaded')),
  mission('wipes', 'Wipe out 5 whole formations', 5, each('wiped')),
  mission('full-salvo', 'Launch 6 missiles at once', 6, amountOf('salvo')),
  mission('deflections', 'Turn back 5 shots by rolling', 5, each('deflected')),
  inOwnGame('spread', 'Grow the gun twice with gems', 2, each('gunUp')),
  inOwnGame('slingshots', 'Slingshot round 2 planets', 2, each('slingshot')),
  inOwnGame('glacier', "Beat the Ice Belt's boss", 1, each('bossDown', 'glacier')),
  mission('one-roll', 'Turn back 3 shots with one roll', 3, inARow('deflected', 'rolled')),
  inOwnGame('clean-kills', 'Shoot down 120 without losing a heart', 120, inARow('smashed', 'hit')),
  inOwnGame('bastion', "Beat the Trench's boss", 1, each('bossDown', 'bastion')),
  mission('hearts-kept', 'Win with 4 hearts left', 4, each('heartKept')),
  onVoyage('voyage', 'Win a Voyage', 1, (count, { type }, { leg }) =>
    type === 'won' && leg ? 1 : count,
  ),
];

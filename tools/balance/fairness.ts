import type { Simulation } from '#engine/simulation';
import type { Snapshot } from '#engine/run';
import type { Input } from '#engine/input';
import type { GameTraits } from './games.ts';

export interface Hit {
  id: number;
  kind: string;
  seat: number;
  tick: number;
  stage: number;
  leg: number;
}

export interface Fairness {
  wasShown: boolean;
  hadWayThrough: boolean;
  inViewTicks: number;
}

/** A fall is a hit by the player itself, which needs no warning. */
export const isFall = ({ kind }: Hit): boolean => kind === 'player';

const SHOWN_TICKS = 42;
/**
 * The search for a way through starts 0.5 s before a hit, which leaves 0.2 s to react. A player who
 * had flown or jumped into a trap by then gets further searches, from as early as a missed hop.
 */
const SEARCHES = [30, 90, 120, 150];
/** A way through lasts this long past the moment of the hit. */
const CLEAR_TICKS = 18;

/** Enough for every way of steering. With the button too, a whole search could take an hour. */
const MOST_TRIES = 10_000;

/** A search for the keys of one `seat`. The other seat's stay as they were `played`. */
interface Search {
  readonly traits: GameTraits;
  readonly simulation: Simulation;
  readonly played: readonly Input[][];
  readonly seat: number;
  readonly heldTicks: number;
  readonly presses: boolean[];
  triesLeft: number;
}

/** Whether some keys, from here, get past the moment of the hit unharmed. */
function hasWayThrough(search: Search, changesLeft: number): boolean {
  if (changesLeft === 0) return true;
  const { traits, simulation, played, seat, heldTicks, presses } = search;
  const { run } = simulation;
  const start = run.snapshot();
  return presses.some((isPressed) =>
    traits.moves.some((move) => {
      if (search.triesLeft-- <= 0) return false;
      run.restore(start);
      for (let tick = 0; tick < heldTicks; tick++) {
        const inputs = played[Math.min(simulation.world.tick, played.length - 1)];
        run.step(inputs.with(seat, { ...move, [traits.button]: isPressed && tick > 0 }));
        const { world } = simulation;
        const has = (type: string): boolean =>
          world.eventsFor(world.players[seat], type).length > 0;
        if (has('hit') || has('shieldLost')) return false;
      }
      return hasWayThrough(search, changesLeft - 1);
    }),
  );
}

/**
 * Plays the run up to a hit again, in `simulation`, which is at least 2.5 s before it. It goes by `state()`
 * alone, and takes nothing on trust from the systems that keep hits fair.
 */
export function judgeHit(
  traits: GameTraits,
  simulation: Simulation,
  played: readonly Input[][],
  hit: Hit,
): Fairness {
  const { run } = simulation;
  let [shownTicks, inViewTicks] = [0, 0];
  const starts: Snapshot[] = [];
  while (simulation.world.tick < hit.tick) {
    const state = run.state();
    const hazard = state.entities.find(({ id }) => id === hit.id);
    const isInView = hazard && traits.isInView(hazard, state);
    if (isInView) inViewTicks++;
    if (isInView || (hazard && traits.hasWarning(hazard, state))) shownTicks++;
    if (SEARCHES.includes(hit.tick - simulation.world.tick)) starts.unshift(run.snapshot());
    run.step(played[simulation.world.tick]);
  }
  // Steering alone comes first, as a search with the button that finds nothing is very slow.
  const hadWayThrough = [[false], [false, true]].some((presses) =>
    starts.some((start) => {
      run.restore(start);
      const heldTicks = Math.ceil((hit.tick - start.tick + CLEAR_TICKS) / traits.changes);
      return hasWayThrough(
        { traits, simulation, played, seat: hit.seat, heldTicks, presses, triesLeft: MOST_TRIES },
        traits.changes,
      );
    }),
  );
  const wasShown = isFall(hit) || shownTicks >= SHOWN_TICKS;
  return { wasShown, hadWayThrough, inViewTicks };
}

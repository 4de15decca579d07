import type { ButtonNames } from '#engine';
import type { Controls } from '#input/controls';
import type { Pilot } from '#view/builds';
import { gameInfoOf, legsOf, type Manifest } from '#view/manifest';
import { seatBadge } from '#view/seat-badges';
import { el, mark, picture, setChildren, span, type Child } from '#view/ui/dom';
import { byDevice, controlHintsOf, seatControlPicture } from './controls-picture.ts';

interface PilotChoice {
  readonly pilot: Pilot | undefined;
  readonly canChange: boolean;
}

const MOVE = { control: 'move', label: 'Move' } as const;

function pilotPart({ pilot, canChange }: PilotChoice, hasJoined: boolean): Child {
  const arrow = (text: string): Child =>
    canChange && hasJoined && el('b', { 'aria-hidden': 'true' }, text);
  return (
    pilot && [
      span('seat-pilot', arrow('◀'), picture(pilot.picture), arrow('▶')),
      canChange && span('hint', `${pilot.name}: ${pilot.text}`),
    ]
  );
}

/** Fills in a seat's card on the joining screen: who sits there, and what they press. */
export function fillSeatCard(
  card: HTMLElement,
  controls: Controls,
  manifest: Manifest,
  seat: number,
  choice: PilotChoice,
): void {
  const hasJoined = controls.seats.deviceIn(seat) !== undefined;
  // A Voyage's legs have all the controls between them. Each is named as in the first leg to use it.
  const legs = legsOf(manifest);
  const buttons: ButtonNames = Object.assign(
    {},
    ...legs.toReversed().map((leg) => gameInfoOf(leg).buttons),
  );
  const game = { ...gameInfoOf(manifest), buttons };
  const pictures = controlHintsOf(legs.length > 1 ? { movement: MOVE } : manifest, game).map(
    ({ control, label }) =>
      span('seat-control', seatControlPicture(controls, game, control, seat), label),
  );
  const invitation = byDevice({
    keyboard: 'Press one of these, or a button on a pad',
    gamepad: 'Press a button on a pad, or one of these',
    touch: 'Tap here to take this half',
  });
  mark(card, 'joined', hasJoined);
  setChildren(
    card,
    el('strong', {}, span({ 'aria-hidden': 'true' }, seatBadge(seat)), ` Player ${seat + 1}`),
    pilotPart(choice, hasJoined),
    span('seat-controls', pictures),
    span('seat-state', hasJoined ? 'Ready' : invitation),
  );
}

import { quote } from '#engine';
import { div, el, fillTrack, markPressed, paragraph, setText, span } from '#view/ui/dom';
import type { Arcade } from '../arcade.ts';
import { PlaySession } from '../play-session.ts';
import { resume } from '../runs.ts';
import type { Session } from '../session.ts';
import { toolButton, type Panel } from './panel.ts';
import { readNumber } from './typed-number.ts';

const SPEEDS = [0.1, 0.25, 1];

export interface TimeControls extends Panel {
  /** Sets the run that the controls act on. It must be called before the first `update`. */
  follow(session: Session): void;
}

function statusOf(session: Session): string {
  if (!(session instanceof PlaySession))
    return session.simulation.edited ? 'Edited: not as recorded' : '';
  if (session.isTampered) return 'From here it sets no record';
  return session.simulation.isSealed ? '' : 'It counts until you rewind';
}

/** Controls to hold (freeze), step, slow and seek a run. They also show a system's error. */
export function createTimeControls(arcade: Arcade, goTo: (tick: number) => void): TimeControls {
  const { controls, display } = arcade;
  let session: Session;
  const stepOnce = (): void => {
    session.timeline.applySwitches();
    session.stepOnce(controls.read(session.simulation.world.playerCount));
  };
  const unhold = (speed?: number): void => {
    if (speed) session.setSpeed(speed);
    session.isHeld = false;
    if (!display.isRunning && session instanceof PlaySession) resume(arcade, session);
  };
  const stepBack = (): void => goTo(session.timeline.tick - 1);
  const back = toolButton('◂ Back', stepBack, { 'aria-label': 'Step back' });
  const step = toolButton('Step ▸', stepOnce, { 'aria-label': 'Step' });
  const hold = toolButton('Hold', () => (session.isHeld ? unhold() : (session.isHeld = true)));
  const speeds = SPEEDS.map((speed) => toolButton(`${speed}×`, () => unhold(speed)));
  for (const one of [step, hold, ...speeds]) one.addEventListener('click', update);
  const status = paragraph('status');

  const scrubber = el('input', { type: 'range', 'aria-label': 'Scrub' });
  scrubber.addEventListener('input', () => goTo(scrubber.valueAsNumber));
  const tickField = el('input', { type: 'text', inputmode: 'numeric', 'aria-label': 'Tick' });
  tickField.addEventListener('focus', () => tickField.select());
  tickField.addEventListener('keydown', ({ key }) => key === 'Enter' && goToTypedTick());
  const lastTickLabel = span('note');

  const problem = paragraph({ class: 'problem', role: 'alert' });
  /** A problem is shown until the run moves or is edited. */
  const currentMoment = (): string => `${session.timeline.tick} ${session.timeline.revision}`;
  let problemMoment = '';
  const report = (text: string): void => {
    problemMoment = currentMoment();
    setText(problem, text);
  };
  const follow = (next: Session): void => {
    session = next;
    session.onFault = ({ message }) => report(message);
  };

  function goToTypedTick(): void {
    const text = tickField.value.trim();
    const [least, most] = [session.timeline.firstTick, session.lastTick];
    const tick = readNumber(text);
    if (typeof tick === 'string' || !Number.isInteger(tick) || tick < least || tick > most) {
      return report(
        `The tick must be a whole number from ${least} to ${most}, not ${quote(text)}.`,
      );
    }
    setText(problem, '');
    tickField.blur();
    goTo(tick);
  }

  function update(): void {
    const { tick, firstTick } = session.timeline;
    const { isHeld, lastTick } = session;
    back.disabled = tick === firstTick;
    step.disabled = session.isOver;
    hold.setAttribute('aria-pressed', String(isHeld));
    markPressed(speeds, !isHeld && display.isRunning ? SPEEDS.indexOf(session.speed) : -1);
    for (const one of [hold, ...speeds]) one.disabled = session.isOver && !isHeld;
    setText(status, statusOf(session));
    Object.assign(scrubber, { min: firstTick, max: lastTick });
    if (!scrubber.matches(':active')) scrubber.valueAsNumber = tick;
    fillTrack(scrubber);
    if (tickField !== document.activeElement) tickField.value = String(tick);
    setText(lastTickLabel, `of ${lastTick}`);
    if (problemMoment !== currentMoment()) setText(problem, '');
  }

  const element = div(
    'transport',
    div('tools', back, step, hold, ...speeds, status),
    div('tools', scrubber, tickField, lastTickLabel),
    problem,
  );
  return { element, update, follow };
}

import type { Input } from '../../engine/input.ts';
import { button, el, setText } from '../../view/ui/dom.ts';
import type { Panel, PanelContext } from './panel.ts';

const SPEEDS = { Hold: 0, '0.1×': 0.1, '0.25×': 0.25, '1×': 1 };

/** Hold, single step and slow motion. */
export function createTransport({ session }: PanelContext, readInput: () => Input): Panel {
  const act = (action: () => void) => (): void => {
    action();
    update();
  };
  const speeds = Object.entries(SPEEDS).map(([label, speed]) => ({
    speed,
    element: button(
      label,
      act(() => session.setSpeed(speed)),
      { class: '' },
    ),
  }));
  const step = button(
    'Step',
    act(() => session.stepOnce(readInput())),
    { class: '' },
  );
  const status = el('p', { class: 'status' });

  function update(): void {
    for (const { speed, element } of speeds) {
      element.setAttribute('aria-pressed', String(speed === session.speed));
    }
    const { tick } = session.simulation.world;
    setText(status, `Tick ${tick}${session.isTampered ? ' · sets no record' : ''}`);
  }

  const buttons = [step, ...speeds.map(({ element }) => element)];
  return { element: el('div', { class: 'transport' }, ...buttons, status), update };
}

/** A group of radio buttons counts as one stop, as it does for Tab. */
const CONTROLS = 'button, a[href], input:not([type=radio]), input[type=radio]:checked';

export function controlsIn(root: HTMLElement): HTMLElement[] {
  const controls = [...root.querySelectorAll<HTMLElement>(CONTROLS)];
  return controls.filter((control) => control.offsetParent && !control.matches(':disabled'));
}

/**
 * Moves the focus forward or back through `root`, round from the last control to the first. A
 * sideways move passes over those marked `data-beneath`, which hang under another in a row.
 */
export function moveFocus(root: HTMLElement, step: number, isSideways: boolean): void {
  const controls = controlsIn(root).filter(
    (one) => !isSideways || one === document.activeElement || !one.hasAttribute('data-beneath'),
  );
  const current = controls.indexOf(document.activeElement as HTMLElement);
  const next = current < 0 ? 0 : (current + step) % controls.length;
  controls.at(next)?.focus();
}

export function usesSideArrows(element: Element | null): boolean {
  return element?.matches('input[type=range], input[type=radio], input[type=text]') ?? false;
}

const SLIDER_STEPS = 20;

/** Does to a slider or a group of radio buttons what the side arrows would. */
export function adjust(input: HTMLInputElement, way: number): void {
  if (input.type === 'range') {
    input.valueAsNumber += way * Math.ceil(Number(input.max) / SLIDER_STEPS);
    for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
    return;
  }
  if (input.type !== 'radio') return;
  const group = [...document.getElementsByName(input.name)];
  const next = group.at((group.indexOf(input) + way) % group.length);
  next?.click();
  next?.focus();
}

/** What tells a control from the others on its screen, when the screen is made again. */
export function nameOf(control: HTMLElement): string {
  const name = control.getAttribute('name') ?? control.getAttribute('aria-label');
  return name ?? (control.closest('label') ?? control).textContent;
}

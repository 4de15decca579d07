/** The controls that can take the focus. A radio group counts as one, as it does for Tab. */
const CONTROLS =
  'button, a[href], input:not([type=radio]), input[type=radio]:checked, [tabindex="0"]';

export function controlsIn(root: HTMLElement): HTMLElement[] {
  const controls = [...root.querySelectorAll<HTMLElement>(CONTROLS)];
  return controls.filter((control) => control.offsetParent && !control.matches(':disabled'));
}

/**
 * Moves the focus forward or back through `root`, wrapping at the ends. A sideways move skips
 * controls marked `data-beneath`, which sit under another control in a row.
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

/** Steps a slider or a radio group as the arrow keys would. `direction` is -1 for left, or 1 for right. */
export function adjust(input: HTMLInputElement, direction: number): void {
  if (input.type === 'range') {
    input.valueAsNumber += direction * Math.ceil(Number(input.max) / SLIDER_STEPS);
    for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
    return;
  }
  if (input.type !== 'radio') return;
  const group = [...document.getElementsByName(input.name)];
  const next = group.at((group.indexOf(input) + direction) % group.length);
  next?.click();
  next?.focus();
}

/** A name that identifies a control on its screen, so the focus can return after a redraw. */
export function nameOf(control: HTMLElement): string {
  const name = control.getAttribute('name') ?? control.getAttribute('aria-label');
  return name ?? (control.closest('label') ?? control).textContent;
}

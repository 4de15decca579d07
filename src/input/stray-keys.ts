export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, [type=text], [type=search]');
}

/** Stops the `keydown` events of autofill and input methods, which aren't real key presses. */
export function dropStrayKeys(): void {
  const drop = (event: KeyboardEvent): void => {
    // Autofill sends a plain event, with no key or code.
    const isPress = event instanceof KeyboardEvent;
    // Safari clears `isComposing` before the last key of a composition, but gives it keyCode 229.
    const isComposing = isTextField(event.target) && (event.isComposing || event.keyCode === 229);
    if (!isPress || isComposing) event.stopImmediatePropagation();
  };
  addEventListener('keydown', drop, true);
}

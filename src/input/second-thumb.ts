/** A tap may slide this many CSS pixels. */
const MAX_SLIDE_PIXELS = 16;
/** A finger that stays longer was only resting there. */
const LONGEST_TAP_MS = 1000;

type Finger = { start: PointerEvent; downAt: number; overlapsAnother: boolean };
type PointerEventName = 'pointerdown' | 'pointerup' | 'pointercancel';

/** Browsers fire no click for a tap while another finger is down, so this clicks the control. */
export function clickWithSecondThumb(): void {
  const touches = new Map<number, Finger>();
  const onTouch = (type: PointerEventName, use: (event: PointerEvent) => void): void =>
    addEventListener(type, (event) => event.pointerType === 'touch' && use(event), true);

  onTouch('pointerdown', (start) => {
    // With only one finger down, any other that is still remembered was lifted without an event.
    if (start.isPrimary) touches.clear();
    for (const touch of touches.values()) touch.overlapsAnother = true;
    const { pointerId, timeStamp, isPrimary } = start;
    touches.set(pointerId, { start, downAt: timeStamp, overlapsAnother: !isPrimary });
  });
  onTouch('pointercancel', ({ pointerId }) => touches.delete(pointerId));
  onTouch('pointerup', ({ pointerId, clientX, clientY, timeStamp }) => {
    const touch = touches.get(pointerId);
    touches.delete(pointerId);
    if (!touch?.overlapsAnother || timeStamp - touch.downAt > LONGEST_TAP_MS) return;
    const { start } = touch;
    if (Math.hypot(clientX - start.clientX, clientY - start.clientY) > MAX_SLIDE_PIXELS) return;
    const control = (start.target as Element).closest<HTMLElement>('button, label, a[href]');
    if (control?.isConnected) control.click();
  });
}

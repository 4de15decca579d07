/** A tap may slide this many CSS pixels. */
const SLOP = 16;

/** A browser makes no click of a tap while another thumb is down. This makes one. */
export function clickWithSecondThumb(): void {
  const touches = new Map<number, { start: PointerEvent; isShared: boolean }>();
  const onTouch = (
    type: `pointer${'down' | 'up' | 'cancel'}`,
    use: (event: PointerEvent) => void,
  ): void => addEventListener(type, (event) => event.pointerType === 'touch' && use(event), true);

  onTouch('pointerdown', (start) => {
    // The first thumb of a gesture: any other that is remembered went unreported.
    if (start.isPrimary) touches.clear();
    for (const touch of touches.values()) touch.isShared = true;
    touches.set(start.pointerId, { start, isShared: !start.isPrimary });
  });
  onTouch('pointercancel', ({ pointerId }) => touches.delete(pointerId));
  onTouch('pointerup', ({ pointerId, clientX, clientY }) => {
    const touch = touches.get(pointerId);
    touches.delete(pointerId);
    if (!touch?.isShared) return;
    const { start } = touch;
    if (Math.hypot(clientX - start.clientX, clientY - start.clientY) > SLOP) return;
    const control = (start.target as Element).closest<HTMLElement>('button, label');
    if (control?.isConnected) control.click();
  });
}

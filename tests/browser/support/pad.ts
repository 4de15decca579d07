const BUTTONS = { A: 0, B: 1, LT: 6, RT: 7, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

/** Runs in the page. `window.pad` is a standard gamepad. */
export function installPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pad = {
    id: 'Pad',
    index: 1,
    connected: true,
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons,
  };
  navigator.getGamepads = () => [window.otherPad ?? null, window.pad];
}

export const hold = (page, name, pressed = true) =>
  page.evaluate(
    ([i, down]) => (window.pad.buttons[i].pressed = down),
    [BUTTONS[name] ?? name, pressed],
  );
export const lean = (page, x, y) => page.evaluate((axes) => (window.pad.axes = axes), [x, y]);

export async function tap(player, ...names) {
  for (const name of names) {
    for (const pressed of [true, false]) {
      await hold(player.page, name, pressed);
      await player.frames(1);
    }
  }
}

import type { TiltSensor } from '#input/tilt';
import { button, div, paragraph, type Child } from '#view/ui/dom';
import { showNotice } from '#view/ui/notices';
import { toggle } from './fields.ts';

/** Returns no button if the browser has no fullscreen mode, as on an iPhone. */
export function fullscreenButton(makeButton: typeof button): Child {
  const toggleFullscreen = (): void => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => showNotice('The browser refused fullscreen. Try a tap, click or key.'));
  };
  return document.fullscreenEnabled && makeButton('Fullscreen', toggleFullscreen);
}

export function tiltSwitch(tilt: TiltSensor): HTMLElement {
  const { field, input } = toggle('Steer by tilting', tilt.isOn, (on) =>
    on ? void ask() : tilt.turnOff(),
  );
  async function ask(): Promise<void> {
    const outcome = await tilt.turnOn();
    if (outcome === 'on') return;
    input.checked = false;
    const cause = outcome === 'refused' ? 'Tilt was not allowed' : 'This device reports no tilt';
    showNotice(`${cause}. Touch either half of the screen to steer.`);
  }
  return div('for-touch', field);
}

export function needsWebGL(title: string): HTMLElement {
  return paragraph(
    { class: 'notice', role: 'alert' },
    `${title} needs WebGL, which is off or missing in this browser. Turn on hardware acceleration or try another browser. The 2D games play without it.`,
  );
}

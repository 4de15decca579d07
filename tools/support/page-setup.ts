import type { Page } from '@playwright/test';
import { installAudioSpy, removeAudio } from './audio-spy.ts';
import { installFrameDriver } from './frames.ts';

/** Runs in the page. It is laid out and takes input as ever, and spares a sixth of the work. */
export function skipPainting(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('html { opacity: 0 }');
  document.adoptedStyleSheets = [sheet];
}

/** Runs in the page. Once asked for gamepads, the browser polls for them until the page closes. */
function hideGamepads(): void {
  navigator.getGamepads = () => [];
}

/**
 * Whether Playwright hears of the page's requests. Each picture is one, and reporting them takes a
 * sixth of a visit's work. Playwright has no public switch, so this reaches for its own session.
 */
export async function reportRequests(page: Page, isOn: boolean): Promise<void> {
  const session = Reflect.get(page, '_connection').toImpl(page).delegate['_mainFrameSession'][
    '_client'
  ];
  await session.send(isOn ? 'Network.enable' : 'Network.disable');
}

/** By default, the page is silent, unpainted and without gamepads, and the test gives it frames. */
export async function setUp(
  page: Page,
  { realTime = false, hasAudio = false, isPainted = false } = {},
): Promise<void> {
  await reportRequests(page, false);
  const scripts = [hasAudio ? installAudioSpy : removeAudio];
  if (!realTime) scripts.push(installFrameDriver, hideGamepads);
  if (!realTime && !isPainted) scripts.push(skipPainting);
  await page.addInitScript(scripts.map((script) => `(${String(script)})();`).join('\n'));
  // A click waits for its button to stop moving.
  await page.emulateMedia({ reducedMotion: realTime ? null : 'reduce', forcedColors: null });
}

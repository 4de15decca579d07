// npm run audio -- REPLAY[@SECOND]... [--seconds N] [--out DIR]
// Renders replays through the page's own audio graph, and meters them. docs/reference/performance.md has the method.
import { mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, type Browser } from '@playwright/test';
import { judge } from '../bench/report.ts';
import { launchOptions } from '../browser.ts';
import { installAudioSpy } from '../support/audio-spy.ts';
import { TSX_HELPER } from '../support/frames.ts';
import { watchReplay } from '../support/watch-replay.ts';
import { serveTemporarySite } from '../temporary-site.ts';
import { meter, saveMix, sideLevel, STEMS } from './meter.ts';
import { CHANNELS, installOfflineAudio, SAMPLE_RATE } from './offline-audio.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '15' },
    out: { type: 'string', default: 'dist/audio' },
  },
});
const seconds = Number(values.seconds);
if (positionals.length === 0)
  throw new Error('Name a replay file, as in tests/replays/voyage-v2.json@60.');
if (!(seconds >= 1 && seconds <= 300))
  throw new Error(`--seconds must be from 1 to 300, not ${values.seconds}.`);

const FULL_VOLUME = `for (const name of ['volume', 'musicVolume'])
  localStorage.setItem('liftoff-arcade/setting/' + name, '{"version":1,"data":100}')`;

async function record(
  browser: Browser,
  url: string,
  replay: string,
  from: number,
  script = '',
): Promise<{ recording: Buffer; effectCount: number }> {
  const page = await browser.newPage({
    viewport: { width: 640, height: 360 },
    serviceWorkers: 'block',
  });
  await page.addInitScript(`${TSX_HELPER}; ${script}`);
  await page.addInitScript(installAudioSpy);
  await page.addInitScript(installOfflineAudio, [seconds, SAMPLE_RATE, CHANNELS]);
  await watchReplay(page, url, replay);
  await page.getByRole('slider', { name: 'Seek' }).fill(String(Math.round(60 * from)));
  await page.waitForFunction(
    (tick) => (window.runFrames(1, 0), window.arcade.run!.state().tick >= tick),
    Math.round(60 * from),
    { polling: 50 },
  );
  await page.waitForLoadState('networkidle');
  const { base64, effectCount } = await page.evaluate(() => window.recordAudio());
  await page.close();
  return { recording: Buffer.from(base64, 'base64'), effectCount };
}

const site = await serveTemporarySite();
const browser = await chromium.launch(launchOptions());
try {
  mkdirSync(values.out, { recursive: true });
  for (const argument of positionals) {
    const [, file, from = '0'] = /^(.*?)(?:@(\d+))?$/.exec(argument) ?? [];
    const replay = readFileSync(file, 'utf8');
    const [{ recording, effectCount }, full] = await Promise.all(
      ['', FULL_VOLUME].map((script) => record(browser, site.url, replay, Number(from), script)),
    );
    const name = join(values.out, `${basename(file, '.json')}-${from}`);
    saveMix(recording, name);
    const [mix, effects, music] = Object.values(STEMS).map((stem) => meter(recording, stem).lufs);
    const sides = [STEMS.effects, STEMS.music].map((stem) => sideLevel(recording, stem).toFixed(0));
    console.log(
      `${name}.wav: ${mix} LUFS, music ${(music - effects).toFixed(1)} dB from the effects`,
    );
    console.log(
      `  ${(effectCount / seconds).toFixed(1)} effects a second. Stereo difference: effects ${sides[0]} dB, music ${sides[1]} dB`,
    );
    judge('LU from -18 LUFS', Math.abs(mix + 18), { most: 2 });
    judge('dB between music and effects', Math.abs(music - effects), { most: 6 });
    judge('True peak at full volume, dB', meter(full.recording, STEMS.mix).peak, { most: -1 });
  }
} finally {
  await browser.close();
  site.close();
}

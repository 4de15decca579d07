// The speed and size targets. A wrong result throws; a missed target is only marked, since timings
// depend on the machine.
import { recorded } from '../support/replay-files.ts';
import { SEVEN_GAMES } from '../support/seven-games.ts';
import type { DrawTimes } from './draw-page.ts';
import { measurePileUp, measureSnapshots } from './snapshots.ts';
import { measureHeadless, swarmMemory } from './headless.ts';
import { inChromium } from './in-chromium.ts';
import type { PartResult, WholeResult } from './physics/contest.ts';
import { judge, median, ratio, short, show } from './report.ts';

export function physics(): Promise<void> {
  return inChromium(new URL('physics/contest.ts', import.meta.url), async (call, browser) => {
    console.log(`The whole tick, in ${browser}`);
    const { times, ticks } = await call<WholeResult>('wholeTick');
    console.log(`  After ${ticks} ticks the bare loop had the very same bodies as ours.`);
    show('Arcade Physics, 10,000 bodies', times.arcade, 'ms');
    show('Ours, 10,000', times.ours, 'ms');
    show('Bare loop, 10,000', times.bare, 'ms');
    show('Ours, 100,000', times.oursLarge, 'ms');
    show('Bare loop, 100,000', times.bareLarge, 'ms');
    judge('Arcade Physics / ours', ratio(times.arcade, times.ours), { least: 27 });
    judge('Ours / bare loop', ratio(times.ours, times.bare), { most: 1.4 });
    const growth = ratio(times.oursLarge, times.ours) / ratio(times.bareLarge, times.bare);
    judge("Growth to 100,000 / the bare loop's", growth, { most: 1.05 });
    judge('With one body 50 times the size', ratio(times.giant, times.ours), { most: 1.5 });
    judge('With one 50 times as fast', ratio(times.racer, times.ours), { most: 1.5 });

    console.log('Move and collide alone');
    const { times: part, sameContacts, coveredOverlaps } = await call<PartResult>('moveAndCollide');
    console.log(`  The bare loop found the same ${sameContacts} contacts as ours.`);
    console.log(`  Ours included all ${coveredOverlaps} overlaps that Arcade Physics found.`);
    show('Arcade Physics, 10,000 bodies', part.arcade, 'ms');
    show('Ours', part.ours, 'ms');
    show('Bare loop', part.bare, 'ms');
    judge('Arcade Physics / ours', ratio(part.arcade, part.ours), { least: 15 });
    judge('Ours / bare loop', ratio(part.ours, part.bare), { most: 1.5 });
  });
}

export function memory(): void {
  console.log('Memory of a running swarm');
  swarmMemory(1000);
  const [small, large] = [swarmMemory(10_000), swarmMemory(100_000)];
  console.log(`  ${short(small / 1e6)} MB at 10,000 bodies, ${short(large / 1e6)} MB at 100,000`);
  judge('Memory, 100,000 / 10,000', large / small, { most: 13 });
}

export function headless(): void {
  console.log('Each game on recorded input');
  for (const id of SEVEN_GAMES) {
    const { speeds, bytes } = measureHeadless(id);
    show(`${id}: speed`, speeds, 'times real time');
    show(`${id}: allocation in a quiet tick`, bytes, 'bytes');
    judge(`${id}: times real time`, median(speeds), { least: 1000 });
    judge(`${id}: bytes`, median(bytes), { most: 99 });
  }
}

export function snapshots(): void {
  console.log('A snapshot and a restore from a second later, against replaying');
  for (const id of SEVEN_GAMES) {
    const { replay, early, late } = measureSnapshots(id);
    show(`${id}: replaying to tick 3,600`, replay, 'us');
    show(`${id}: snapshot and restore there`, early, 'us');
    show(`${id}: the same at tick 36,000`, late, 'us');
    judge(`${id}: replaying / snapshot and restore`, ratio(replay, early), { least: 100 });
    // The two moments hold different entities, so they can't cost exactly the same.
    judge(`${id}: tick 36,000 / tick 3,600`, ratio(late, early), { most: 1.1 });
  }
}

export function pileUp(): void {
  console.log('One step with n lasers and n meteors on one spot');
  const times = measurePileUp([100, 200, 400, 800]);
  for (const [n, samples] of Object.entries(times)) show(`n = ${n}`, samples, 'ms');
  const growth = ratio(times[800], times[100]);
  judge('Time, 800 / 100 (the pairs grow 64 times)', growth, { most: 64 });
}

export async function drawing(): Promise<void> {
  console.log('JavaScript time to update and draw 10,000 sprites');
  const { ours, images } = await inChromium(new URL('draw-page.ts', import.meta.url), (call) =>
    call<DrawTimes>('measure'),
  );
  show('One Phaser Image each', images, 'ms');
  show('Ours', ours, 'ms');
  judge('Ours / images', median(ours) / median(images), { most: 0.5 });
}

export async function frames(): Promise<void> {
  console.log('JavaScript time of a frame, in the two Space games');
  const { findBusiest, meanTimeOf, timeInTurn, withTimedReplays } = await import('./frames.ts');
  const texts = ['space', 'space-overdrive'].map((id) => recorded(`${id}-v1.json`).text);
  await withTimedReplays(texts, async ([classic, overdrive]) => {
    const level5 = classic.seconds.filter(({ stats }) => stats.level === 5);
    const usual = classic.seconds.indexOf(
      level5.sort((a, b) => meanTimeOf(a) - meanTimeOf(b))[level5.length >> 1],
    );
    const busiest = await findBusiest(overdrive);
    const times = await timeInTurn([classic, overdrive], [usual, busiest]);
    show(`Classic, second ${usual}, the median of level 5`, times[0], 'ms');
    show(`Overdrive, second ${busiest}, its busiest`, times[1], 'ms');
    judge('Overdrive / Classic', ratio(times[1], times[0]), { most: 2 });
  });
}

export async function home(): Promise<void> {
  const { empty, full, runs } = await (await import('./home.ts')).measureHome();
  console.log('Opening Home in a browser that has just started');
  show('With nothing saved', empty, 'ms');
  show(`With ten years of daily runs (${runs})`, full, 'ms');
  judge('Ten years / nothing', ratio(full, empty), { most: 2 });
}

export async function download(): Promise<void> {
  console.log('Download, in kB gzipped');
  const { budgets, measureDownloads } = await import('./download.ts');
  const { serveTemporarySite } = await import('../temporary-site.ts');
  const site = await serveTemporarySite();
  const { home, games } = await measureDownloads(site.url).finally(site.close);
  judge('To Home', home / 1000, { most: budgets.home / 1000 });
  for (const [id, bytes] of Object.entries(games))
    judge(`To play ${id}`, bytes / 1000, { most: budgets.game / 1000 });
}

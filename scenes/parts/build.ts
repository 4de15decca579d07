import type { Options } from '#engine';
import type { Build, HeldPerk } from '#view/builds';
import type { Manifest, RunSummary } from '#view/manifest';
import { seatBadge } from '#view/seat-badges';
import { el, paragraph, picture, span, type Child } from '#view/ui/dom';
import { describePilotHeatAndTwist, heatIn, pilotIn } from '#view/ui/results';

const namedIcon = (src: string, name: string): HTMLElement =>
  el('img', { src, alt: name, title: name, draggable: 'false' });

/** The pilot's picture, with the pilot, heat and twist in words. Nothing, if all are the default. */
export function pilotHeatAndTwist(manifest: Manifest, options: Options): Child {
  const [pilot, text] = [pilotIn(manifest, options), describePilotHeatAndTwist(manifest, options)];
  return text !== '' && paragraph('pilot-and-heat', pilot && picture(pilot.picture), text);
}

/** Each player's build in words and icons. The evolutions whose ids are in `found` are marked as new. */
export function buildLists(summary: RunSummary, found: readonly string[] = []): Child {
  const { partner } = summary;
  if (!partner) return buildList(summary, found);
  return [summary, partner].map((build, seat) => buildList(build, found, seat));
}

function buildList({ perks, evolutions }: Build, found: readonly string[], seat?: number): Child {
  const evolved = evolutions.map(({ id, name, icon }) =>
    el(
      'li',
      { class: 'evolution' },
      picture(icon),
      name,
      found.includes(id) && el('em', {}, ' New'),
    ),
  );
  const held = perks.map(({ name, icon, level }) =>
    el('li', {}, picture(icon), name, el('b', { title: `Level ${level}` }, ` ${level}`)),
  );
  const whose = seat !== undefined && el('li', { class: 'whose' }, seatBadge(seat));
  return (
    perks.length > 0 && el('ul', { class: 'build', 'aria-label': 'Build' }, whose, evolved, held)
  );
}

/** For a row of the top ten: a seat's pilot, and beside the first, the heat in a flame. */
export function pilotAndHeatIcons(manifest: Manifest, options: Options, seat: number): Child {
  const [pilot, heat] = [pilotIn(manifest, options, seat), heatIn(manifest, options)];
  const flame = {
    class: 'flame',
    role: 'img',
    'aria-label': `Heat ${heat}`,
    title: `Heat ${heat}`,
  };
  return span(
    'crewed',
    pilot && namedIcon(pilot.picture, pilot.name),
    heat > 0 && seat === 0 && span(flame, String(heat)),
  );
}

/** For a row of the top ten: a build as icons alone. */
export function buildIcons({ perks, evolutions }: Build): Child {
  const perkIcon = ({ name, icon, level }: HeldPerk): HTMLElement =>
    span({ class: 'perk', '--level': level }, namedIcon(icon, `${name}, level ${level}`));
  return [evolutions.map(({ name, icon }) => namedIcon(icon, name)), perks.map(perkIcon)];
}

import sounds from '#assets/arcade/sounds.json';
import type { Arcade } from '#app/arcade';
import { PERCENT_PER_HEAT } from '#systems/overdrive/heat-rules';
import type { Builds, Pilot } from '#view/builds';
import type { Manifest } from '#view/manifest';
import { div, el, fillTrack, hint, picture, setChildren, span, type Child } from '#view/ui/dom';
import { heatIn, pilotIn } from '#view/ui/results';
import { choice } from './fields.ts';

/** The landing page's choice of pilot and of heat. Each is left out until there is one to make. */
export function pilotAndHeatChoice(arcade: Arcade, manifest: Manifest): HTMLElement | undefined {
  const { builds } = manifest;
  const { options } = arcade.data.leaderboardOf(manifest);
  const pilot = pilotIn(manifest, options);
  if (!builds || !pilot) return undefined;
  const fields = [
    pilotChoice(arcade, manifest, builds, pilot),
    heatChoice(arcade, manifest, builds, heatIn(manifest, options)),
  ];
  return fields.some(Boolean) ? div('run-choices', fields) : undefined;
}

function pilotChoice(
  { data, sound }: Arcade,
  manifest: Manifest,
  builds: Builds,
  chosen: Pilot,
): Child {
  // The URL may have named a pilot that is not open.
  const open = [...data.unlocks.pilotsIn(manifest), chosen];
  const pilots = new Map(
    builds.pilots.filter((one) => open.includes(one)).map((one) => [one.id, one]),
  );
  if (pilots.size < 2) return undefined;
  const rule = hint(chosen.text);
  const choose = (id: string): void => {
    data.choosePilot(manifest, id);
    setChildren(rule, pilots.get(id)?.text);
    sound.play(sounds.select);
  };
  const labelOf = (id: string): Child => {
    const pilot = pilots.get(id) ?? chosen;
    return [picture(pilot.picture), pilot.name];
  };
  rule.setAttribute('aria-live', 'polite');
  return div('pilots', choice('Pilot', [...pilots.keys()], chosen.id, choose, labelOf), rule);
}

function heatChoice(
  { data, sound }: Arcade,
  manifest: Manifest,
  builds: Builds,
  chosen: number,
): Child {
  const max = Math.max(data.unlocks.topHeatIn(manifest), chosen);
  if (max === 0) return undefined;
  const input = el('input', { type: 'range', min: 0, max, value: chosen, 'aria-label': 'Heat' });
  const [caption, rules] = [div('caption'), div('hint')];
  const show = (): void => {
    const heat = input.valueAsNumber;
    const inForce = builds.heatRules.slice(0, heat);
    const newest = inForce.pop();
    const points = heat > 0 && span('value', `+${PERCENT_PER_HEAT * heat}% points`);
    setChildren(caption, `Heat ${heat}`, points);
    setChildren(
      rules,
      newest
        ? [el('b', {}, newest.name), `: ${newest.text}`]
        : 'The usual rules. Each heat adds one.',
      inForce.length > 0 && el('small', {}, ` With ${inForce.map(({ name }) => name).join(', ')}`),
    );
    input.setAttribute('aria-valuetext', `${heat}. ${rules.textContent}`);
    fillTrack(input);
  };
  input.addEventListener('input', () => {
    data.chooseHeat(manifest, input.valueAsNumber);
    sound.play(sounds.move);
    show();
  });
  show();
  return div('field heat', caption, input, rules);
}

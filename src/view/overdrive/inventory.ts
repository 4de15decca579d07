import { Shield } from '#components/index';
import { Hearts } from '#components/overdrive';
import type { Entity } from '#engine';
import { perkLevel, type Perk } from '#systems/overdrive/perk';
import type { OverdriveWorld } from '#systems/overdrive/rules';
import { div, el, isMotionReduced, mark, picture, setAria } from '#view';
import { seatBadge } from '../seat-badges.ts';
import { shownSeatOf } from './draw-context.ts';
import { fillMeter } from './meter.ts';
import { perkPictureUrl } from './perk-pictures.ts';

const PULSE_MS = 600;

function perkIcon({ id, name, progress }: Perk, isEvolution: boolean): HTMLElement {
  const icon = el('li', { hidden: true, title: name, 'data-perk': id });
  icon.classList.toggle('evolution', isEvolution);
  icon.classList.toggle('metered', progress !== undefined);
  return icon;
}

/** One player's part of the HUD: their hearts and their perks. */
export function createInventory(
  world: OverdriveWorld,
  player: Entity,
): { element: HTMLElement; update(this: void): void } {
  const { rules } = world;
  const seat = shownSeatOf(world, player);
  const heartIcons = Array.from({ length: rules.hearts.most }, () => el('i'));
  const badge = seat !== undefined && seatBadge(seat);
  const hearts = el('div', { class: 'hearts', role: 'img' }, badge, ...heartIcons);
  const holdable = [...rules.perks, ...rules.evolutions];
  const perkIcons = holdable.map((perk, i) => perkIcon(perk, i >= rules.perks.length));

  function showHearts(): void {
    const { count, most } = world.store(Hearts);
    // A Voyage's twist may allow fewer hearts than a run usually starts with.
    const slots = Math.min(rules.hearts.atStart, most[player]);
    heartIcons.forEach((icon, i) =>
      mark(icon, 'is', i < count[player] ? 'full' : i < slots ? 'empty' : 'absent'),
    );
    mark(hearts, 'shielded', world.store(Shield).hitsLeft[player] > 0);
    const whose = seat === undefined ? 'Hearts' : `Player ${seat + 1}'s hearts`;
    setAria(hearts, 'label', `${whose}: ${count[player]}`);
  }

  function showPerks(): void {
    holdable.forEach((perk, i) => {
      const icon = perkIcons[i];
      const level = perkLevel(world, player, perk.id);
      icon.toggleAttribute('hidden', level === 0);
      if (level === 0) return;
      if (!icon.firstChild) icon.append(picture(perkPictureUrl(perk.id)));
      mark(icon, 'level', level);
      if (perk.progress) fillMeter(icon, perk.progress(world, player));
    });
  }

  return {
    element: div('inventory', hearts, el('ul', { class: 'perks' }, ...perkIcons)),
    update() {
      showHearts();
      showPerks();
    },
  };
}

/** Pulses the icon of a perk that has just acted. Pulses never overlap, to avoid strobing. */
export function pulsePerk(hud: HTMLElement, seat: number, id: string): void {
  const icon = hud.querySelectorAll<HTMLElement>(`.perks [data-perk="${id}"]`)[seat];
  if (!icon || icon.hidden || icon.getAnimations().length > 0) return;
  icon.animate([{ offset: 0.25, opacity: 1, scale: isMotionReduced() ? 1 : 1.3 }], PULSE_MS);
}

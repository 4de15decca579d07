import { Shield } from '#components/index';
import { Hearts } from '#components/overdrive';
import type { Entity } from '#engine';
import { levelColumnsOf, type Perk } from '#systems/overdrive/perk';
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
export interface Inventory {
  readonly element: HTMLElement;
  /** Returns whether the build has changed. */
  update(): boolean;
  /** Pulses the icon of a perk that has just acted. Pulses never overlap, to avoid strobing. */
  pulse(id: string): void;
}

export function createInventory(world: OverdriveWorld, player: Entity): Inventory {
  const { rules } = world;
  const seat = shownSeatOf(world, player);
  const heartIcons = Array.from({ length: rules.hearts.most }, () => el('i'));
  const badge = seat !== undefined && seatBadge(seat);
  const hearts = el('div', { class: 'hearts', role: 'img' }, badge, ...heartIcons);
  const holdable = [...rules.perks, ...rules.evolutions];
  const perkIcons = holdable.map((perk, i) => perkIcon(perk, i >= rules.perks.length));
  const shownLevels = holdable.map(() => 0);
  const pulses = new Map<string, Animation>();
  let shownHearts = '';

  function showHearts(): void {
    const { count, most } = world.store(Hearts);
    const isShielded = world.store(Shield).hitsLeft[player] > 0;
    const showing = `${count[player]} ${most[player]} ${isShielded}`;
    if (showing === shownHearts) return;
    shownHearts = showing;
    // A Voyage's twist may allow fewer hearts than a run usually starts with.
    const slots = Math.min(rules.hearts.atStart, most[player]);
    heartIcons.forEach((icon, i) =>
      mark(icon, 'is', i < count[player] ? 'full' : i < slots ? 'empty' : 'absent'),
    );
    mark(hearts, 'shielded', isShielded);
    const whose = seat === undefined ? 'Hearts' : `Player ${seat + 1}'s hearts`;
    setAria(hearts, 'label', `${whose}: ${count[player]}`);
  }

  function showPerks(): boolean {
    const levels = levelColumnsOf(world);
    let hasChanged = false;
    holdable.forEach(({ id, progress }, i) => {
      const [icon, level] = [perkIcons[i], levels[i][player]];
      if (level > 0 && progress) fillMeter(icon, progress(world, player));
      if (level === shownLevels[i]) return;
      shownLevels[i] = level;
      hasChanged = true;
      icon.hidden = level === 0;
      if (!icon.firstChild) icon.append(picture(perkPictureUrl(id)));
      mark(icon, 'level', level);
    });
    return hasChanged;
  }

  return {
    element: div('inventory', hearts, el('ul', { class: 'perks' }, ...perkIcons)),
    update() {
      showHearts();
      return showPerks();
    },
    pulse(id) {
      // Asking the icon for its animations would make the browser work out the page's styles.
      if (pulses.get(id)?.playState === 'running') return;
      const i = holdable.findIndex((perk) => perk.id === id);
      const peak = { offset: 0.25, opacity: 1, scale: isMotionReduced() ? 1 : 1.3 };
      if (shownLevels[i] > 0) pulses.set(id, perkIcons[i].animate([peak], PULSE_MS));
    },
  };
}

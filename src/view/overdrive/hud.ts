import { heldPerks, perkLevel, pilotOf, type Perk } from '#systems/overdrive/perk';
import { DEFAULT_PILOT } from '#systems/overdrive/pilots';
import { currentStage, isOvertime } from '#systems/overdrive/stages';
import { Shield } from '#components/index';
import { Boss, Chain, Hearts } from '#components/overdrive';
import { clamp } from '#engine';
import type { OverdriveWorld } from '#systems/overdrive/rules';
import { div, el, formatNumber, isMotionReduced, mark, picture, setAria, setText } from '#view';
import type { Child } from '#view';
import { BOSSES } from './draw-context.ts';
import type { ByKind } from './enemy-views.ts';
import './hud.css';
import { perkPictureUrl } from './perk-pictures.ts';
import { portraitOf } from './pilot-pictures.ts';

const PULSE_MS = 600;

/** Sets how full a meter is, from 0 to 1, and leaves the DOM alone if that is the same to 1%. */
export function fillMeter(meter: HTMLElement, share: number): void {
  const value = clamp(share, 0, 1).toFixed(2);
  if (meter.style.getPropertyValue('--share') !== value) meter.style.setProperty('--share', value);
}

function perkIcon({ id, name, progress }: Perk, isEvolution: boolean): HTMLElement {
  const icon = el('li', { hidden: true, title: name, 'data-perk': id });
  icon.classList.toggle('evolution', isEvolution);
  icon.classList.toggle('metered', progress !== undefined);
  return icon;
}

function pilotIcon(world: OverdriveWorld): Child {
  const id = pilotOf(world, world.player);
  const alt = world.rules.pilots.find((pilot) => pilot.id === id)?.name;
  return id !== DEFAULT_PILOT && el('img', { class: 'pilot', src: portraitOf(id), alt });
}

const heatLabel = ({ options }: OverdriveWorld): Child =>
  Number(options.heat) > 0 && el('span', { class: 'heat' }, `Heat ${options.heat}`);

/** Mounts the hearts, perks, stage or boss, chain and score. Returns a function to refresh them. */
export function mountHud(
  parent: HTMLElement,
  world: OverdriveWorld,
  bossNames: ByKind<string>,
): () => void {
  const { rules, stats, player } = world;
  const heartIcons = Array.from({ length: rules.hearts.most }, () => el('i'));
  const hearts = el('div', { class: 'hearts', role: 'img' }, ...heartIcons);
  const holdable = [...rules.perks, ...rules.evolutions];
  const perkIcons = holdable.map((perk, i) => perkIcon(perk, i >= rules.perks.length));
  const stageLabel = el('span');
  const bossBar = el('div', { class: 'boss-bar', hidden: true });
  const chain = el('dd', { 'data-stat': 'chain' });
  const score = el('dd', { 'data-stat': 'score' });
  const chainRow = div('chain', el('dt', {}, 'Chain'), chain);
  const root = div(
    'overdrive-hud',
    div('inventory', hearts, el('ul', { class: 'perks' }, ...perkIcons)),
    div('stage-label', el('p', {}, pilotIcon(world), stageLabel, heatLabel(world)), bossBar),
    el('dl', { class: 'score-panel' }, chainRow, el('div', {}, el('dt', {}, 'Score'), score)),
  );
  parent.append(root);

  function showHearts(): void {
    // A Voyage's twist may allow fewer hearts than a run usually starts with.
    const slots = Math.min(rules.hearts.atStart, world.store(Hearts).most[player]);
    heartIcons.forEach((icon, i) =>
      mark(icon, 'is', i < stats.hearts ? 'full' : i < slots ? 'empty' : 'absent'),
    );
    mark(hearts, 'shielded', world.store(Shield).hitsLeft[player] > 0);
    setAria(hearts, 'label', `Hearts: ${stats.hearts}`);
  }

  function showPerks(): void {
    const heldIds = heldPerks(world, player).map(({ id }) => id);
    mark(root, 'perks', heldIds.join(' '));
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

  return () => {
    const { level, ticksLeft, holdTicks } = world.store(Chain);
    const isScoring = !isOvertime(world);
    setText(score, formatNumber(stats.score));
    setText(chain, `×${isScoring ? level[player] : 0}`);
    mark(root, 'chain', isScoring ? level[player] : 0);
    fillMeter(chain, isScoring ? ticksLeft[player] / holdTicks[player] : 0);
    showHearts();
    showPerks();

    const boss = world.query(BOSSES).at(0);
    const name = (boss && bossNames[world.kindOf(boss)]) || currentStage(world).name;
    setText(stageLabel, isScoring ? `${stats.stage} · ${name}` : 'Overtime · no points');
    bossBar.toggleAttribute('hidden', !boss);
    const { health, fullHealth } = world.store(Boss);
    if (boss) fillMeter(bossBar, health[boss] / (fullHealth[boss] || 1));
  };
}

/** Pulses the icon of a perk that has just acted. Pulses never overlap, to avoid strobing. */
export function pulsePerk(hud: HTMLElement, id: string): void {
  const icon = hud.querySelector<HTMLElement>(`.perks [data-perk="${id}"]`);
  if (!icon || icon.hidden || icon.getAnimations().length > 0) return;
  icon.animate([{ offset: 0.25, opacity: 1, scale: isMotionReduced() ? 1 : 1.3 }], PULSE_MS);
}

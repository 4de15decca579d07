import { heldPerks, pilotOf } from '#systems/overdrive/perk';
import { DEFAULT_PILOT } from '#systems/overdrive/pilots';
import { currentStage, isOvertime } from '#systems/overdrive/stages';
import { Boss, Chain } from '#components/overdrive';
import type { OverdriveWorld } from '#systems/overdrive/rules';
import { div, el, formatNumber, hudBar, mark, setText } from '#view';
import type { Child } from '#view';
import { BOSSES } from './draw-context.ts';
import type { ByKind } from './enemy-views.ts';
import { createInventory, type Inventory } from './inventory.ts';
import { fillMeter } from './meter.ts';
import './hud.css';
import { portraitOf } from './pilot-pictures.ts';

function pilotIcon(world: OverdriveWorld): Child {
  const id = pilotOf(world, world.player);
  const alt = world.rules.pilots.find((pilot) => pilot.id === id)?.name;
  return (
    world.playerCount === 1 &&
    id !== DEFAULT_PILOT &&
    el('img', { class: 'pilot', src: portraitOf(id), alt })
  );
}

const heatLabel = ({ options }: OverdriveWorld): Child =>
  Number(options.heat) > 0 && el('span', { class: 'heat' }, `Heat ${options.heat}`);

/** Mounts the hearts, perks, stage or boss, chain and score. */
export function mountHud(
  hud: HTMLElement,
  world: OverdriveWorld,
  bossNames: ByKind<string>,
): { readonly inventories: readonly Inventory[]; readonly update: () => void } {
  const { stats } = world;
  const holder = world.holderOf(Chain);
  const inventories = world.players.map((player) => createInventory(world, player));
  const stageLabel = el('span');
  const bossBar = el('div', { class: 'boss-bar', hidden: true });
  const chain = el('dd', { 'data-stat': 'chain' });
  const score = el('dd', { 'data-stat': 'score' });
  const chainRow = div('chain', el('dt', {}, 'Chain'), chain);
  const root = div(
    'overdrive-hud',
    ...inventories.map(({ element }) => element),
    el('p', { class: 'stage-label' }, pilotIcon(world), stageLabel, heatLabel(world)),
    bossBar,
    el('dl', { class: 'scoreboard' }, chainRow, el('div', {}, el('dt', {}, 'Score'), score)),
  );
  hudBar(hud).append(root);

  const update = (): void => {
    const { level, ticksLeft, holdTicks } = world.store(Chain);
    const isScoring = !isOvertime(world);
    setText(score, formatNumber(stats.score));
    setText(chain, `×${isScoring ? level[holder] : 0}`);
    mark(root, 'chain', isScoring ? level[holder] : 0);
    fillMeter(chain, isScoring ? ticksLeft[holder] / holdTicks[holder] : 0);
    if (inventories.map((inventory) => inventory.update()).includes(true)) {
      const held = world.players.flatMap((player) => heldPerks(world, player));
      mark(root, 'perks', held.map(({ id }) => id).join(' '));
    }

    const boss = world.query(BOSSES).at(0);
    const name = (boss && bossNames[world.kindOf(boss)]) || currentStage(world).name;
    setText(stageLabel, isScoring ? `${stats.stage} · ${name}` : 'Overtime · no points');
    bossBar.toggleAttribute('hidden', !boss);
    const { health, fullHealth } = world.store(Boss);
    if (boss) fillMeter(bossBar, health[boss] / (fullHealth[boss] || 1));
  };
  return { inventories, update };
}

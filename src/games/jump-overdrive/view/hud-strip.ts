import { Boss } from '#components/overdrive';
import { NEVER, seconds } from '#engine';
import { currentStage } from '#systems/overdrive/stages';
import { BOSSES, GATES } from '#view/overdrive/draw-context';
import { describePerk, perkIconUrl } from '#view/overdrive/perks';
import { el, picture } from '#view';
import { Builder } from '../sim/components.ts';
import type { JumpOverdriveWorld } from '../sim/rules.ts';
import { isBossAhead } from '../sim/systems/arena.ts';
import './offers.css';

/** How long a new stage's name stands out. */
const LABEL_TICKS = seconds(3);

/** Whether the perk gates are in play, or are next: the stage is nearly built or its boss beaten. */
export function areGatesNear(world: JumpOverdriveWorld): boolean {
  if (world.query(GATES).length > 0) return true;
  const boss = world.query(BOSSES).at(0);
  if (boss) return world.store(Boss).beatenAt[boss] !== NEVER;
  const builder = world.holderOf(Builder);
  const { stage, slot } = world.store(Builder);
  if (stage[builder] !== world.stats.stage || isBossAhead(world)) return false;
  const { chunks } = currentStage(world);
  return slot[builder] >= chunks.length - 2;
}

/**
 * Sets up the strip that holds the HUD, which in a tall window is above the play area. The strip
 * lists the perks at the next two gates. Returns a function that refreshes the strip.
 */
export function mountHudStrip(strip: HTMLElement, world: JumpOverdriveWorld): () => void {
  const list = el('ul', { class: 'offers', 'aria-label': 'Perks ahead', hidden: true });
  strip.append(list);
  let offersShownFor: number | undefined;
  let stageStart = { stage: 0, tick: 0 };
  return () => {
    const { tick, stats } = world;
    if (stats.stage !== stageStart.stage) stageStart = { stage: stats.stage, tick };
    strip.classList.toggle('settled', tick >= stageStart.tick + LABEL_TICKS);

    const stage = areGatesNear(world) ? stats.stage : undefined;
    if (stage === offersShownFor) return;
    offersShownFor = stage;
    list.hidden = stage === undefined;
    if (stage === undefined) return;
    const notes = world.rules.offers.deal(world, world.player, stage - 1).map((perk) => {
      const words = [el('strong', {}, perk.name), el('span', {}, describePerk(world, perk))];
      return el('li', {}, picture(perkIconUrl(perk)), ...words);
    });
    list.replaceChildren(...notes);
  };
}

import { Boss } from '#components/overdrive';
import { NEVER } from '#engine';
import { perkOfGate } from '#systems/overdrive/gates';
import { currentStage } from '#systems/overdrive/stages';
import { el, picture } from '#view';
import { BOSSES, GATES } from '#view/overdrive/draw-context';
import { gateSignOf } from '#view/overdrive/gate-signs';
import { perkPictureUrl } from '#view/overdrive/perk-pictures';
import type { Sign } from '#view/overdrive/signs';
import { Builder } from '../sim/components.ts';
import type { JumpOverdriveWorld } from '../sim/rules.ts';
import { isBossAhead } from '../sim/systems/arena.ts';
import './offers.css';

/** One of the choices that the player is climbing toward, with the URL of its icon. */
export interface Note extends Sign {
  readonly icon?: string;
}

/** The character that stands for the gates in a chunk. */
const GATES_MARK = 'Y';

/** Whether the chunk with this mark is being built in the player's stage, or is next. */
export function isMarkNear(world: JumpOverdriveWorld, mark: string): boolean {
  const builder = world.holderOf(Builder);
  const { stage, slot } = world.store(Builder);
  if (stage[builder] !== world.stats.stage || isBossAhead(world)) return false;
  return currentStage(world)
    .chunks.slice(slot[builder], slot[builder] + 2)
    .some((name) => typeof name === 'string' && world.rules.chunks[name]?.includes(mark));
}

/** Whether the perk gates are in play, or are next: their chunk is near or the boss is beaten. */
export function areGatesNear(world: JumpOverdriveWorld): boolean {
  if (world.query(GATES).length > 0) return true;
  const boss = world.query(BOSSES).at(0);
  return boss ? world.store(Boss).beatenAt[boss] !== NEVER : isMarkNear(world, GATES_MARK);
}

/** A note for each of the next gates from left to right, or none if they are still far off. */
export function gateNotesOf(world: JumpOverdriveWorld): Note[] {
  if (!areGatesNear(world)) return [];
  const { player, rules, stats } = world;
  const built = world.query(GATES).map((gate) => perkOfGate(world, gate));
  const perks = built.length > 0 ? built : rules.offers.deal(world, player, stats.stage - 1);
  return perks.map((perk) => ({
    ...gateSignOf(world, player, perk),
    icon: perkPictureUrl(perk.id),
  }));
}

function noteElement({ icon, name, tag, text, footer, tone }: Note): HTMLElement {
  return el(
    'li',
    { 'data-tone': tone },
    icon && picture(icon),
    el('strong', {}, name),
    tag && el('small', {}, tag),
    el('span', {}, text),
    footer && el('em', {}, footer.text),
  );
}

/**
 * Mounts the notes that tell of a choice in time to steer, and returns a function that shows them.
 * Brief notes fit in the HUD's strip. Those of a build say more, and lie on the paper.
 */
export function mountNotes(
  hud: HTMLElement,
  strip: HTMLElement,
  world: JumpOverdriveWorld,
): (notes: readonly Note[]) => void {
  const isBrief = world.rules.evolutions.length === 0;
  const list = el('ul', {
    class: `offers ${isBrief ? 'brief' : 'full'}`,
    'aria-label': 'Choices ahead',
    hidden: true,
  });
  (isBrief ? strip : hud).append(list);
  let shown = '';
  return (notes) => {
    const showing = notes
      .map(({ name, tag, text, footer }) => [name, tag, text, footer?.text])
      .join();
    if (showing === shown) return;
    shown = showing;
    list.hidden = notes.length === 0;
    list.replaceChildren(...notes.map(noteElement));
  };
}

import { Boss } from '#components/overdrive';
import { NEVER, type Entity } from '#engine';
import { perkOfGate } from '#systems/overdrive/gates';
import { type Perk } from '#systems/overdrive/perk';
import { currentStage } from '#systems/overdrive/stages';
import { el, mix, picture, ramp, type Vector, type ViewContext } from '#view';
import { keepWords, type Sign } from '#view/overdrive/choice-words';
import { BOSSES, GATES } from '#view/overdrive/draw-context';
import { gateSignOf } from '#view/overdrive/gate-signs';
import { perkPictureUrl } from '#view/overdrive/perk-pictures';
import { markChoosing, nameElement } from '#view/overdrive/signs';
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

/** For each player, a note for each of the next gates from left to right, or none if they are still far off. */
export function gateNotesOf(world: JumpOverdriveWorld): Note[] {
  if (!areGatesNear(world)) return [];
  const built = world.query(GATES);
  const offerOf = (player: Entity): Perk[] =>
    built.length > 0
      ? built
          .filter((gate) => world.playerOf(gate) === player)
          .map((gate) => perkOfGate(world, gate))
      : world.rules.offers.deal(world, player, world.stats.stage - 1);
  return world.players.flatMap((player) =>
    offerOf(player).map((perk) => ({
      ...gateSignOf(world, player, perk),
      icon: perkPictureUrl(perk.id),
    })),
  );
}

function noteElement(note: Note): HTMLElement {
  const { icon, tag, text, footer, tone } = note;
  return el(
    'li',
    { 'data-tone': tone },
    icon && picture(icon),
    nameElement(note),
    tag && el('small', {}, tag),
    el('span', {}, text),
    footer && el('em', {}, footer.text),
  );
}

/** A note's place, from 0 to 1 across and down the play area. */
type Patch = Readonly<Record<'left' | 'right' | 'bottom', number>>;

/** How far below a note a thing is drawn in full again, as a share of the play area's height. */
const FADE_SHARE = 0.03;
/** A platform's middle may be this share of the play area's width from a note, and still cover it. */
const REACH = 0.1;
const FAINTEST = 0.12;

/** The notes that tell of a choice in time to steer. They may lie on the paper, behind the canvas. */
export class OfferNotes {
  /** One list for what is everyone's choice, and in a run for two, one for each seat's own. */
  private readonly lists: ReadonlyMap<number | undefined, HTMLElement>;
  private readonly currentNotes: ReturnType<typeof keepWords<readonly Note[]>>;
  private shown = '';
  private patches: Patch[] = [];

  constructor(
    private readonly context: ViewContext<JumpOverdriveWorld>,
    notesNow: () => readonly Note[],
  ) {
    this.currentNotes = keepWords(context.world, notesNow);
    const attributes = {
      class: 'offers',
      'aria-label': 'Choices ahead',
      hidden: true,
    };
    const seats = context.world.playerCount > 1 ? [undefined, 0, 1] : [undefined];
    this.lists = new Map(
      seats.map((seat) => [seat, el('ul', { ...attributes, 'data-seat': seat })]),
    );
    context.hud.append(...this.lists.values());
  }

  update(): void {
    const { signs: notes, words } = this.currentNotes();
    const showing = [words, this.context.viewport.zoom].join();
    if (showing === this.shown) return;
    this.shown = showing;
    const items = notes.map(noteElement);
    for (const [seat, list] of this.lists) {
      list.replaceChildren(...items.filter((_, i) => notes[i].seat === seat));
      list.hidden = list.childElementCount === 0;
    }
    markChoosing(this.context.hud);
    const patches = items.map((item) => this.measure(item));
    this.patches = patches.filter(({ left, right }) => right > REACH && left < 1 - REACH);
  }

  /** How plainly to draw a harmless thing at this point of the play area, so that it hides no words. */
  opacityAt({ x, y }: Vector): number {
    const patch = this.patches.findLast(({ left, right }) => x > left - REACH && x < right + REACH);
    return patch ? mix(FAINTEST, 1, ramp(y, patch.bottom, patch.bottom + FADE_SHARE)) : 1;
  }

  private measure(item: HTMLElement): Patch {
    const [note, area] = [item.getBoundingClientRect(), this.context.hud.getBoundingClientRect()];
    return {
      left: (note.left - area.left) / area.width,
      right: (note.right - area.left) / area.width,
      bottom: (note.bottom - area.top) / area.height,
    };
  }
}

import sounds from '#assets/overdrive/sounds.json';
import type { Entity, GameEvent, World } from '#engine';
import { textOf } from '#systems/overdrive/perk';
import type { OverdriveWorld } from '#systems/overdrive/rules';
import { currentStage } from '#systems/overdrive/stages';
import { showBanner, type Point, type Vector, type ViewContext } from '#view';
import { fieldByKind, type ByKind, type EnemyView } from './enemy-views.ts';
import { EvolutionBanner } from './evolution-banner.ts';
import { Feedback } from './feedback.ts';
import { gatesToDraw, signsAt } from './gate-signs.ts';
import { mountHelpCalls } from './help-calls.ts';
import { mountHints, type Hints } from './hints.ts';
import { mountHud } from './hud.ts';
import type { Inventory } from './inventory.ts';
import { moodOf } from './music-mood.ts';
import { perksCuedBy } from './perk-cues.ts';
import { mountSigns } from './signs.ts';

/** Which perks' icons pulse at the events that all Overdrive games share. */
export const COMMON_PERK_PULSES = {
  charged: ['recharge', 'twinTank'],
  chainUp: ['afterglow'],
  collected: ['magnet', 'prospector'],
  healed: ['mender'],
  zapped: ['arc'],
  hit: ['payback'],
  shieldRaised: ['shield'],
  shieldLost: ['shield', 'payback'],
};

interface Settings {
  readonly enemies: ByKind<EnemyView>;
  readonly hints: Hints;
  /** Where a point of the world is seen, from 0 to 1 across and down the play area. */
  readonly locate: (point: Point) => Vector;
  /** Replaces `locate` for a perk gate's sign, if the sign is not shown at the gate itself. */
  readonly locateGateSign?: (gate: Point) => Vector;
  /** Events that come too often in this game for their usual sound and shake. */
  readonly quietEvents?: readonly string[];
  /** The perks whose icons pulse at each type of event. */
  readonly perkPulses?: Readonly<Partial<Record<string, readonly string[]>>>;
}

/** What the views of all Overdrive games share: the HUD, hints, gate signs, sounds and music. */
export class OverdriveView {
  readonly feedback: Feedback;
  private readonly evolutionBanner: EvolutionBanner;
  private readonly moveHelpCalls: ReturnType<typeof mountHelpCalls>;
  private readonly inventories: readonly Inventory[];
  private readonly overlays: readonly (() => void)[];

  constructor(
    private readonly context: ViewContext<OverdriveWorld>,
    private readonly settings: Settings,
  ) {
    const { enemies, hints, locate, locateGateSign = locate } = settings;
    const { world, hud } = context;
    this.feedback = new Feedback(context, locate);
    this.evolutionBanner = new EvolutionBanner(hud, world);
    this.moveHelpCalls = mountHelpCalls(hud, world, locate);
    const { inventories, update } = mountHud(hud, world, fieldByKind(enemies, 'bossName'));
    this.inventories = inventories;
    this.overlays = [
      update,
      mountSigns(context, {
        entities: () => gatesToDraw(world),
        signOf: (gate) => signsAt(world, gate),
        locate: locateGateSign,
      }),
      () => this.evolutionBanner.update(),
      mountHints(context, hints),
    ];
  }

  react(event: Readonly<GameEvent>): void {
    const { world, sound, hud } = this.context;
    const { enemies, quietEvents, perkPulses } = this.settings;
    const enemy = enemies[event.kind];
    const enemySound = enemy?.sounds?.[event.type];
    if (!quietEvents?.includes(event.type)) this.feedback.react(event);
    if (enemySound) sound.play(enemySound);
    if (event.type === 'appeared' && enemy?.bossName) sound.play(sounds.bossIn);
    if (event.type === 'stageBegan') showBanner(hud, currentStage(world).name);
    if (event.type === 'won') showBanner(hud, 'Victory!');
    if (event.type === 'evolved') {
      const evolution = world.rules.evolutions[event.amount];
      this.evolutionBanner.show(
        evolution,
        textOf(world, world.playerOf(world.find(event.id)), evolution),
      );
    }
    world.players.forEach((player, seat) => {
      if (!world.concerns(event, player)) return;
      const cued = perksCuedBy(world, player, event);
      for (const perk of cued) this.feedback.playPerk(perk);
      for (const perk of [...cued, ...(perkPulses?.[event.type] ?? [])])
        this.inventories[seat].pulse(perk);
    });
  }

  /** Call at the end of each frame. `music` names a variation in the game's music.json. */
  update(music: string, positionOf: (entity: Entity) => Point): void {
    this.moveHelpCalls(positionOf);
    this.context.sound.varyMusic(music, moodOf(this.context.world));
    for (const update of this.overlays) update();
  }
}

/** Looks the current stage up in a table by stage id. An unlisted stage gets the first entry. */
export function stageViewOf<View>(world: World, views: Readonly<Record<string, View>>): View {
  return views[currentStage(world).id] ?? Object.values(views)[0];
}

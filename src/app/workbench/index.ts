import Phaser from 'phaser';
import { NO_ENTITY, type World } from '#engine';
import { WORKBENCH_KEYS } from '#input/bindings';
import { button, div, el, markPressed, setChildren } from '#view/ui/dom';
import { showNotice } from '#view/ui/notices';
import type { Arcade } from '../arcade.ts';
import { PlaySession } from '../play-session.ts';
import { practiceFrom, resume } from '../runs.ts';
import type { Session } from '../session.ts';
import { createInspector } from './inspector/index.ts';
import { createLog } from './log.ts';
import { note, toolButton, type EntitySelection, type Panel, type PanelContext } from './panel.ts';
import { createProfiler } from './profiler/index.ts';
import { LegProfile } from './profiler/profile.ts';
import { createStressLauncher } from './stress-launcher.ts';
import { createTimeControls, type TimeControls } from './time-controls.ts';
import inspectorStyles from './inspector/inspector.css?inline';
import styles from './workbench.css?inline';

// The site has one style sheet, which every player downloads. These come only with the workbench.
document.head.append(el('style', {}, styles, inspectorStyles));

const TABS = { Profiler: createProfiler, Inspector: createInspector, Log: createLog };
type Tab = keyof typeof TABS;
const TAB_NAMES = Object.keys(TABS) as Tab[];
const UPDATE_EVERY_MS = 200;

const playerIdIn = (world: World): number | undefined =>
  world.player === NO_ENTITY ? undefined : world.serialOf(world.player);

/** The panels that were built for one world, and the controller that disposes of them. */
interface WorldPanels {
  readonly world: World;
  readonly panels: Record<Tab, Panel>;
  readonly lifetime: AbortController;
}

/** Docks beside the game until `signal` aborts, and follows the run that is on display. */
export class Workbench {
  private readonly body = div('workbench-body');
  private readonly tabs = TAB_NAMES.map((name) =>
    button(name, () => this.show(name), { class: 'tab' }),
  );
  private readonly stressLauncher: HTMLElement | undefined;
  /** Not rebuilt for each leg (one world of a run), so that a slider drag can cross legs. */
  private readonly timeControls: TimeControls;
  private readonly selection: EntitySelection = { id: undefined, search: '' };
  private tab: Tab = 'Profiler';
  private session: Session | undefined;
  private mounted: WorldPanels | undefined;
  /** Each run's profiles, by the leg's number. */
  private readonly profiles = new WeakMap<Session, Map<number, LegProfile>>();
  private readonly stepBackButton = toolButton('Step back into the run', () => {
    if (this.session) this.goTo(this.session.lastTick - 1);
  });

  constructor(
    private readonly arcade: Arcade,
    signal: AbortSignal,
  ) {
    this.stressLauncher = createStressLauncher(arcade);
    this.timeControls = createTimeControls(arcade, (tick) => this.goTo(tick));
    this.follow(undefined);
    this.show(this.tab);
    const close = button('×', () => arcade.workbench.set(false), {
      class: 'close',
      'aria-label': 'Close the workbench',
    });
    const parts = [div('workbench-tabs', this.tabs, close), this.timeControls.element, this.body];
    const dock = el('aside', { class: 'workbench', 'aria-label': 'Workbench' }, parts);
    isolateInput(dock);
    document.body.append(dock);
    document.body.toggleAttribute('data-workbench', true);
    const timer = setInterval(() => this.update(), UPDATE_EVERY_MS);
    const afterFrame = (): void => this.afterFrame();
    arcade.phaser.events.on(Phaser.Core.Events.POST_RENDER, afterFrame);
    signal.addEventListener('abort', () => {
      this.releaseRun();
      arcade.phaser.events.off(Phaser.Core.Events.POST_RENDER, afterFrame);
      clearInterval(timer);
      dock.remove();
      document.body.toggleAttribute('data-workbench', false);
    });
  }

  private update(): void {
    const { session } = this;
    // A game-over page has no run on display.
    this.stepBackButton.hidden = !session || this.arcade.display.session !== undefined;
    if (session) {
      this.forgetAbandonedTicks(session);
      this.timeControls.update();
    }
    this.mounted?.panels[this.tab].update();
  }

  private afterFrame(): void {
    const session = this.arcade.navigator.runRoute?.session;
    const isNewRun = session !== this.session;
    const world = session?.simulation.world;
    if (isNewRun) this.follow(session);
    if (isNewRun && world) Object.assign(this.selection, { id: playerIdIn(world), search: '' });
    if (session) this.forgetAbandonedTicks(session);
    if (isNewRun || world !== this.mounted?.world) {
      // Each leg has its own player entity, so the selection moves to the new one.
      const wasOnPlayer = this.mounted && this.selection.id === playerIdIn(this.mounted.world);
      if (world && wasOnPlayer) this.selection.id = playerIdIn(world);
      this.mounted?.lifetime.abort();
      this.mounted = session && this.buildPanels(session);
      this.show(this.tab);
    }
    for (const name of TAB_NAMES) this.mounted?.panels[name].frame?.(name === this.tab);
  }

  /** Resumes a played run at normal speed. A replay has its own bar for that, and is left as it is. */
  private releaseRun(): void {
    const { session } = this;
    this.mounted?.lifetime.abort();
    this.follow(undefined);
    session?.timeline.forgetSwitches();
    if (!(session instanceof PlaySession)) return;
    session.isHeld = false;
    session.setSpeed(1);
  }

  private follow(session: Session | undefined): void {
    if (this.session) this.session.onFault = undefined;
    this.session = session;
    this.timeControls.element.hidden = !session;
    if (session) this.timeControls.follow(session);
  }

  /** Holds the run at `tick`. A finished run can't be changed, so a practice copy is made of it. */
  private goTo(tick: number): void {
    const { session } = this;
    if (!session) return;
    if (tick < session.timeline.firstTick || tick > session.lastTick) {
      return showNotice(`Tick ${tick} is no longer kept.`);
    }
    if (session.simulation.isSealed) {
      const copy = practiceFrom(this.arcade, session, tick);
      copy.isHeld = true;
      resume(this.arcade, copy);
      this.profiles.set(copy, this.profilesOf(session));
      this.mounted?.lifetime.abort();
      this.mounted = undefined;
      return this.follow(copy);
    }
    session.isHeld = true;
    session.seek(tick);
    this.update();
  }

  private profilesOf(session: Session): Map<number, LegProfile> {
    const profiles = this.profiles.get(session) ?? new Map<number, LegProfile>();
    this.profiles.set(session, profiles);
    return profiles;
  }

  /** An edit or a different input discards the later ticks, so their timings go too. */
  private forgetAbandonedTicks(session: Session): void {
    for (const profile of this.profilesOf(session).values()) {
      profile.forgetAfter(session.timeline.lastTick);
    }
  }

  private buildPanels(session: Session): WorldPanels {
    const { legNumber, runner } = session.simulation;
    const profiles = this.profilesOf(session);
    const profile = profiles.get(legNumber) ?? new LegProfile(runner.entries);
    profiles.set(legNumber, profile);
    const lifetime = new AbortController();
    const context: PanelContext = {
      arcade: this.arcade,
      session,
      selection: this.selection,
      profile,
      goTo: (tick) => this.goTo(tick),
      inspect: (selection) => {
        Object.assign(this.selection, selection);
        this.show('Inspector');
      },
      signal: lifetime.signal,
    };
    const panels = Object.fromEntries(TAB_NAMES.map((name) => [name, TABS[name](context)]));
    return { world: session.simulation.world, panels: panels as WorldPanels['panels'], lifetime };
  }

  private show(tab: Tab): void {
    if (tab !== this.tab) this.body.scrollTop = 0;
    this.tab = tab;
    markPressed(this.tabs, TAB_NAMES.indexOf(tab));
    const panel = this.mounted?.panels[tab].element ?? note('Start a run to see its systems.');
    setChildren(this.body, this.stepBackButton, panel, tab === 'Profiler' && this.stressLauncher);
    this.update();
  }
}

/** Keeps keys typed in the workbench from the game, and gives the focus back after a click. */
function isolateInput(dock: HTMLElement): void {
  dock.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') (event.target as HTMLElement).blur();
    if (!WORKBENCH_KEYS.includes(event.code)) event.stopPropagation();
  });
  dock.addEventListener('click', (event) => {
    const focused = document.activeElement as HTMLElement | null;
    const isFromPointer = event.detail > 0;
    if (isFromPointer && focused?.matches('button, summary, [type=checkbox]')) focused.blur();
  });
}

import Phaser from 'phaser';
import { WORKBENCH_KEYS } from '../../input/bindings.ts';
import { button, el } from '../../view/ui/dom.ts';
import type { Arcade } from '../arcade.ts';
import type { Session } from '../session.ts';
import { createInspector } from './inspector/index.ts';
import type { Panel, PanelContext } from './panel.ts';
import { createProfiler } from './profiler/index.ts';
import { createStressLauncher } from './stress-launcher.ts';
import { createTransport } from './transport.ts';
import './workbench.css';

const TABS = ['Profiler', 'Inspector'] as const;
type Tab = (typeof TABS)[number];
const UPDATE_EVERY_MS = 200;

interface Attachment {
  readonly session: Session;
  readonly view: PanelContext['view'];
  readonly panels: Record<Tab, Panel>;
  readonly transport: Panel;
  readonly ended: AbortController;
}

/** Docks the profiler and the inspector beside the game until `signal` aborts. */
export function openWorkbench(arcade: Arcade, signal: AbortSignal): void {
  let tab: Tab = 'Profiler';
  let attached: Attachment | undefined;
  const body = el('div', { class: 'workbench-body' });
  const launcher = createStressLauncher(arcade);
  const tabs = TABS.map((name) => button(name, () => show(name), { class: 'tab' }));
  const close = button('×', () => arcade.workbench.set(false), {
    class: 'close',
    'aria-label': 'Close the workbench',
  });
  const dock = el(
    'aside',
    { class: 'workbench', 'aria-label': 'Workbench' },
    el('div', { class: 'workbench-tabs' }, ...tabs, close),
    body,
  );

  function show(name: Tab): void {
    tab = name;
    TABS.forEach((one, i) => tabs[i].setAttribute('aria-pressed', String(one === tab)));
    if (attached) body.replaceChildren(attached.transport.element, attached.panels[tab].element);
    else body.replaceChildren(el('p', { class: 'note' }, 'Start a run to see its systems.'));
    if (tab === 'Profiler') body.append(launcher);
    update();
  }

  function update(): void {
    attached?.transport.update();
    attached?.panels[tab].update();
  }

  function afterFrame(): void {
    const { session, view } = arcade.stage;
    if (view !== attached?.view) {
      attached?.ended.abort();
      attached = session && attach(arcade, session);
      show(tab);
    }
    for (const name of TABS) attached?.panels[name].frame?.(name === tab);
  }

  keepKeysApart(dock);
  document.body.append(dock);
  document.body.toggleAttribute('data-workbench', true);
  show(tab);
  const timer = setInterval(update, UPDATE_EVERY_MS);
  arcade.phaser.events.on(Phaser.Core.Events.POST_RENDER, afterFrame);
  signal.addEventListener('abort', () => {
    attached?.ended.abort();
    attached?.session.setSpeed(1);
    arcade.phaser.events.off(Phaser.Core.Events.POST_RENDER, afterFrame);
    clearInterval(timer);
    dock.remove();
    document.body.toggleAttribute('data-workbench', false);
  });
}

function attach(arcade: Arcade, session: Session): Attachment | undefined {
  const { view } = arcade.stage;
  if (!view) return undefined;
  const ended = new AbortController();
  const context = { session, view, viewport: arcade.viewport, signal: ended.signal };
  return {
    session,
    view,
    ended,
    transport: createTransport(context, () => arcade.controls.read()),
    panels: { Profiler: createProfiler(context, arcade), Inspector: createInspector(context) },
  };
}

/** Keys typed in the dock stay there, and a click on one of its buttons leaves them to the game. */
function keepKeysApart(dock: HTMLElement): void {
  dock.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') (event.target as HTMLElement).blur();
    if (!WORKBENCH_KEYS.includes(event.code)) event.stopPropagation();
  });
  dock.addEventListener('click', (event) => {
    const focused = document.activeElement;
    if (event.detail > 0 && focused?.matches('button, summary, [type=checkbox]')) {
      (focused as HTMLElement).blur();
    }
  });
}

import { BUTTONS, type Input } from '#engine';
import type { NamedEntity } from '#profiler/past/matches';
import { TickLog, type LoggedTick } from '#profiler/past/tick-log';
import { div, el, paragraph, span, tableHead, type Child } from '#view/ui/dom';
import {
  formatValue,
  linkButton,
  showRows,
  tableRow,
  type Panel,
  type PanelContext,
} from './panel.ts';

const SHOWN_TICKS = 120;

function describeInput({ x = 0, y = 0, ...buttons }: Input): string {
  const held = BUTTONS.filter((name) => buttons[name]);
  return [`${formatValue(x)}, ${formatValue(y)}`, ...held].join(' ');
}

const describeInputs = (inputs: readonly Input[]): string => inputs.map(describeInput).join(' | ');

/** Each tick's input, events and contacts, from the present tick back. */
export function createLog({ session, goTo, inspect }: PanelContext): Panel {
  let log: TickLog | undefined;
  const rows = new WeakMap<LoggedTick, HTMLElement>();
  const body = el('tbody');
  const quietTicksSwitch = el('input', { type: 'checkbox' });
  quietTicksSwitch.addEventListener('change', update);

  const entityLink = ({ id, kind }: NamedEntity): Child =>
    linkButton(`${kind} #${id}`, () => inspect({ id }));

  function rowOf(entry: LoggedTick): HTMLElement {
    const { tick, inputs, events, contacts, unlisted } = entry;
    const lines = [
      events.map((event) => {
        const amount = event.amount !== 0 && ` ${formatValue(event.amount)}`;
        return paragraph({}, el('b', {}, `${event.type} `), entityLink(event), amount);
      }),
      contacts.map(([a, b]) => paragraph({}, entityLink(a), ' touches ', entityLink(b))),
      unlisted > 0 && paragraph({}, `and ${unlisted} more`),
    ];
    const tickLink = linkButton(String(tick), () => goTo(tick));
    const row = tableRow(tickLink, [describeInputs(inputs), lines]);
    rows.set(entry, row);
    return row;
  }

  function update(): void {
    // Rows are not rebuilt while the pointer is over them, so that a click lands where it was aimed.
    if (body.matches(':hover') && session.timeScale > 0) return;
    // The log clones the world, which can be slow, so it is made only when this tab first shows.
    log ??= new TickLog(session.timeline);
    const entries = log.latest(SHOWN_TICKS);
    const isEventful = ({ tick, inputs, events, contacts }: LoggedTick, i: number): boolean =>
      tick === session.timeline.tick ||
      events.length + contacts.length > 0 ||
      describeInputs(inputs) !== describeInputs(entries[i - 1]?.inputs ?? inputs);
    const shown = entries
      .filter((entry, i) => quietTicksSwitch.checked || isEventful(entry, i))
      .reverse();
    const shownRows = shown.map((entry) => rows.get(entry) ?? rowOf(entry));
    showRows(body, shownRows);
  }

  const rangeNote = span('note', `The ${SHOWN_TICKS} ticks up to this one.`);
  const tools = div('tools', el('label', {}, quietTicksSwitch, ' Quiet ticks too'), rangeNote);
  const table = el('table', {}, tableHead(['Tick', 'Input', 'Events and contacts']), body);
  return { element: div('log', tools, table), update };
}

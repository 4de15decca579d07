import { findLastChange, type FieldChange, type FieldOfEntity } from '#profiler/past/last-change';
import { el, setChildren, type Child } from '#view/ui/dom';
import { formatValue, linkButton, type PanelContext } from '../panel.ts';

/** Searches the run's past for what last changed a field, and writes the result in `answer`. */
export async function showLastChange(
  { session: { timeline }, goTo }: PanelContext,
  subject: FieldOfEntity,
  answer: HTMLElement,
): Promise<void> {
  const { tick, revision } = timeline;
  const line = el('span');
  answer.replaceChildren(line);
  const search = findLastChange(timeline, subject);
  let step = search.next();
  for (; !step.done; step = search.next()) {
    line.textContent = `Looking before tick ${step.value}…`;
    await new Promise((resolve) => setTimeout(resolve));
    // Stop if another field was clicked, or if the run's history has changed.
    if (!line.isConnected || timeline.revision !== revision) return line.remove();
  }
  const { field } = subject;
  const same = `${field} was the same from tick ${timeline.firstTick} to ${tick}.`;
  setChildren(line, step.value ? describe(field, step.value, goTo) : same);
}

function describe(field: string, change: FieldChange, goTo: PanelContext['goTo']): Child {
  const { tick, by, from, to = NaN } = change;
  const how = from === undefined ? 'began as' : `went from ${formatValue(from)} to`;
  const jump = linkButton(`tick ${tick}`, () => goTo(tick));
  return [`${field} ${how} ${formatValue(to)} in `, el('b', {}, by), ', on ', jump];
}

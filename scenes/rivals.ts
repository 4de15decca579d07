import type { Tally } from '#app/rivals';
import { tidyName } from '#links/names';
import type { CourseRun } from '#storage/rival-store';
import {
  button,
  div,
  el,
  hint,
  primaryButton,
  setChildren,
  smallButton,
  span,
  tableHead,
  type Child,
} from '#view/ui/dom';
import { MenuScene } from './menu-scene.ts';
import { describeCourse, describeStanding } from './parts/course-table.ts';
import { onEnter, textField } from './parts/fields.ts';
import { rivalName } from './parts/verdict.ts';

const EMPTY = 'Share a run. Each link that comes back is remembered here.';

/** Wins and losses against each name, and the courses that they came from. */
export class RivalsScene extends MenuScene<'rivals'> {
  protected render(): Child {
    const { rivals } = this.arcade.data;
    const rows = rivals.tallies().map((tally) => this.row(tally));
    const courses = rivals.tables().map((table) => this.courseButton(table));
    const head = tableHead(['Name', 'You won', 'You lost', 'Tied', 'Edit']);
    return div(
      'panel wide',
      el('h1', {}, 'Rivals'),
      rows.length === 0
        ? hint(EMPTY)
        : el('table', { class: 'standings tallies' }, head, el('tbody', {}, rows)),
      div('days', courses),
      div('row sticky', primaryButton('Close', this.back)),
    );
  }

  private row({ name, wins, losses, draws }: Tally): HTMLElement {
    const edit = smallButton('Edit', () => this.openEditor(row, name), {
      'aria-label': `Edit ${name}`,
    });
    const row = el('tr', {}, [
      el('th', { scope: 'row' }, rivalName(name, 'No name')),
      [wins, losses, draws].map((count) => el('td', {}, String(count))),
      el('td', { class: 'actions' }, edit),
    ]);
    return row;
  }

  /** Forget is a step further in, so that a stray tap loses nothing. */
  private openEditor(row: HTMLElement, name: string): void {
    const { data, navigator } = this.arcade;
    const { field, input } = textField('Name', { value: name, dir: 'auto' });
    const rename = (): void => {
      const tidy = tidyName(input.value);
      if (tidy) data.rivalStore.rename(name, tidy);
      navigator.refresh();
    };
    const forget = (): void => {
      data.rivalStore.forget(name);
      navigator.refresh();
    };
    onEnter(input, rename);
    const buttons = div(
      'row wraps',
      smallButton('Rename', rename),
      smallButton('Forget their runs', forget),
    );
    setChildren(row, el('td', { colspan: 5, class: 'editor' }, field, buttons));
    input.focus();
  }

  private courseButton(table: readonly CourseRun[]): Child {
    const { games, navigator } = this.arcade;
    const [course] = table;
    const manifest = games.find(course.game);
    if (!manifest) return undefined;
    const label = [
      span('when', manifest.title, el('small', {}, ` ${describeCourse(manifest, course)}`)),
      span('best', ` ${describeStanding(table)}`),
    ];
    const open = (): void => navigator.push({ screen: 'challenge', manifest, course, links: [] });
    return button(label, open, { class: 'button day', name: course.id });
  }
}

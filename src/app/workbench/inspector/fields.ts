import { messageOf, requireFinite } from '#engine';
import { div, el, paragraph, setText } from '#view/ui/dom';
import { formatValue, linkButton, type Panel } from '../panel.ts';
import { readNumber } from '../typed-number.ts';

interface FieldAccess {
  read(name: string): number | boolean;
  /** Turns a code, such as a set of flags, into readable text. */
  describe?: (name: string, value: number) => string | undefined;
  /** A line under the values, and whether it is a warning. */
  remark?: () => [text: string, isWarning: boolean];
  /** Sets a value, or throws to refuse it. Left out if the values can't be edited. */
  write?: (name: string, value: number | boolean) => void;
  /** Called when a value's name is clicked, to show in `answer` what last changed the value. */
  trace?: (name: string, answer: HTMLElement) => void;
  remove?: () => void;
}

/** A titled row of live values. */
export function fieldGroup(title: string, names: readonly string[], access: FieldAccess): Panel {
  const problem = paragraph({ class: 'problem', role: 'alert' });
  const inputs = names.map((name) => {
    const isCheckbox = typeof access.read(name) === 'boolean';
    const input = el('input', {
      type: isCheckbox ? 'checkbox' : 'text',
      readonly: !access.write,
      'aria-label': `${title}.${name}`,
    });
    input.addEventListener('change', () => {
      if (!isCheckbox && input.value === textOnFocus) return;
      try {
        const typed = isCheckbox ? 0 : readNumber(input.value);
        requireFinite(`${title}.${name}`, typed);
        access.write?.(name, isCheckbox ? input.checked : Number(typed));
        // Once the field loses the focus it shows the live value again, and keys reach the game.
        input.blur();
      } catch (error) {
        input.setAttribute('aria-invalid', 'true');
        setText(problem, messageOf(error));
      }
    });
    // Leaving a field commits its text, so Esc first restores the earlier text.
    let textOnFocus = '';
    input.addEventListener('focus', () => (textOnFocus = input.value));
    input.addEventListener('keydown', ({ key }) => key === 'Escape' && (input.value = textOnFocus));
    for (const type of ['blur', 'input']) {
      input.addEventListener(type, () => {
        input.removeAttribute('aria-invalid');
        setText(problem, '');
      });
    }
    return input;
  });
  const { trace, remove } = access;
  const answer = paragraph({ class: 'answer', role: 'status' });
  const captions = names.map((name) =>
    trace
      ? linkButton(name, () => trace(name, answer), { title: 'Find what last changed it' })
      : el('span', {}, name),
  );
  const labels = names.map((_, i) => div('reading', captions[i], inputs[i]));
  const remark = paragraph('remark');
  return {
    element: div(
      'component',
      el('b', {}, title),
      remove && linkButton('×', remove, { class: 'link remove', 'aria-label': `Detach ${title}` }),
      div({}, labels),
      access.remark && remark,
      answer,
      problem,
    ),
    update() {
      inputs.forEach((input, i) => {
        const value = access.read(names[i]);
        if (typeof value === 'boolean') input.checked = value;
        else if (input !== document.activeElement) input.value = formatValue(value);
        const words = access.describe?.(names[i], Number(value));
        setText(captions[i], words ? `${names[i]}: ${words}` : names[i]);
      });
      const [text, isWarning] = access.remark?.() ?? ['', false];
      setText(remark, text);
      remark.classList.toggle('warning', isWarning);
    },
  };
}

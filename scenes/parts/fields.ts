import { div, el, fillTrack, span, type Attributes, type Child } from '#view/ui/dom';
import { capitalise } from '#view/ui/format';

/** An input, and the labelled element that holds it. */
interface Field {
  readonly field: HTMLElement;
  readonly input: HTMLInputElement;
}

/** A slider from 0 to 100 that shows its value. */
export function slider(label: string, value: number, change: (value: number) => void): HTMLElement {
  const input = el('input', { type: 'range', min: 0, max: 100, value, 'aria-label': label });
  const shown = span('value');
  const showValue = (): void => {
    shown.textContent = input.value;
    fillTrack(input);
  };
  showValue();
  input.addEventListener('input', () => {
    showValue();
    change(input.valueAsNumber);
  });
  return div('field', div('caption', label, shown), input);
}

/** A number is shown as a percentage: 0.5 as "50%". */
const plainLabel = (value: string | number): string =>
  typeof value === 'number' ? `${100 * value}%` : capitalise(value);

/** A group of radio buttons. */
export function choice<Value extends string | number>(
  label: string,
  values: readonly Value[],
  chosen: Value,
  change: (value: Value) => void,
  labelOf: (value: Value) => Child = plainLabel,
): HTMLElement {
  const options: HTMLElement[] = values.map((value) => {
    const input = el('input', { type: 'radio', name: label, value, checked: value === chosen });
    input.addEventListener('change', () => {
      for (const option of options) option.classList.toggle('chosen', option.contains(input));
      change(value);
    });
    return el('label', { class: value === chosen && 'chosen' }, input, labelOf(value));
  });
  const caption = el('legend', { class: 'caption' }, label);
  return el('fieldset', { class: 'field' }, caption, div('choices', options));
}

export function toggle(label: string, on: boolean, change: (on: boolean) => void): Field {
  const input = el('input', { type: 'checkbox', role: 'switch', checked: on });
  input.addEventListener('change', () => change(input.checked));
  return { field: el('label', { class: 'field toggle' }, label, input), input };
}

export function textField(
  label: string,
  attributes: Attributes,
  change: (value: string) => void = () => {},
): Field {
  const plainText = { type: 'text', spellcheck: 'false', autocomplete: 'off' };
  const input = el('input', { ...plainText, ...attributes });
  input.addEventListener('input', () => change(input.value));
  return { field: el('label', { class: 'field' }, span('caption', label), input), input };
}

/** Calls `act` on Enter. The default is prevented, or Enter would click what `act` focuses. */
export function onEnter(input: HTMLInputElement, act: () => void): void {
  input.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (!event.repeat) act();
  });
}

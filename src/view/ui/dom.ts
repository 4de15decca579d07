/** What an element may hold. A list is flattened, and `false` and `undefined` are left out. */
export type Child = Node | string | false | undefined | readonly Child[];
export type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

/**
 * Builds an element. A string child is always text, never markup. An attribute such as `--accent`
 * sets a CSS custom property.
 */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    if (name.startsWith('--')) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

function nodesOf(child: Child): (Node | string)[] {
  if (child === undefined || child === false) return [];
  return Array.isArray(child) ? child.flatMap(nodesOf) : [child as Node | string];
}

export function setChildren(element: HTMLElement, ...children: Child[]): void {
  element.replaceChildren(...nodesOf(children));
}

/** Builds an element of one tag, from either its class name or all of its attributes. */
type Builder = (attributes: string | Attributes, ...children: Child[]) => HTMLElement;

function builderOf(tag: keyof HTMLElementTagNameMap): Builder {
  return (attributes, ...children) =>
    el(tag, typeof attributes === 'string' ? { class: attributes } : attributes, children);
}

export const div = builderOf('div');
export const paragraph = builderOf('p');
export const span = builderOf('span');

/** A paragraph of small print. */
export const hint = (...children: Child[]): HTMLElement => paragraph('hint', children);

export const tableHead = (headings: readonly string[]): HTMLElement =>
  el('thead', {}, el('tr', {}, ...headings.map((text) => el('th', { scope: 'col' }, text))));

export function button(
  label: Child,
  action: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = el('button', { type: 'button', class: 'button', ...attributes }, label);
  element.addEventListener('click', action);
  return element;
}

/** Makes a function like `button`, whose buttons start with these attributes. */
export function buttonsWith(defaults: Attributes): typeof button {
  return (label, action, attributes) => button(label, action, { ...defaults, ...attributes });
}

/** A screen's main action, which has the focus when the screen opens. */
export const primaryButton = buttonsWith({ class: 'button primary', 'data-default': true });
export const smallButton = buttonsWith({ class: 'button small' });
export const highlightedButton = buttonsWith({ class: 'button small inviting' });
export const quietButton = buttonsWith({ class: 'button quiet' });
export const linkButton = buttonsWith({ class: 'link' });

/** Sets `aria-pressed` on the button at `index`, and clears it on the rest. -1 clears it on all. */
export function markPressed(buttons: readonly HTMLElement[], index: number): void {
  buttons.forEach((one, i) => one.setAttribute('aria-pressed', String(i === index)));
}

/** Tells the style sheet how much of a slider's track to fill. */
export function fillTrack({ style, min, max, valueAsNumber }: HTMLInputElement): void {
  const fraction = (valueAsNumber - Number(min)) / (Number(max) - Number(min) || 1);
  style.setProperty('--fill', `${100 * fraction}%`);
}

/** An `<img>` for decoration, which a screen reader skips. */
export function picture(src: string, className?: string): HTMLImageElement {
  return el('img', { src, alt: '', class: className, draggable: 'false' });
}

export const pictureUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** One of the fixed elements of index.html. */
export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no element with the id "${id}".`);
  return element;
}

/** The text last written to each element. The DOM can't tell, as a browser may translate the page. */
const written = new WeakMap<Element, Record<string, string>>();

function isNew(element: Element, name: string, text: string): boolean {
  const last = written.get(element);
  if (last?.[name] === text) return false;
  written.set(element, { ...last, [name]: text });
  return true;
}

/** Sets an element's text only if it has changed, so this is cheap to call on every frame. */
export function setText(element: HTMLElement, text: string): void {
  if (isNew(element, 'text', text)) element.textContent = text;
}

/** Like `setText`, for an ARIA attribute. */
export function setAria(element: HTMLElement, name: 'label' | 'valuetext', text: string): void {
  if (isNew(element, name, text)) element.setAttribute(`aria-${name}`, text);
}

const writtenStyles = new WeakMap<Element, Map<string, number>>();

/** Like `setText`, for a style that is a number. It is written to a hundredth, as more is slow. */
export function setStyle(element: HTMLElement, property: string, value: number, unit = ''): void {
  const hundredths = Math.round(100 * value);
  const last = writtenStyles.get(element);
  if (last?.get(property) === hundredths) return;
  writtenStyles.set(element, (last ?? new Map()).set(property, hundredths));
  element.style.setProperty(property, `${hundredths / 100}${unit}`);
}

/** Sets a `data-` attribute, and leaves the DOM alone if it has that value. */
export function mark(element: HTMLElement, name: string, value: string | number | boolean): void {
  const [attribute, text] = [`data-${name}`, String(value)];
  if (element.getAttribute(attribute) !== text) element.setAttribute(attribute, text);
}

// Home as a newcomer sees it, which the build puts in the page. A browser test holds its buttons to
// the names and places of the real ones.
import backdrop from '#assets/arcade/backdrop.svg';
import icon from '#assets/arcade/icon.svg';
import { Games } from '#app/games';
import { defineManifest } from '#view/define-manifest';
import type { Manifest } from '#view/manifest';
import { manifests } from './manifests.ts';

interface Page {
  titleMarkup: string;
  /** The address of an imported picture in the built site. */
  urlOf(this: void, picture: string): string;
}

export const games = new Games(manifests.map(defineManifest));

const escape = (text: string): string => text.replace(/[&<"]/g, (one) => `&#${one.charCodeAt(0)};`);

const button = (classes: string, label: string, name = label): string =>
  `<button type="button" class="button ${classes}" name="${escape(name)}">${escape(label)}</button>`;

export function markupOfHome({ titleMarkup, urlOf }: Page): string {
  const { featured, cards } = games;
  const picture = (file: string): string => `<img src="${escape(urlOf(file))}" alt="">`;
  const group = (classes: string, { title, accent }: Manifest): string =>
    `<div class="${classes}" role="group" aria-label="${escape(title)}" style="--accent:${escape(accent)}">`;

  // The day's twist needs the arcade's code, so its lines are left blank.
  const leadRow = (game: Manifest): string => `
    <div class="lead-row">
      ${group('lead-card', game)}${picture(game.card)}
        <div><h2>${escape(game.title)}</h2><p>${escape(game.tagline)}</p>
          <div class="row">
            ${button('primary', `Play ${game.title}`)}${button('small', 'Two players')}
            ${button('small', 'Top ten', `${game.title} top ten`)}
          </div>
        </div>
      </div>
      <div class="daily-card"><h2>Daily ${escape(game.title)}</h2>
        <p class="twist">&nbsp;<br>&nbsp;</p>
        <div class="row">${button('small inviting', "Play today's", `Daily ${game.title}`)}</div>
        <p class="streak">&nbsp;</p>
      </div>
    </div>`;
  const gameCard = (game: Manifest, classic?: Manifest): string => `
    ${group('game-card', game)}
      <button type="button" class="card" name="${escape(game.title)}">${picture(game.card)}
        <span class="card-text"><strong>${escape(game.title)}</strong><span>${escape(game.tagline)}</span></span>
        <span class="play-tag"> Play</span>
      </button>
      <div class="row">${classic ? button('small', 'Classic', classic.title) : ''}</div>
    </div>`;

  const markup = `
    <section class="screen home" data-backdrop="${escape(urlOf(backdrop))}">
      <header class="masthead">
        <h1>${picture(icon)}<span>${titleMarkup.replace(/\S*$/, '<em>$&</em>')}</span></h1>
      </header>
      ${featured ? leadRow(featured) : ''}
      <div class="cards" data-count="${cards.length}">
        ${cards.map(({ game, classic }) => gameCard(game, classic)).join('')}
      </div>
      <div class="extras">${['Missions', 'Settings', 'Open'].map((name) => button('small', name)).join('')}</div>
    </section>`;
  return markup.replace(/\n */g, '');
}

/** Runs in the page, as its own text, so it can use no import. `showFirstScreen` repeats its press. */
export function showEarlyHome(
  preloadFiles: readonly string[],
  otherFiles: readonly string[],
): void {
  // An address with more to it may lead elsewhere, and an offline copy has the code at once.
  if (location.search || location.hash || navigator.serviceWorker?.controller) return;
  const screen = document.getElementById('screen') as HTMLElement;
  const loading = screen.firstElementChild as HTMLElement;
  screen.replaceChildren((document.getElementById('early-home') as HTMLTemplateElement).content);
  const home = screen.firstElementChild as HTMLElement;
  const backdropUrl = new URL(home.dataset.backdrop ?? '', location.href).href;
  document.body.style.setProperty('--backdrop', `url("${backdropUrl}")`);
  home.querySelector('button')?.focus({ preventScroll: true });
  home.addEventListener('click', ({ target }) => {
    const pressed = (target as Element).closest('button');
    if (!pressed) return;
    loading.dataset.pressed = pressed.name;
    screen.replaceChildren(loading);
    if (pressed.closest('.lead-row') && preloadFiles.length > 0) void fetchFeatured();
  });

  function add(tag: string, properties: object): Promise<unknown> {
    const element = Object.assign(document.createElement(tag), properties);
    document.head.append(element);
    return new Promise((resolve) => (element.onload = element.onerror = resolve));
  }

  /** The preload has the link to itself at first, as the sooner it runs, the more it gets done. */
  async function fetchFeatured(): Promise<void> {
    const fetchAll = (files: readonly string[]): Promise<unknown> =>
      Promise.all(files.map((href) => add('link', { rel: 'modulepreload', href })));
    await fetchAll(preloadFiles);
    await Promise.all([
      fetchAll(otherFiles),
      add('script', { type: 'module', src: preloadFiles[0] }),
    ]);
  }
}

import type { Arcade } from '#app/arcade';
import { openLink, openReplayFile } from '#app/replays';
import { holdsLink } from '#links/fragment';
import { smallButton, type Child } from '#view/ui/dom';
import { fileButton } from './sharing.ts';

// The ways to open a friend's replay or link, on the screen that the site opens on.

type Listen = <Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
) => void;

export function openButtons(arcade: Arcade): Child {
  return [
    fileButton('Open a replay', (file) => openReplayFile(arcade, file)),
    smallButton('Open a link', () => arcade.navigator.push({ screen: 'open-link' })),
  ];
}

/** Opens a file or a link that is dropped on `screen`, or a link that is pasted. */
export function acceptDrops(arcade: Arcade, screen: HTMLElement, listen: Listen): void {
  const openLinkIn = (data: DataTransfer | null): void => {
    const text = data?.getData('text/plain') ?? '';
    if (holdsLink(text)) openLink(arcade, text);
  };
  listen('dragover', (event) => {
    event.preventDefault();
    screen.classList.add('dropping');
  });
  listen('dragleave', () => screen.classList.remove('dropping'));
  listen('drop', (event) => {
    event.preventDefault();
    screen.classList.remove('dropping');
    const file = event.dataTransfer?.files[0];
    if (file) openReplayFile(arcade, file);
    else openLinkIn(event.dataTransfer);
  });
  listen('paste', (event) => openLinkIn(event.clipboardData));
}

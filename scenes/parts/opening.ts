import type { Arcade } from '#app/arcade';
import { openLink, prepareLink } from '#app/links';
import { withLoadingScreen } from '#app/loading';
import { prepareReplay } from '#app/replays';
import { refuseIfTooLarge } from '#engine';
import { holdsLink } from '#links/fragment';
import { isSave, refuseIfTooLargeToImport } from '#storage/backup';
import { smallButton, type Child } from '#view/ui/dom';
import { readFile } from '#view/ui/files';
import { prepareImport } from './backup.ts';

// The ways to open links, a replay or a save, on the screen that the site opens on.

type Listen = <Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
) => void;

/** Open, and once a friend has sent a run, Rivals. */
export function openButtons({ navigator, data }: Arcade): Child[] {
  return [
    data.rivals.hasAny && smallButton('Rivals', () => navigator.push({ screen: 'rivals' })),
    smallButton('Open', () => navigator.push({ screen: 'open-link' })),
  ];
}

/** Tells a save, links and a replay apart by their contents. */
export function openFile(arcade: Arcade, file: Blob): void {
  withLoadingScreen(arcade, undefined, async (progress) => {
    refuseIfTooLargeToImport(file.size);
    const text = await readFile(file);
    if (isSave(text)) return prepareImport(arcade, async () => text, progress);
    refuseIfTooLarge(file.size);
    return holdsLink(text)
      ? prepareLink(arcade, text, progress)
      : prepareReplay(arcade, text, progress);
  });
}

/** A replay and a save each name their type. */
const isFileText = (text: string): boolean => /"liftoff-arcade-\w+"/.test(text);

export function openText(arcade: Arcade, text: string): void {
  if (isFileText(text)) openFile(arcade, new Blob([text]));
  else openLink(arcade, text);
}

/** Opens a file or text that is dropped on `screen`, or text that is pasted. */
export function acceptDrops(arcade: Arcade, screen: HTMLElement, listen: Listen): void {
  const openWhatIsIn = (data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData('text/plain') ?? ''];
    // A chat's message may come with a picture.
    if (holdsLink(text) || isFileText(text)) openText(arcade, text);
    else if (file) openFile(arcade, file);
  };
  listen('dragover', (event) => {
    event.preventDefault();
    screen.classList.add('dropping');
  });
  listen('dragleave', () => screen.classList.remove('dropping'));
  listen('drop', (event) => {
    event.preventDefault();
    screen.classList.remove('dropping');
    openWhatIsIn(event.dataTransfer);
  });
  listen('paste', (event) => openWhatIsIn(event.clipboardData));
}

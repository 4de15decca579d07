export const CANT_SAVE =
  "This browser can't save, so new scores and settings may last only until you leave. Settings can export them.";
export const SET_ASIDE = 'Some saved data was damaged and has been set aside. The rest is kept.';
export const FROM_NEWER =
  'Some saved data is from a newer version of the arcade, and is left as it is.';
export const MADE_ROOM =
  'Storage was full, so the oldest replays outside the top tens were removed. Every score is kept.';
export const NO_ROOM =
  'Storage is full. Scores, waiting runs and top-ten replays go to a small reserve; other new replays last only until you leave.';

/** Passes each warning on only the first time. */
export function onlyOnce(warn: (text: string) => void): (text: string) => void {
  const said = new Set<string>();
  return (text) => {
    if (!said.has(text)) warn(text);
    said.add(text);
  };
}

export const CANT_SAVE =
  "This browser can't save, so new scores and settings may last only until you leave. Settings can export them.";
export const SET_ASIDE = 'Some saved data was damaged and has been set aside. The rest is kept.';
export const FROM_NEWER =
  'Some saved data is from a newer version of the arcade, and is left as it is.';
export const MADE_ROOM =
  'Storage was full, so the oldest replays outside the top tens were removed. Every score is kept.';
export const DATABASE_FULL =
  "The browser's database is full. New runs are kept in a small reserve until it has room.";
export const DATABASE_FAILS =
  "The browser's database isn't working. New runs are kept in a small reserve, and earlier ones may be out of reach until it is back.";
export const INBOX_FULL =
  "The browser's database can't take new runs, and the reserve is full. New replays last only until you leave. Settings can export them.";
export const DATABASE_DELETED =
  "The browser deleted the arcade's database. The scores in your top tens are restored, but earlier replays and other results are lost. Importing a backup brings them back.";
export const NO_ANSWER =
  "The browser's database isn't answering, so that run can't be opened just now. Try again in a moment.";

/** Wraps `warn` so that it is called at most once for each text. */
export function onlyOnce(warn: (text: string) => void): (text: string) => void {
  const said = new Set<string>();
  return (text) => {
    if (!said.has(text)) warn(text);
    said.add(text);
  };
}

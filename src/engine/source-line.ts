/** The file, line and column at the end of one line of a stack trace, in any browser or in Node. */
const STACK_FRAME = /(?:\(|at |@)((?:\w+:\/\/|\/|[A-Z]:\\).*:\d+:\d+)\)?$/;
/** An error is seldom the fault of the engine or of a library, so their frames are passed over. */
const LIBRARY = /[\\/](src[\\/]engine|dist[\\/]lib|node_modules)[\\/]/;
/** The frames from here on are of whatever stepped the run, and not of the system that failed. */
const RUNNER = /[\\/]src[\\/]engine[\\/]schedule\./;
const HAS_LINE = / See .+:\d+\.$/;

/** Browsers give positions in compiled code, so the development server's page replaces `toSource`. */
export const sourceMaps = {
  toSource: (position: string): string =>
    position.startsWith('file://')
      ? decodeURIComponent(position.slice('file://'.length))
      : position,
};

/** Ends `message` with the file and line of the game's own code that threw `error`, if known. */
export function withSourceLine(message: string, error: unknown): string {
  if (HAS_LINE.test(message)) return message;
  const stack = (error instanceof Error && error.stack) || '';
  const positions = stack.split('\n').flatMap((line) => STACK_FRAME.exec(line)?.[1] ?? []);
  const position = positions.find((one) => RUNNER.test(one) || !LIBRARY.test(one));
  const sentence = message.replace(/[.?!]?$/, (end) => end || '.');
  if (!position || RUNNER.test(position)) return sentence;
  return `${sentence} See ${sourceMaps.toSource(position)}.`;
}

import { messageOf } from '#engine';
import { UsageError } from './usage-error.ts';

function fail(error: unknown): void {
  console.error(messageOf(error));
  process.exitCode = error instanceof UsageError ? 2 : 1;
}

/** Calls `main` with the command line's arguments. An error becomes a message and an exit code. */
export async function runMain(main: (args: string[]) => void | Promise<void>): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // EPIPE means that a reader such as `head` closed the pipe early, which is not a failure.
    if (error.code !== 'EPIPE') fail(new Error(`Could not write the output (${error.code}).`));
    process.exit();
  });
  try {
    await main(process.argv.slice(2));
  } catch (error) {
    fail(error);
  }
}

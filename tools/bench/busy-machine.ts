import { spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';

/** Keeps every core busy with other work until `use` has finished. */
export async function onBusyMachine(use: () => void | Promise<void>): Promise<void> {
  const others = Array.from({ length: availableParallelism() }, () =>
    spawn(process.execPath, ['-e', 'for (;;);'], { stdio: 'ignore' }),
  );
  try {
    await use();
  } finally {
    for (const other of others) other.kill();
  }
}

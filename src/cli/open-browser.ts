import { spawn } from 'node:child_process';

const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

export function openBrowser(url: string): void {
  spawn(openers[process.platform] ?? 'xdg-open', [url], { detached: true, stdio: 'ignore' })
    .on('error', () => console.error('Could not open a browser: open that address yourself.'))
    .unref();
}

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium, type LaunchOptions } from '@playwright/test';
import { findBrowser, isProgram } from './find-browser.ts';

function install(command: string, args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { env, stdio: ['ignore', 2, 2] }).status === 0;
}

function playwrightBrowser(): string | undefined {
  return [chromium.executablePath()].find(isProgram);
}

/** Does nothing unless run as root on Debian. `wanted` names what the packages provide. */
export function installDebianPackages(names: readonly string[], wanted: string): boolean {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  console.error(`Found no ${wanted}: installing Debian's.`);
  install('apt-get', ['update']);
  return install('apt-get', ['install', '--yes', '--no-install-recommends', ...names]);
}

function installDebianBrowser(): string | undefined {
  const isInstalled = installDebianPackages(['chromium-headless-shell'], 'Chrome or Chromium');
  return isInstalled ? findBrowser() : undefined;
}

function installPlaywrightBrowser(): string | undefined {
  console.error("Found no Chrome or Chromium: installing Playwright's.");
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  install(process.execPath, [cli, 'install', '--no-shell', 'chromium']);
  return playwrightBrowser();
}

/** Options for `chromium.launch`. Installs a browser if the machine has none. */
export function launchOptions(extraArgs: string[] = []): LaunchOptions {
  const executablePath =
    findBrowser() ?? playwrightBrowser() ?? installDebianBrowser() ?? installPlaywrightBrowser();
  if (!executablePath) {
    throw new Error('Could not install a browser: install Chrome or Chromium, or set CHROME_PATH.');
  }
  return {
    executablePath,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      // Without a GPU, WebGL runs only if software rendering is allowed.
      '--enable-unsafe-swiftshader',
      ...extraArgs,
    ],
  };
}

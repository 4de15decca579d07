import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const commands = [
  // First, as it draws no window round the page, and so runs the tests in about half the time.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

function usualPlaces(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string[] {
  if (platform === 'win32') {
    return [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]
      .filter((folder) => folder !== undefined)
      .flatMap((folder) =>
        ['Google/Chrome', 'Chromium'].map((app) => join(folder, app, 'Application/chrome.exe')),
      );
  }
  if (platform === 'darwin') {
    return ['/Applications', join(env.HOME ?? homedir(), 'Applications')].flatMap((folder) =>
      ['Google Chrome', 'Chromium'].map((app) => join(folder, `${app}.app/Contents/MacOS`, app)),
    );
  }
  return [];
}

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The Chrome or Chromium named by CHROME_PATH, or else one installed on this machine. */
export function findBrowser(env = process.env, platform = process.platform): string | undefined {
  if (env.CHROME_PATH) {
    if (isProgram(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new Error(`CHROME_PATH is "${env.CHROME_PATH}", which is not a program.`);
  }
  return [...usualPlaces(env, platform), ...onPath(commands, env, platform)].find(isProgram);
}

/** The Firefox named by FIREFOX_PATH, or else one on PATH. */
export function findFirefox(env = process.env, platform = process.platform): string | undefined {
  if (!env.FIREFOX_PATH) return onPath(['firefox', 'firefox-esr'], env, platform).find(isProgram);
  if (isProgram(env.FIREFOX_PATH)) return env.FIREFOX_PATH;
  throw new Error(`FIREFOX_PATH is "${env.FIREFOX_PATH}", which is not a program.`);
}

export function findOnPath(name: string): string | undefined {
  return onPath([name], process.env, process.platform).find(isProgram);
}

function onPath(names: string[], env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string[] {
  const suffix = platform === 'win32' ? '.exe' : '';
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
}

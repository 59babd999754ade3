// Finds an installed Chromium, Chrome or Edge for the browser tests.
import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
  'microsoft-edge-stable',
  'msedge',
];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_ROOTS = ['LOCALAPPDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)'];
const WINDOWS_APPS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
const LINUX_APPS = ['/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge'];

/** Whether `file` is a program that may be run. */
function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Each place on PATH where the `command` could be. */
function onPath(command: string): string[] {
  const name = process.platform === 'win32' ? command.replace(/(\.exe)?$/i, '.exe') : command;
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.resolve(folder, name));
}

/** Where this system's installers put the browsers. */
function usualPlaces(): string[] {
  if (process.platform === 'win32') {
    const roots = WINDOWS_ROOTS.flatMap((name) => process.env[name] ?? []);
    return WINDOWS_APPS.flatMap((app) => roots.map((root) => path.join(root, app)));
  }
  if (process.platform !== 'darwin') return LINUX_APPS;
  const roots = ['/Applications', path.join(homedir(), 'Applications')];
  return MAC_APPS.flatMap((app) => roots.map((root) => `${root}/${app}.app/Contents/MacOS/${app}`));
}

/** The full path of the browser that VOLTMAZE_BROWSER names or, without that, of the first one found. */
export function findBrowser(): string | undefined {
  const chosen = process.env.VOLTMAZE_BROWSER;
  if (chosen) return [path.resolve(chosen), ...onPath(chosen)].find(isProgram);
  return [...COMMANDS.flatMap(onPath), ...usualPlaces()].find(isProgram);
}

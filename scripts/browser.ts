// Finds an installed Chromium, Chrome or Edge for the browser tests, and says how to start it.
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

/** Even when headless, Chromium loads its address bar as a web page: 2 s of processor time for each test. */
const ADDRESS_BAR = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'InitialWebUI',
  'PreloadTopChromeWebUI',
];

/** Chromium reads only the last --disable-features, so those of Playwright's that matter here stand again. */
const PLAYWRIGHT_DISABLES = [
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'AimEnabled',
  'LensOverlay',
  'ThirdPartyStoragePartitioning',
];

/** A folder passes the test of access too, so it must also be a file. */
function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** The places are not checked: the command may be in none of them. */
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

/** For Playwright. The `flags` are added to the browser's command line. */
export function launchOptions(...flags: string[]): { executablePath?: string; args: string[] } {
  const disabled = [...PLAYWRIGHT_DISABLES, ...ADDRESS_BAR].join();
  return { executablePath: findBrowser(), args: [`--disable-features=${disabled}`, ...flags] };
}

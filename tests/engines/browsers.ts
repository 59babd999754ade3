// Starting Debian's Firefox and WebKit on a virtual screen, with WebGL in software.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const FIREFOX_SETTINGS = {
  'webgl.force-enabled': true,
  // With no names to look up, it reaches nothing but the test's server.
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'browser.aboutwelcome.enabled': false,
  'browser.preonboarding.enabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.policy.dataSubmissionEnabled': false,
  'termsofuse.bypassNotification': true,
};

function firefox(home: string) {
  const lines = Object.entries(FIREFOX_SETTINGS).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(path.join(home, 'user.js'), lines.join('\n'));
  return [process.env.VOLTMAZE_FIREFOX ?? 'firefox-esr', '--no-remote', '--profile', home];
}

/** WebKit's own small browser comes with the package webkit2gtk-driver. */
function webkit() {
  const places = readdirSync('/usr/lib').flatMap((folder) =>
    ['4.1', '4.0'].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`),
  );
  return [places.find((place) => existsSync(place)) ?? 'MiniBrowser'];
}

/** Each gives its command, for a new home folder. */
export const BROWSERS = { firefox, webkit };

/** Opens `address` in the browser `name`. `ended` gives what it printed, if it stops by itself. */
export function openBrowser(name: string, address: string) {
  const home = mkdtempSync(path.join(tmpdir(), 'voltmaze-'));
  const env = {
    ...process.env,
    HOME: home,
    TMPDIR: home,
    LIBGL_ALWAYS_SOFTWARE: '1',
    NO_AT_BRIDGE: '1',
  };
  const command = ['--auto-servernum', ...BROWSERS[name](home), address];
  // A group of its own, so that the screen and the browser's helper processes end with it.
  const child = spawn('xvfb-run', command, {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
  const ended = once(child, 'exit').then(() => printed, String);
  async function close() {
    for (const signal of ['SIGTERM', 'SIGKILL']) {
      try {
        process.kill(-Number(child.pid), signal);
      } catch {
        break; // They have all gone.
      }
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  return { ended, close };
}

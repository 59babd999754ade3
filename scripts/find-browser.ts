// Says which browser the tests will use or, before any test has run, how to get one.
import { findBrowser } from './browser.ts';

const ADVICE = `The browser tests need Chromium, Chrome or Edge. Install one:
  Debian    sudo apt-get install chromium
  Ubuntu    sudo snap install chromium
  Fedora    sudo dnf install chromium
  macOS     brew install --cask google-chrome
  Windows   winget install Google.Chrome
or set VOLTMAZE_BROWSER to the path of one. "npm run test:unit" needs no browser.`;

const browser = findBrowser();
const chosen = process.env.VOLTMAZE_BROWSER;
if (browser) {
  console.log(`Browser tests use ${browser}`);
} else {
  const cause = chosen
    ? `VOLTMAZE_BROWSER is "${chosen}", which is not a program`
    : 'No browser was found';
  console.error(`${cause}.\n${ADVICE}`);
  process.exitCode = 1;
}

// The entry of a pack's own web page, as `voltmaze bundle` makes it.
import './ui/theme.css';
import './ui/widgets.css';
import { catalogue } from './games/rules.ts';
import { gameEntries } from './games/views.ts';
import { startOwnPage } from './shell/own-page/start.tsx';

// public/check-browser.js takes the root away from a browser that is too old.
if (document.getElementById('app')) startOwnPage({ gameEntries, catalogue });

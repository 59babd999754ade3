// The page's entry: hands the games to the shell.
import './ui/theme.css';
import './ui/widgets.css';
import { catalogue } from './games/rules.ts';
import { gameEntries } from './games/views.ts';
import { startShell } from './shell/shell.tsx';

// public/check-browser.js takes the root away from a browser that is too old.
if (document.getElementById('app')) startShell({ gameEntries, catalogue });

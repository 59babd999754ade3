// The page's entry: hands the games to the shell.
import './ui/theme.css';
import './ui/widgets.css';
import { catalogue } from './games/rules.ts';
import { cabinets } from './games/views.ts';
import { startShell } from './shell/shell.tsx';

startShell({ cabinets, catalogue });

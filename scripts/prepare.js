// Builds after an install. Plain JavaScript, since it may run before there are any tools.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** Runs `command` in this folder, even within a global install, and ends the process if it fails. */
function run(command) {
  const env = { ...process.env, npm_config_global: 'false', npm_config_location: 'project' };
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env });
  if (status !== 0) process.exit(status ?? 1);
}

// A global install from git, and one that omits dev dependencies, come here without the build's tools.
if (!existsSync('node_modules/vite')) {
  run('npm install --include=dev --ignore-scripts --no-save --prefix .');
}
run('npm run build');

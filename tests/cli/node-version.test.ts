// What a Node outside the supported range is told.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import manifest from '../../package.json';

function runAs(version: string, ...args: string[]) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  return spawnSync(process.execPath, ['--import', pretend, ...args], { encoding: 'utf8' });
}

test("the build stops, in one line, on the versions that Vite and package.json's engines leave out", () => {
  expect(manifest.engines.node).toBe('^20.19.0 || >=22.12.0');
  for (const version of ['20.19.0', '22.12.0', '24.0.0']) {
    expect(runAs(version, 'scripts/check-node.js')).toMatchObject({ status: 0, stderr: '' });
  }
  for (const version of ['18.20.4', '20.18.3', '21.7.3', '22.11.0']) {
    const stderr = `Voltmaze needs Node 22.12 or later, or Node 20 from 20.19; this is Node ${version}.\n`;
    expect(runAs(version, 'scripts/check-node.js')).toMatchObject({ status: 1, stderr });
  }
});

test('the command warns, and goes on', () => {
  const { status, stdout, stderr } = runAs('21.7.3', 'dist/cli/voltmaze.js', '--version');
  expect([status, stdout]).toEqual([0, `${manifest.version}\n`]);
  expect(stderr).toMatch(/^Voltmaze needs Node .*21\.7\.3\.\n$/);
});

// Says in one line if this Node is outside the supported range. Plain JavaScript, so that any Node runs it.
// Run as a script it then fails, which stops a build. The installed command imports it, and only warns.

/** `engines` in package.json, in words. It is the range that Vite runs on. */
const RANGE = '22.12 or later, or Node 20 from 20.19';

const [major, minor] = process.versions.node.split('.').map(Number);
const supported = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);

if (!supported) {
  console.error(`Voltmaze needs Node ${RANGE}; this is Node ${process.versions.node}.`);
  if (process.argv[1].endsWith('check-node.js')) process.exitCode = 1;
}

import { spawnSync } from 'node:child_process';

/**
 * Runs a command, and stops the script if it fails. The shell is what finds `npm.cmd` on Windows.
 * @param {string} command
 */
export function run(command) {
  console.error(`> ${command}`);
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

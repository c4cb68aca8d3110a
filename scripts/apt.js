import which from 'which';
import { run } from './run.js';

export function canUseApt() {
  return process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true }) !== null;
}

/** @param {string} name */
export function installWithApt(name) {
  run('apt-get update -qq');
  run(`DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${name}`);
}

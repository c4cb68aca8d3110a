import which from 'which';
import { findChromium } from './chromium.js';
import { run } from './run.js';

if (!findChromium()) {
  if (process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })) {
    run('apt-get update -qq');
    run('DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium');
  } else {
    // Does nothing when Playwright has its browser already.
    run('npx playwright install chromium');
  }
}

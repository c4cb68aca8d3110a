import { canUseApt, installWithApt } from './apt.js';
import { findChromium } from './chromium.js';
import { run } from './run.js';

if (!findChromium()) {
  if (canUseApt()) installWithApt('chromium');
  // Does nothing when Playwright has its browser already.
  else run('npx playwright install chromium');
}

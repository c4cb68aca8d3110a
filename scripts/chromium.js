import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/**
 * The browser named by CHROMIUM_PATH or found on PATH. Without one, Playwright uses its own.
 * @returns {string | undefined}
 */
export function findChromium() {
  return process.env.CHROMIUM_PATH || NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
}

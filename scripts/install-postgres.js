import { canUseApt, installWithApt } from './apt.js';
import { findPostgres, NO_POSTGRES } from './postgres.js';

if (!findPostgres() && !process.env.POSTGRES_BIN && canUseApt()) installWithApt('postgresql');

if (!findPostgres()) {
  console.error(process.env.CI ? NO_POSTGRES : `${NO_POSTGRES} Until then, its tests are skipped.`);
  if (process.env.CI) process.exit(1);
}

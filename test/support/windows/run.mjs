// Usage: node test/support/windows/run.mjs <mocha arguments>
import { runIsolatedMocha } from '../isolated-mocha.mjs';
import { findPrograms } from './install.mjs';

runIsolatedMocha(['--timeout', '600000', ...process.argv.slice(2)], {
  HANDOFF_TEST_WINDOWS: JSON.stringify(findPrograms()),
});

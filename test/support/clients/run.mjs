// Usage: node test/support/clients/run.mjs claude,codex <mocha arguments>
import { runIsolatedMocha } from '../isolated-mocha.mjs';
import { install } from './install.mjs';

const [clients, ...mochaArguments] = process.argv.slice(2);
const installed = Object.fromEntries(clients.split(',').map((client) => [client, install(client)]));
runIsolatedMocha(mochaArguments, { HANDOFF_TEST_CLIENTS: JSON.stringify(installed) });

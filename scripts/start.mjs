// `npm start`: sets up a fresh clone, then opens the demo.
import { installDependencies, node, npm } from './npm.mjs';

installDependencies();
npm('run', '--silent', 'package');
process.exitCode = node(['--import', 'tsx', 'scripts/demo/open.ts']) ? 0 : 1;

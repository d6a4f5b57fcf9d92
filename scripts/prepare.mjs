// `npm install -g` from a git URL runs this without the development dependencies.
import { installDependencies, npm } from './npm.mjs';

installDependencies();
npm('run', '--silent', '--global=false', 'build');

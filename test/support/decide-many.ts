// Run as a process in a sandbox: logs 25 decisions under the name given as its argument.
import { createContext } from '../../src/agents/host';
import { decide } from '../../src/core/decisions/decide';

const context = createContext({ cwd: process.cwd(), env: process.env, actor: { surface: 'cli' } });
const author = process.argv[2];

void (async () => {
  for (let n = 0; n < 25; n++) {
    await decide(context, {
      topic: `${author} topic ${n}`,
      choice: `choice ${n}`,
      why: 'test',
      author,
      allowSecrets: true,
    });
  }
})();

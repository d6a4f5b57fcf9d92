// What is there before a page's first example: a small repository, ~/shop, and whatever the page says that it has.
import { basename, delimiter, join } from 'node:path';
import { CLI, Sandbox } from './sandbox';
import { fakeClaudeSession } from './sessions';

type Sessions = Record<string, Awaited<ReturnType<typeof fakeClaudeSession>>>;

async function closeCartTask(project: Sandbox) {
  await project.call('init');
  await project.call('close', {
    done: ['Moved src/cart.ts to whole cents, because floats lost a cent on large orders'],
    tried: ['Rounding each line in src/cart.ts'],
    why: ['The errors add up'],
    next: 'Show the tax in src/cart.ts',
    title: 'Cart total',
  });
  project.commit('Keep money in cents');
}

async function learnFromCartTask(project: Sandbox) {
  await closeCartTask(project);
  await project.call('lessons add', {
    title: 'Keep money in cents',
    context: 'Floats lost a cent',
    rule: 'Use whole cents in src/cart.ts',
  });
  await project.call('decide', { topic: 'Tax', choice: 'Included in prices', why: 'The law asks for it' });
  project.commit('Note what we learnt');
}

/** A session that has stopped in the middle of its task. */
async function stoppedSession(project: Sandbox, cwd = project.root) {
  const session = await fakeClaudeSession(project, { title: 'Invoices', cwd });
  session.ask('Print the tax on each invoice');
  session.tool('Write', { file_path: project.at(cwd).write('src/invoice.ts', 'export {};\n') });
  session.say('The tax is printed. The rounding is still to do.');
  session.close();
}

async function runningSession(project: Sandbox, title: string, cwd = project.root) {
  const session = await fakeClaudeSession(project, { title, cwd });
  session.ask(`Work on ${title.toLowerCase()}`);
  return session;
}

const SCENES: Record<string, (project: Sandbox) => Promise<Sessions | void>> = {
  'board.md': async (project) => {
    await closeCartTask(project);
    const blog = project.at('../blog');
    blog.write('index.md', '# Blog\n');
    blog.commit();
    await blog.call('init');
    await blog.call('update', { next: 'Publish the feed', blocker: ['The domain has expired'] });
  },
  'briefing.md': learnFromCartTask,
  'briefs.md': learnFromCartTask,
  'cli.md': closeCartTask,
  'day.md': async (project) => ({
    Cart: await runningSession(project, 'Cart', project.path('../cart')),
    Invoices: await runningSession(project, 'Invoices', project.path('../invoices')),
  }),
  'hooks.md': learnFromCartTask,
  'inbox.md': closeCartTask,
  'messages.md': async (project) => ({
    Cart: await runningSession(project, 'Cart'),
    Invoices: await runningSession(project, 'Invoices'),
  }),
  'repair.md': closeCartTask,
  'search.md': closeCartTask,
  'sessions.md': stoppedSession,
  'teams.md': async (project) => {
    project.json(['setup', 'claude', '--user', '--yes']);
    await project.call('init');
    return {
      Database: await runningSession(project, 'Database'),
      Server: await runningSession(project, 'Server'),
    };
  },
  'trace.md': closeCartTask,
  'why.md': learnFromCartTask,
};

export async function openScene(page: string) {
  const sandbox = new Sandbox();
  const project = sandbox.at(join(sandbox.home, 'shop'));
  const bin = join(project.base, 'bin');
  project.writeProgram(join(bin, 'handoff'), `#!/bin/sh\nexec '${project.node}' '${CLI}' "$@"\n`);
  // `continue` looks for the client, and starts nothing without a terminal.
  project.writeProgram(join(bin, 'codex'));
  project.env.PATH = bin + delimiter + project.env.PATH;
  project.env.TZ = 'UTC';
  project.write('src/cart.ts', 'export {};\n');
  project.commit('Start the shop');
  const running = Object.entries((await SCENES[basename(page)]?.(project)) || {});
  return {
    project,
    sessions: Object.fromEntries(
      running.map(([title, { id }]) => [title, { env: { CLAUDECODE: '1', CLAUDE_CODE_SESSION_ID: id } }]),
    ),
    close: () => running.forEach(([, session]) => session.close()),
  };
}

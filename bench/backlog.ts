// Backlog.md, the nearest Markdown peer, on the same entries.
import { join } from 'node:path';
import { install } from '../test/support/clients/install.mjs';
import { Sandbox } from '../test/support/sandbox';
import type { BenchEntry } from './corpus';
import { measure } from './timing';

/** Its remote and cross-branch look-ups are off, and its native program is called directly: both favour it. */
const CONFIG = `project_name: "bench"
default_status: "To Do"
statuses: ["To Do", "In Progress", "Done"]
remote_operations: false
check_active_branches: false
auto_commit: false
task_prefix: "task"
`;

function taskFile({ title, keywords, body }: BenchEntry, number: number) {
  const fields = [
    `id: TASK-${number}`,
    `title: ${JSON.stringify(title)}`,
    'status: To Do',
    "created_date: '2025-01-01 00:00'",
    `labels: ${JSON.stringify(keywords)}`,
  ];
  const description = `<!-- SECTION:DESCRIPTION:BEGIN -->\n${body}<!-- SECTION:DESCRIPTION:END -->`;
  return `---\n${fields.join('\n')}\n---\n\n## Description\n\n${description}\n`;
}

export function measureBacklog(entries: BenchEntry[], runs: number) {
  const system = process.platform === 'win32' ? 'windows' : process.platform;
  const command = join(install('backlog'), `backlog.md-${system}-${process.arch}`, 'backlog');
  const box = new Sandbox({ 'backlog/config.yml': CONFIG });
  entries.forEach((entry, position) =>
    box.write(`backlog/tasks/task-${position + 1} - entry.md`, taskFile(entry, position + 1)),
  );
  box.commit();
  return {
    search: measure(
      box,
      { command, args: ['search', 'invoice', '--limit', '20', '--plain'], expect: /TASK-/ },
      runs,
    ),
    create: measure(
      box,
      { command, args: ['task', 'create', 'New', '-d', entries[0].body, '--plain'], expect: /TASK-/ },
      runs,
    ),
  };
}

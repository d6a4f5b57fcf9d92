import { Sandbox } from './sandbox';

export const PLAN = `# HANDOFF — kiln

next_action: Calibrate the probe

## Goal

Ship the kiln timer.

## Done

## Open / next

- [ ] Calibrate the probe
- [ ] Order the glaze

## Blockers and decisions

- The supplier is closed on Mondays

## Key paths
`;

/** A repository whose ledger is committed, with `PLAN` as its state after H-0002. */
export async function committedLedger({ tracks = false, branch = 'main', files = {} } = {}) {
  const box = new Sandbox(files);
  box.git('init', '-q', '-b', branch);
  await box.call('init', { tracks });
  await box.call('close', { text: PLAN, title: 'Plan' });
  box.commit();
  return box;
}

export const withTracks = (options = {}) => committedLedger({ tracks: true, ...options });

/** One task from start to close, with a lesson and a decision, all named after `name`. */
export async function work(box: Sandbox, name: string) {
  box.write(`src/${name}.ts`, `// ${name}\n`);
  await box.call('lessons add', { title: `Lesson ${name}`, context: 'It broke.', rule: `Rule of ${name}` });
  await box.call('decide', { topic: `Topic ${name}`, choice: `Choice ${name}`, why: 'It fits.' });
  return box.call('close', {
    done: [`Built ${name}`],
    add: [`Polish ${name}`],
    next: `Review ${name}`,
    title: `Work on ${name}`,
  });
}

/** `name state` of every track. */
export async function states(box: Sandbox) {
  return (await box.call('tracks', { all: true })).tracks.map(({ name, state }) => `${name} ${state}`).sort();
}

export const codes = async (box: Sandbox, input = {}) =>
  (await box.call('check', input)).findings.map(({ severity, code }) => `${severity} ${code}`);

export const briefing = async (box: Sandbox, input = {}) => (await box.call('resume', input)).text as string;

export const openItems = async (box: Sandbox, input = {}) =>
  (await box.call('status', input)).steps.filter(({ done }) => !done).map(({ text }) => text);

export const choices = async (box: Sandbox) =>
  (await box.call('decisions')).decisions.map(({ choice }) => choice).sort();

import * as vscode from 'vscode';
import { toHandoffError } from '../../../core/base/errors';
import type { Decision } from '../../../core/decisions/log';
import type { OutputOf } from '../../../operations';
import { section, type Feature, type TreeNode } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { slice } from '../../platform/snapshot';
import { foundRow, usualTargets } from '../../ui/adopt';
import { openCommand, saveIfDirty } from '../../ui/files';
import { describeCause, notify, warn } from '../../ui/messages';
import { ask } from '../../ui/questions';
import { ago, tooltip } from '../../ui/text';
import type { manifest } from './manifest';

const { t } = vscode.l10n;

const log = slice<OutputOf<'decisions'>>({
  load: (call) => call('decisions', {}),
  watch: ({ config }, data) => [
    config.decisionsFile,
    ...usualTargets(),
    ...(data ? [data.file, ...new Set(data.decisions.flatMap(({ folder }) => folder ?? []))] : []),
  ],
});

function decisionRow(decision: Decision, project: Project): TreeNode {
  const { topic, choice, why, author, time, supersedes, accepted, path, line } = decision;
  return {
    id: topic,
    label: topic,
    description: choice === topic ? undefined : choice,
    tooltip: tooltip(
      topic,
      choice,
      why,
      accepted ? null : t('Not stated as accepted'),
      supersedes && t('Replaces: {0}', supersedes),
      [author, time && ago(time)].filter(Boolean).join(' · '),
    ),
    icon: accepted ? 'pass' : 'circle-large',
    kind: 'decision',
    value: topic,
    command: openCommand(project.uri(path), line),
  };
}

async function askAndLog(project: Project, topic: string, supersede: boolean): Promise<void> {
  const entry = {
    topic,
    choice: await ask({ title: topic, prompt: t('What was chosen?') }),
    why: await ask({ title: topic, prompt: t('Why?') }),
  };
  await saveIfDirty(project.uri((await project.load(log)).file));
  try {
    const { logged } = await project.call('decide', { ...entry, supersede });
    if (!logged) notify(t('"{0}" is already settled that way.', topic));
  } catch (thrown) {
    const error = toHandoffError(thrown);
    if (error.code !== 'conflict' || !error.location) throw thrown;
    warn(describeCause(error), {
      [t('Supersede It')]: () => project.call('decide', { ...entry, supersede: true }),
    });
  }
}

export const decisions: Feature<typeof manifest> = {
  sections: [
    section({
      view: 'agents',
      order: 40,
      slice: log,
      nodes: ({ decisions, found }, project) => {
        const children = (): TreeNode[] => [
          ...found.flatMap((path) => foundRow({ role: 'decisions', paths: [path] }, project)),
          ...decisions.map((each) => decisionRow(each, project)).reverse(),
        ];
        const group = { id: 'decisions', label: t('Decisions'), icon: 'law', kind: 'decisions', children };
        return decisions.length > 0 ? [{ ...group, description: String(decisions.length) }] : [];
      },
    }),
  ],
  commands: {
    'handoff.logDecision': async (project) =>
      askAndLog(
        project,
        await ask({ title: t('Decisions'), prompt: t('What is the topic, in a word or two?') }),
        false,
      ),
    'handoff.supersedeDecision': (project, topic: string) => askAndLog(project, topic, true),
  },
  quickFixes: {
    'decision-conflict': ({ subject }, project) => [
      project.command('handoff.supersedeDecision', subject, t('Log the choice that holds')),
    ],
  },
};

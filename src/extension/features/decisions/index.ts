import * as vscode from 'vscode';
import { toHandoffError } from '../../../core/base/errors';
import { MAX_LENGTHS } from '../../../core/decisions/limits';
import type { Decision } from '../../../core/decisions/log';
import { decisionOn } from '../../../core/decisions/topic';
import type { OutputOf } from '../../../operations';
import { section, type Feature, type TreeNode } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { slice } from '../../platform/snapshot';
import { foundRow, usualTargets } from '../../ui/adopt';
import { openCommand, saveIfDirty } from '../../ui/files';
import { report, reportFolder } from '../../ui/outcome';
import { ask, choose, showRefusal } from '../../ui/questions';
import { ago, plain, tooltip } from '../../ui/text';
import { offeringRemedies } from '../current/remedies';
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

type Entry = Record<'topic' | 'choice' | 'why', string> & { allowSecrets?: boolean };

async function standingOn(project: Project, topic: string): Promise<Decision | undefined> {
  await saveIfDirty(project.uri((await project.load(log)).file));
  return decisionOn((await project.load(log)).decisions, topic);
}

/** Supersedes `replaced`, which the user was shown, and no other decision: that one gets a question of its own. */
function logEntry(project: Project, entry: Entry, replaced: Decision | undefined): Promise<void> {
  return offeringRemedies(project, async (isAllowed) => {
    const given = { ...entry, allowSecrets: isAllowed || entry.allowSecrets };
    const standing = await standingOn(project, entry.topic);
    const request = { ...given, supersede: replaced !== undefined, ifChoice: replaced?.choice };
    try {
      const { logged } = await project.call('decide', request);
      if (logged) reportFolder();
      else report(t('"{0}" is already settled that way.', entry.topic));
    } catch (error) {
      if (toHandoffError(error).code !== 'conflict') throw error;
      showRefusal(error, project, {
        offers: { '--supersede': () => logEntry(project, given, standing) },
        titles: { '--supersede': t('Supersede It') },
      });
    }
  });
}

async function chooseTopic(project: Project): Promise<string> {
  const { decisions } = await project.load(log);
  const items = decisions.map(({ topic, choice }) => ({
    label: plain(topic),
    description: plain(choice),
    topic,
  }));
  return (await choose(items.reverse(), { title: t('Supersede Decision…') })).topic;
}

async function askAndLog(project: Project, topic: string, replaced?: Decision): Promise<void> {
  const title = replaced ? `${topic} · ${t('Replaces: {0}', replaced.choice)}` : topic;
  const choice = await ask({ title, prompt: t('What was chosen?'), limit: MAX_LENGTHS.choice });
  const why = await ask({ title, prompt: t('Why?'), limit: MAX_LENGTHS.why });
  await logEntry(project, { topic, choice, why }, replaced);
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
    'handoff.logDecision': async (project) => {
      const prompt = t('What is the topic, in a word or two?');
      await askAndLog(project, await ask({ title: t('Decisions'), prompt, limit: MAX_LENGTHS.topic }));
    },
    'handoff.supersedeDecision': async (project, named?: string) => {
      const topic = named ?? (await chooseTopic(project));
      await askAndLog(project, topic, await standingOn(project, topic));
    },
  },
  quickFixes: {
    'decision-conflict': ({ subject }, project) => [
      project.command('handoff.supersedeDecision', subject, t('Log the choice that holds')),
    ],
  },
};

/** The other lines of work, below the handoff in the Current view. */
import * as vscode from 'vscode';
import { CONFIG_FILE } from '../../../core/base/config';
import { HandoffError } from '../../../core/base/errors';
import { say } from '../../../core/base/phrase';
import type { ListedTrack } from '../../../core/flows/track-list';
import type { OutputOf } from '../../../operations';
import { section, type Feature, type TreeNode } from '../../platform/feature';
import type { Project } from '../../platform/project';
import { slice } from '../../platform/snapshot';
import { openCommand, saveIfDirty } from '../../ui/files';
import { findingRows, firstRows } from '../../ui/long-lists';
import { report } from '../../ui/outcome';
import { ago, tooltip } from '../../ui/text';
import { statusSlice } from '../current/status';
import type { manifest } from './manifest';

const { l10n } = vscode;

const tracksSlice = slice({
  load: (call) => call('tracks', {}),
  // A session that is killed leaves no file event.
  everySeconds: 60,
  watch: ({ atWorkFolder }) => (atWorkFolder ? [atWorkFolder] : []),
  contextKeys: ({ enabled }) => ({ 'handoff.hasTracks': enabled }),
});

function trackNode(track: ListedTrack, isOnDefault: boolean, project: Project): TreeNode {
  const { id, name, branch, merged, updated, sessions, nextAction, items, blockers, path, checkout } = track;
  const facts = [
    ...(merged && branch !== null ? [l10n.t('merged')] : []),
    ...(updated ? [ago(updated, 'narrow')] : []),
    ...sessions.map((session) => session.name),
  ].join(' · ');
  const command = path === null ? undefined : openCommand(project.uri(path));
  const rows = (texts: string[], icon: string): TreeNode[] =>
    firstRows(texts, (text) => ({ id: text, label: text, icon, command }));
  const canEnd = isOnDefault && track.isHere;
  return {
    id,
    label: name,
    description: facts,
    tooltip: tooltip(name, nextAction && l10n.t('Next action: {0}', nextAction), facts, checkout),
    icon: sessions.length > 0 ? 'hubot' : merged ? 'git-merge' : 'git-branch',
    kind: canEnd ? 'finishableTrack movableTrack' : undefined,
    value: id,
    expanded: true,
    children: () => [
      { id: 'next', label: nextAction ?? l10n.t('No next action yet'), icon: 'arrow-circle-right', command },
      // What an unmerged track has open is its own session's business.
      ...(canEnd
        ? [
            ...rows(
              items.filter((text) => text !== nextAction),
              'circle-large',
            ),
            ...rows(blockers, 'pinned'),
          ]
        : []),
    ],
  };
}

function nodes({ tracks, isOnDefault, problems }: OutputOf<'tracks'>, project: Project): TreeNode[] {
  const others = tracks.filter(({ current }) => !current);
  if (others.length + problems.length === 0) return [];
  return [
    {
      id: 'tracks',
      label: isOnDefault ? l10n.t('Open tracks') : l10n.t('Other open tracks'),
      description: String(others.length),
      expanded: isOnDefault,
      children: () => [
        ...findingRows(problems, project),
        ...firstRows(others, (track) => trackNode(track, isOnDefault, project)),
      ],
    },
  ];
}

async function finish(project: Project, id: string, move: boolean): Promise<void> {
  await saveIfDirty(project.uri((await project.load(statusSlice)).path));
  const { name, items, moved } = await project.call('tracks finish', { name: id, move });
  if (move) report(l10n.t('Finished {0}. Open items moved here: {1}.', name, moved.length));
  else
    report(
      l10n.t('Finished {0}. Items no longer open: {1}.', name, items.length),
      items.length > 0 ? { [l10n.t('Move Them Here')]: () => moveIfStillFinished(project, id) } : {},
    );
}

/** A track that has gone on since is open again, and must not be finished by an old button. */
async function moveIfStillFinished(project: Project, id: string): Promise<void> {
  const reopened = (await project.load(tracksSlice)).tracks.find((track) => track.id === id);
  if (reopened)
    throw new HandoffError(
      'conflict',
      say('track-open-again', '{name} is open again. Nothing was moved.', { name: reopened.name }),
    );
  await finish(project, id, true);
}

export const tracks: Feature<typeof manifest> = {
  sections: [section({ view: 'current', order: 15, slice: tracksSlice, nodes })],
  commands: {
    'handoff.useTracks': async (project) => {
      await project.call('init', { tracks: true });
      report(l10n.t('Each branch now gets its own ledger. Commit {0} to share that.', CONFIG_FILE));
    },
    'handoff.finishTrack': (project, id: string) => finish(project, id, false),
    'handoff.moveTrackItems': (project, id: string) => finish(project, id, true),
  },
};

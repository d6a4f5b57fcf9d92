import * as vscode from 'vscode';
import type { Feature, QuickFix } from '../../platform/feature';
import { linkTopic, openMemory, splitMemory } from './commands';
import { markLoadLimit } from './cut-mark';
import type { manifest } from './manifest';
import { memorySection } from './view';

const offerSplit: QuickFix = ({ path }, project) => [
  project.command('handoff.splitMemory', path, vscode.l10n.t('Split Memory')),
];

export const memory: Feature<typeof manifest> = {
  sections: [memorySection],
  commands: {
    'handoff.splitMemory': splitMemory,
    'handoff.openMemory': openMemory,
    'handoff.linkTopic': linkTopic,
  },
  quickFixes: {
    'memory-over-limit': offerSplit,
    'memory-over-bytes': offerSplit,
    'memory-orphan': ({ path, subject }, project) => [
      project.command(
        'handoff.linkTopic',
        { index: subject, topic: path },
        vscode.l10n.t('Link from the Index'),
      ),
    ],
  },
  activate: markLoadLimit,
};

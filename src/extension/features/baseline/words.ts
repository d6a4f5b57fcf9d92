import * as vscode from 'vscode';
import type { Outcome, State } from '../../../core/baseline/verify';
import type { CompactionCheck } from '../../../core/transcripts/compaction-check';

const { l10n } = vscode;

export function stateName(state: State): string {
  return { pass: l10n.t('passed'), fail: l10n.t('failed'), pending: l10n.t('pending') }[state];
}

export function describeReason(reason: CompactionCheck['reason']): string {
  return {
    pass: l10n.t('The instructions survived the compaction.'),
    fail: l10n.t('The instructions are not as they were locked.'),
    'gate-changed': l10n.t('The gate command ends with another exit code than the locked one.'),
    'no-baseline': l10n.t(
      'There is no baseline yet. An agent that is set up locks one before each compaction.',
    ),
    'no-instructions': l10n.t('This client loads no instruction file here, so there is nothing to prove.'),
    'no-session': l10n.t('No session of this project has a transcript to look in.'),
    'not-compacted': l10n.t('The session has not been compacted yet.'),
    'not-back-yet': l10n.t('The instructions are not back yet. They come with the next prompt.'),
  }[reason];
}

export function describeOutcome(outcome: Outcome): string {
  return {
    reinjected: l10n.t('back in the context'),
    loads: l10n.t('skill still loads'),
    unchanged: l10n.t('unchanged on disk'),
    waiting: l10n.t('no evidence yet'),
    missing: l10n.t('gone from disk'),
    unreadable: l10n.t('cannot be loaded'),
    changed: l10n.t('changed on disk'),
    added: l10n.t('new since the lock'),
    dropped: l10n.t('did not come back'),
    different: l10n.t('came back with another text'),
  }[outcome];
}

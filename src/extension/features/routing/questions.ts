import * as vscode from 'vscode';
import type { Answers } from '../../../core/routing/route';

const { t } = vscode.l10n;

export interface Question {
  /** Its name beside its vote. */
  name: string;
  prompt: string;
  options: { value: Answers[keyof Answers]; label: string }[];
}

export function questions(): Record<keyof Answers, Question> {
  return {
    files: {
      name: t('Files'),
      prompt: t('How many files will be written?'),
      options: [
        { value: 1, label: t('1 or 2') },
        { value: 3, label: t('3 or 4') },
        { value: 5, label: t('5 or more') },
      ],
    },
    concerns: {
      name: t('Concerns'),
      prompt: t('How do the changes relate?'),
      options: [
        { value: 'related', label: t('Closely related') },
        { value: 'pattern', label: t('Separate files, one pattern') },
        { value: 'distinct', label: t('Separate files and skills') },
      ],
    },
    handover: {
      name: t('Hand-overs'),
      prompt: t('How do results pass between the steps?'),
      options: [
        { value: 'chain', label: t('Each step needs the one before') },
        { value: 'none', label: t('The steps are independent') },
        { value: 'fanout', label: t('One result feeds several steps') },
      ],
    },
    review: {
      name: t('Review'),
      prompt: t('Who reviews the work?'),
      options: [
        { value: 'self', label: t('Its author') },
        { value: 'none', label: t('Nobody') },
        { value: 'cross', label: t('The agents review each other') },
      ],
    },
    gate: {
      name: t('Quality gate'),
      prompt: t('Who writes the quality gate?'),
      options: [
        { value: 'none', label: t('There is none') },
        { value: 'self', label: t('The main session') },
        { value: 'other', label: t('Another agent') },
      ],
    },
    coordination: {
      name: t('Coordination'),
      prompt: t('Must the agents talk, share a task list, hold roles, or work 15 minutes on their own?'),
      options: [
        { value: true, label: t('Coordination is needed') },
        { value: false, label: t('No coordination is needed') },
      ],
    },
  };
}

/** A number of files falls under the last option that does not exceed it. */
export function answerLabel({ options }: Question, answer: Answers[keyof Answers]): string {
  const fits = (value: unknown): boolean =>
    typeof answer === 'number' ? Number(value) <= answer : value === answer;
  return options.findLast(({ value }) => fits(value))?.label ?? '';
}

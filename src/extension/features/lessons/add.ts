import * as vscode from 'vscode';
import { HandoffError } from '../../../core/base/errors';
import { say } from '../../../core/base/phrase';
import type { FiledLesson, Lesson } from '../../../core/lessons/lessons';
import { MAX_LENGTHS } from '../../../core/lessons/limits';
import type { Project } from '../../platform/project';
import { openFile, saveIfDirty } from '../../ui/files';
import { notify } from '../../ui/messages';
import { report } from '../../ui/outcome';
import { ask, choose, remembered } from '../../ui/questions';
import { plain } from '../../ui/text';
import { offeringRemedies } from '../current/remedies';

const askFor = (part: keyof typeof MAX_LENGTHS, prompt: string): Promise<string> =>
  ask({ title: vscode.l10n.t('Add Lesson'), prompt, limit: MAX_LENGTHS[part] });

const step = (placeHolder: string): vscode.QuickPickOptions => ({
  title: vscode.l10n.t('Add Lesson'),
  placeHolder,
  ignoreFocusOut: true,
});

/** The earlier lesson that the user would rather sharpen, if any. */
async function chooseToSharpen(similar: readonly FiledLesson[]): Promise<FiledLesson | undefined> {
  if (similar.length === 0) return undefined;
  const choices: (vscode.QuickPickItem & { lesson?: FiledLesson })[] = [
    ...similar.map((lesson) => ({
      label: `$(edit) ${vscode.l10n.t('Sharpen "{0}"', plain(lesson.title))}`,
      detail: plain(lesson.rule),
      lesson,
    })),
    { label: `$(add) ${vscode.l10n.t('Add the new lesson anyway')}` },
  ];
  return (
    await choose(
      choices,
      step(
        vscode.l10n.t('A similar lesson exists. A repeated mistake means that its rule needs sharpening.'),
      ),
    )
  ).lesson;
}

async function chooseSection(lessons: readonly Lesson[]): Promise<string | undefined> {
  const sections = [...new Set(lessons.flatMap(({ section }) => section ?? []))];
  if (sections.length < 2) return undefined;
  const choices = sections.map((section) => ({ label: plain(section), section }));
  return (await choose(choices, step(vscode.l10n.t('File it under')))).section;
}

/** `selected` stands for what happened, which is then not asked. */
export async function addLesson(project: Project, selected?: string): Promise<void> {
  const title = await askFor('title', vscode.l10n.t('The lesson in a few words'));
  const context = selected ?? (await askFor('context', vscode.l10n.t('What happened?')));
  const rule = await askFor('rule', vscode.l10n.t('The rule: what to do next time'));

  const { path } = await project.call('lessons list', {});
  const file = project.uri(path);
  await saveIfDirty(file);
  const earlier = await chooseToSharpen((await project.call('lessons similar', { title, rule })).similar);
  if (earlier) {
    await openFile(project.uri(earlier.path), earlier.line);
    notify(vscode.l10n.t('Your new rule: {0}', rule), {
      [vscode.l10n.t('Copy Rule')]: () => vscode.env.clipboard.writeText(rule),
    });
    return;
  }
  const draft = {
    title,
    context,
    rule,
    section: await chooseSection(
      (await project.call('lessons list', {})).lessons.filter((each) => each.path === path),
    ),
  };
  await offeringRemedies(project, async (allowSecrets) => {
    const { lesson } = await project.call('lessons add', { ...draft, allowSecrets });
    report(vscode.l10n.t('Added the lesson "{0}".', title), {
      [vscode.l10n.t('Go to Line')]: () => openFile(file, lesson.line),
    });
  });
}

export async function addLessonFromSelection(project: Project): Promise<void> {
  const selected = remembered('selection', selectedText);
  await addLesson(project, selected || undefined);
}

function selectedText(): string {
  const editor = vscode.window.activeTextEditor;
  const selected = editor?.document.getText(editor.selection).trim() ?? '';
  // Said before the questions, since no answer could mend it.
  if (selected.length > MAX_LENGTHS.context) {
    throw new HandoffError(
      'too-large',
      say('selection-too-long', 'Select at most {limit} characters.', { limit: MAX_LENGTHS.context }),
    );
  }
  return selected;
}

import { resolve } from 'node:path';
import { notesRoot, type Context } from '../base/context';
import { displayPath } from '../base/paths';
import { requireSetting } from '../project/reach';
import { confine } from '../store/confine';
import { createFile } from '../store/write';
import { readEvents } from './events';
import { resetTeam } from './outcomes';
import { readTeamFile } from './plan';
import { TEMPLATES } from './templates';

export interface TeamFile {
  path: string;
  created: boolean;
}

/** Writes whichever of the two files is missing. */
export async function startTeam(context: Context): Promise<{ rules: TeamFile; plan: TeamFile }> {
  const { root, config } = context;
  requireSetting(context, 'teamRulesFile');
  requireSetting(context, 'planFile');
  const provide = (path: string, text: string): TeamFile => {
    const existing = readTeamFile(context, path);
    const created = !existing && createFile(confine(notesRoot(context), path), text);
    return { path: displayPath(root, existing?.path ?? resolve(notesRoot(context), path)), created };
  };
  const rules = provide(config.teamRulesFile, TEMPLATES[config.language].rules);
  const plan = provide(config.planFile, TEMPLATES[config.language].plan);
  // A new plan may reuse an old title, which must not count as done.
  if (plan.created && readEvents(context).length > 0) await resetTeam(context);
  return { rules, plan };
}

/** Whose a handoff in a shared inbox is. All worktrees of a project are one owner, wherever it lies by now. */
import { isAbsolute } from 'node:path';
import { once } from '../base/collections';
import type { Context } from '../base/context';
import { isInside } from '../base/paths';
import { mainWorktree } from '../git/repository';
import { sharedRoot } from '../git/shared-root';
import { findProjectRoot } from '../project/find';
import { knownProject, knownProjects, projectKey, rememberProject, usualKey } from '../project/identity';
import { realPath } from '../store/confine';
import { quietly } from '../store/kept';
import { exists } from '../store/read';
import { expandHome } from './folders';
import { possiblePaths, type Tag } from './project-tag';

export function ownTag(context: Context): Tag {
  const project = sharedRoot(context.root);
  rememberProject(context, project);
  const key = projectKey(context, project);
  const hasPackages = knownProjects(context).some(({ path }) => path !== project && isInside(project, path));
  return key === usualKey(project) && !hasPackages ? { project } : { project, key };
}

/** Gives the folder of the project that a tag names, or undefined when that is this project. */
export function otherOwners(context: Context): (tag: Tag) => string | undefined {
  const own = sharedRoot(context.root);
  const ownKey = once(() => projectKey(context, own));
  // A bare repository path is all that earlier versions wrote, so it stands for each package in it.
  const repository = mainWorktree(context.root);
  const isInRepository = repository !== realPath(context.homes.user);

  const decide = ({ project: stated, key }: Tag): string | undefined => {
    const keyed = knownProject(context, key ?? usualKey(stated));
    if (keyed?.key === ownKey()) return undefined;
    if (keyed && (key !== undefined || keyed.path !== stated || stated === own) && exists(keyed.path))
      return keyed.path;
    if (stated === own || (key === undefined && isInRepository && stated === repository)) return undefined;
    const project = resolveProject(context, stated);
    return project.normalize() === own.normalize() ? undefined : project;
  };
  const answers = new Map<string, string | undefined>();
  return (tag) => {
    const asked = JSON.stringify(tag);
    if (!answers.has(asked))
      answers.set(asked, decide(tag.isInProse ? { project: pathIn(context, tag.project) } : tag));
    return answers.get(asked);
  };
}

/** The longest reading that names a folder here, or a project that has moved. */
function pathIn(context: Context, written: string): string {
  const isKnown = (stated: string): boolean => {
    const path = localPath(context, stated);
    return path !== undefined && (exists(path) || knownProject(context, usualKey(stated)) !== undefined);
  };
  return possiblePaths(written).find(isKnown) ?? written.replace(/ \([^()]*\)$/, '');
}

/** A project that a file names may be on another machine, and then stays as written. */
function resolveProject(context: Context, stated: string): string {
  const path = localPath(context, stated);
  return (path && quietly(() => sharedRoot(findProjectRoot(path, context.homes.user)))) ?? stated;
}

function localPath(context: Context, stated: string): string | undefined {
  const path = expandHome(context, stated);
  // Looking at a network path would contact whichever host the file names.
  return isAbsolute(path) && !/^[\\/]{2}/.test(path) ? path : undefined;
}

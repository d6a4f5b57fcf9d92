import { isAbsolute, relative, sep } from 'node:path';

/** True for `folder` itself and for anything below it. Compares names only; see `confine` for links. */
export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

export function toPosix(path: string): string {
  return path.split(sep).join('/');
}

/** Relative with forward slashes inside the project, absolute outside it. `resolve(root, …)` undoes it. */
export function displayPath(root: string, path: string): string {
  const name = path.slice(root.length + 1);
  // A file at the top, as the ledger's are, is the usual case by far, and `relative` is slow.
  if (path.startsWith(root + sep) && /^\w[^\\/]*$/.test(name)) return name;
  return isInside(root, path) ? toPosix(relative(root, path)) || '.' : path;
}

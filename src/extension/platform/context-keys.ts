import * as vscode from 'vscode';
import type { Projects } from './projects';
import type { Slice } from './snapshot';

/** Keeps the slices' context keys in step with the snapshots. */
export function publishContextKeys(slices: readonly Slice[], projects: Projects): vscode.Disposable {
  const publishers = slices.filter((part) => part.contextKeys !== undefined);
  const published = new Map<string, boolean>();
  return projects.onDidChange(publishers, () => {
    const keys = projects.all.flatMap(({ snapshot }) =>
      publishers.flatMap((part) => {
        const data = snapshot.get(part);
        return data === undefined ? [] : Object.entries(part.contextKeys?.(data) ?? {});
      }),
    );
    for (const key of new Set([...published.keys(), ...keys.map(([name]) => name)])) {
      const value = keys.some(([name, isSet]) => name === key && isSet);
      if (published.get(key) !== value) void vscode.commands.executeCommand('setContext', key, value);
      published.set(key, value);
    }
  });
}

/** The cost of a session start stands above the preview as a lens, so that the text stays what the agent gets. */
import * as vscode from 'vscode';
import type { CostPart, StartCost } from '../../../agents/start-cost';
import { groupBy } from '../../../core/base/collections';
import { plain } from '../../ui/text';

const kindNames = (): Record<CostPart['kind'], string> => ({
  briefing: vscode.l10n.t('Briefing'),
  instructions: vscode.l10n.t('Instruction files'),
  skill: vscode.l10n.t('Skill descriptions'),
  memory: vscode.l10n.t('Memory index'),
  tools: vscode.l10n.t('MCP tools, at most'),
});

const figure = (tokens: number): string => tokens.toLocaleString(vscode.env.language);
const sumOf = (parts: readonly CostPart[]): string =>
  figure(parts.reduce((sum, { tokens }) => sum + tokens, 0));
const totalOf = ({ tokens }: StartCost): string =>
  vscode.l10n.t('A session start costs about {0} tokens', figure(tokens));

export function costLens(cost: StartCost): vscode.CodeLens {
  const kinds = [...groupBy(cost.parts, ({ kind }) => kind)].map(
    ([kind, parts]) => `${kindNames()[kind]}: ${sumOf(parts)}`,
  );
  const title = [totalOf(cost), ...kinds].join(' · ');
  // Without arguments, which the editor forgets while it redraws the lens.
  return new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), { command: 'handoff.showStartCost', title });
}

export async function showCost(cost: StartCost): Promise<void> {
  const items = [...groupBy(cost.parts, ({ kind }) => kind)].flatMap(([kind, parts]) => [
    { label: kindNames()[kind], kind: vscode.QuickPickItemKind.Separator },
    ...parts.map(({ name, tokens }) => ({ label: plain(name), description: figure(tokens) })),
  ]);
  await vscode.window.showQuickPick(items, { title: totalOf(cost) });
}

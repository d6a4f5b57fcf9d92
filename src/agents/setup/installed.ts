import { join } from 'node:path';
import { MEGABYTE, readText } from '../../core/store/read';
import type { Client } from '../clients/client';
import { callsHook, serverCommand } from './commands';
import type { Tier } from './tiers';

export function hasHooks(root: string, { id, hooks }: Client): boolean {
  const text = readText(join(root, hooks.file), MEGABYTE)?.text ?? '';
  return callsHook(text, id);
}

export function serverEntry({ mcp }: Client, tier: Tier): Record<string, unknown> {
  const args = [
    'mcp',
    ...(tier === 'everything' ? [] : ['--tier', tier]),
    ...(mcp.projectVariable ? ['--project', mcp.projectVariable] : []),
  ];
  return { ...mcp.fields, ...serverCommand(mcp.homeVariable, args) };
}

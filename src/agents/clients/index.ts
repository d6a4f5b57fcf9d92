import { claude } from './claude';
import type { Client, ClientId } from './client';
import { codex } from './codex';
import { copilot } from './copilot';
import { cursor } from './cursor';
import { gemini } from './gemini';

export const CLIENTS: Record<ClientId, Client> = { claude, codex, gemini, copilot, cursor };

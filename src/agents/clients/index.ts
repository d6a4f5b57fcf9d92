import type { Client } from '../../core/clients/client';
import { keepsSessions } from '../../core/clients/lookup';
import * as listed from './list';

export type ClientId = keyof typeof listed;

export const CLIENTS: Readonly<Record<ClientId, Client>> = listed;
export const CLIENT_IDS = Object.keys(listed).sort() as [ClientId, ...ClientId[]];
export const ALL_CLIENTS = CLIENT_IDS.map((id) => CLIENTS[id]);
/** Stands in where one is needed and none is named. */
export const FIRST_CLIENT = CLIENTS[CLIENT_IDS[0]];

/** Those whose sessions can be listed and started. */
export const SESSION_CLIENTS = ALL_CLIENTS.filter(keepsSessions);
export const SESSION_CLIENT_IDS = SESSION_CLIENTS.map(({ id }) => id);

/** Errors and findings about sessions, messages and set-up. */
import type { Table } from './table';

export const sessions: Table = {};

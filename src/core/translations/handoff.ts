/** Errors and findings about the handoff's text, briefs and the inbox. */
import type { Table } from './table';

export const handoff: Table = {};

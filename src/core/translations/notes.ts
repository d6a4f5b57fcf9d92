/** Errors and findings about lessons, decisions and memory. */
import type { Table } from './table';

export const notes: Table = {};

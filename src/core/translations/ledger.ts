/** Errors and findings about the ledger and its archive. */
import type { Table } from './table';

export const ledger: Table = {};

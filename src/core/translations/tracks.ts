/** Errors and findings about tracks, private ledgers and git. */
import type { Table } from './table';

export const tracks: Table = {};

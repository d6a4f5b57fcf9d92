/** Errors and findings about teams and baselines. */
import type { Table } from './table';

export const team: Table = {};

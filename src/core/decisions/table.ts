/** Decisions as the rows of a table. */
import { labelKey, plainText } from '../markdown/inline';
import { fieldLike, fieldNamed, isStruckOut, type Field, type Fields } from './vocabulary';

type Columns = (Field | undefined)[];

/** Undefined unless `cells` head a table of decisions. Where `isHeader` is not certain, that takes two known names. */
export function columnsOf(cells: readonly string[], isHeader: boolean): Columns | undefined {
  const columns = cells.map(isHeader ? fieldLike : fieldNamed);
  if (!columns.includes('choice') || (!isHeader && columns.filter(Boolean).length < 2)) return undefined;
  const [first, last] = [columns.indexOf('choice'), columns.lastIndexOf('choice')];
  // Beside a "Choice", the "Decision" is the question. Otherwise a column of the writer's own before it is.
  const isOwn = (cell: string, index: number): boolean =>
    index < first && !columns[index] && !/^(?:|id|no|nr|adr|ref|编号|序号|番号|번호)$/.test(labelKey(cell));
  const topic = first < last ? first : cells.findLastIndex(isOwn);
  if (topic >= 0 && (first < last || !columns.includes('topic'))) {
    if (columns.includes('topic')) columns[columns.indexOf('topic')] = undefined;
    columns[topic] = 'topic';
  }
  return columns;
}

export function rowFields(columns: Readonly<Columns>, cells: readonly string[]): Fields {
  const fields: Fields = {};
  cells.forEach((cell, index) => {
    const field = columns[index];
    if (field) fields[field] ??= isStruckOut(cell) ? cell : plainText(cell);
  });
  return fields;
}

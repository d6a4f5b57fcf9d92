import { basename, dirname, relative } from 'node:path';
import { toPosix } from '../base/paths';
import { lineEnding } from '../base/text';
import { escapeInline } from '../markdown/inline';
import type { WritablePath } from '../store/confine';
import { editText } from '../store/edit';
import { MAX_MEMORY_BYTES } from './topics';

/** Appends a line for `topic` to the index. */
export function linkTopic(index: WritablePath, topic: string): Promise<void> {
  const title = basename(topic).replace(/\.md$/i, '').replace(/[-_]+/g, ' ');
  const target = toPosix(relative(dirname(index), topic)).replace(
    /[\0- %#?()<>]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
  return editText(
    index,
    (text = '') => {
      const eol = lineEnding(text);
      return `${text}${/^[\r\n]?$/.test(text.slice(-1)) ? '' : eol}- [${escapeInline(title)}](${target})${eol}`;
    },
    MAX_MEMORY_BYTES,
  );
}

/** Finds a topic by the `name` in its front matter, which is how a [[link]] may refer to it. */
import { join } from 'node:path';
import { fold } from '../base/text';
import { linesOf } from '../markdown/parse';
import { decode } from '../store/encoding';
import { quietly } from '../store/kept';
import { listFolder, withOpenFile } from '../store/read';

const HEAD_BYTES = 16 * 1024;

export type NameFinder = (folder: string, name: string) => string | undefined;

/** Reads a folder once, and only when asked about it. */
export function nameFinder(): NameFinder {
  const folders = new Map<string, Map<string | undefined, string>>();
  return (folder, name) => {
    const topics = folders.get(folder) ?? topicsByName(folder);
    folders.set(folder, topics);
    return topics.get(fold(name.trim()));
  };
}

function topicsByName(folder: string): Map<string | undefined, string> {
  const paths = listFolder(folder)
    .filter((file) => file.isFile() && /\.md$/i.test(file.name))
    .map(({ name }) => join(folder, name));
  return new Map(paths.sort().map((path) => [quietly(() => nameOf(path)), path]));
}

function nameOf(path: string): string | undefined {
  const head = withOpenFile(path, ({ read }) => decode(read(0, HEAD_BYTES)).text) ?? '';
  const line = linesOf(head).find(({ kind, raw }) => kind === 'frontMatter' && raw.startsWith('name:'));
  const value = line?.raw.slice('name:'.length).trim();
  return value && fold(value.replace(/^(["'])(.*)\1$/, '$2'));
}

import { readBytes, statOf } from './read';

/** True when the file at `path` is exactly `bytes`. */
export function holds(path: string, bytes: Buffer): boolean {
  return statOf(path)?.size === bytes.length && readBytes(path, bytes.length)?.bytes.equals(bytes) === true;
}

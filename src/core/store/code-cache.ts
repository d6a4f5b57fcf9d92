/** Compiling is a quarter of a short run, and Node 20 has no compile cache of its own. */
import { basename, dirname, join, resolve } from 'node:path';
import type { Script } from 'node:vm';
import { DAY } from '../base/time';
import { confine } from './confine';
import { forgetOld } from './kept';
import { readBytes, statOf } from './read';
import { replaceFile } from './write';

interface Compiled {
  cacheName: string;
  source: Buffer;
  script: Script;
}

const FOLDER = 'compiled';
/** Those of a Node version that is gone would otherwise pile up. */
const KEEP_MS = 30 * DAY;
/** In a long run V8 drops the code that it has not needed lately, which every later run would then compile. */
const MAX_RUN_MS = 5000;

/** Loads the product's bundles with the code that V8 compiled for them in an earlier run. */
export class CodeCache {
  private readonly modules = new Map<string, { exports: unknown }>();
  private readonly unsaved: Compiled[] = [];
  private readonly isOwn: boolean;
  private readonly started = Date.now();

  /** V8 compiles only the functions that run, so each `purpose` has caches of its own. */
  constructor(
    private readonly home: string,
    private readonly purpose: string,
  ) {
    // A cache is no reason to create the home. Under sudo it may be another user's, whose code must not run.
    const owner = statOf(home)?.uid;
    this.isOwn = owner !== undefined && owner === (process.getuid?.() ?? owner);
  }

  /** As `require`, also for the bundles that `file` requires in turn. */
  load(file: string): unknown {
    const known = this.modules.get(file);
    if (known) return known.exports;
    const loaded = { exports: {} };
    const requireBeside = (name: string): unknown =>
      name.startsWith('.') ? this.load(resolve(dirname(file), name)) : process.getBuiltinModule(name);
    const run = this.compile(file).runInThisContext() as (...scope: unknown[]) => void;
    run(loaded, loaded.exports, requireBeside, file, dirname(file));
    this.modules.set(file, loaded);
    return loaded.exports;
  }

  /** Call it after the work, when the functions that it needs are compiled. */
  save(): void {
    if (!this.isOwn || this.unsaved.length === 0 || Date.now() - this.started > MAX_RUN_MS) return;
    try {
      for (const { cacheName, source, script } of this.unsaved.splice(0)) {
        const content = Buffer.concat([source, script.createCachedData()]);
        replaceFile(confine(this.home, join(FOLDER, cacheName)), content, { mode: 0o600 });
      }
      forgetOld(join(this.home, FOLDER), new Date(), KEEP_MS);
    } catch {
      // Without the cache the next run is only slower.
    }
  }

  private compile(file: string): Script {
    const source = readBytes(file)?.bytes;
    if (!source) throw new Error(`${file} is missing. Install the product again.`);
    const cacheName = [this.purpose, basename(file, '.js'), process.versions.v8, process.arch].join('_');
    const { Script } = process.getBuiltinModule('node:vm');
    const script = new Script(
      `(function (module, exports, require, __filename, __dirname) {${source.toString()}\n})`,
      { filename: file, cachedData: this.read(cacheName, source) },
    );
    if (script.cachedDataRejected !== false) this.unsaved.push({ cacheName, source, script });
    return script;
  }

  /** V8 checks only the length of a cache's source, so each cache starts with a copy of it. */
  private read(cacheName: string, source: Buffer): Buffer | undefined {
    try {
      const stored = this.isOwn ? readBytes(join(this.home, FOLDER, cacheName))?.bytes : undefined;
      return stored?.subarray(0, source.length).equals(source) ? stored.subarray(source.length) : undefined;
    } catch {
      return undefined;
    }
  }
}

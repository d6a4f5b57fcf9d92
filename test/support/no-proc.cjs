// Preloaded into the CLI: it finds no /proc, as on macOS. The programs that it starts still do.
const fs = process.getBuiltinModule('node:fs');

for (const name of ['statSync', 'readFileSync', 'readlinkSync', 'readdirSync']) {
  const real = fs[name];
  fs[name] = (path, ...rest) => real(String(path).startsWith('/proc') ? `/no${path}` : path, ...rest);
}

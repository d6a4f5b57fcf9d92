// Stands in for secretlint's profiler, which keeps every mark for the life of the process.
export const secretLintProfiler = { mark() {} };

// And for its `debug`, which would load node:tty at each close.
export default () => () => {};

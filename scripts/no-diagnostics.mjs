// Stands in for secretlint's profiler, which keeps every mark for the life of the process.
export const secretLintProfiler = { mark() {} };

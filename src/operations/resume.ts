export const resumeOperations = [] as const;

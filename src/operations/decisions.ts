export const decisionsOperations = [] as const;

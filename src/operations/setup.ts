export const setupOperations = [] as const;

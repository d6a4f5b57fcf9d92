export const projectOperations = [] as const;

export const briefOperations = [] as const;

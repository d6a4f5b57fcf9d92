export const memoryOperations = [] as const;

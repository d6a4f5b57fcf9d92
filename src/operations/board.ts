export const boardOperations = [] as const;

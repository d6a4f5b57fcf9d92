export const baselineOperations = [] as const;

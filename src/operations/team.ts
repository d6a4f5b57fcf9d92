export const teamOperations = [] as const;

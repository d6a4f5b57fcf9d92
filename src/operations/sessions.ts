export const sessionsOperations = [] as const;

export const inboxOperations = [] as const;

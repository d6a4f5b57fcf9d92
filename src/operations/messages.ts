export const messagesOperations = [] as const;

export const routingOperations = [] as const;

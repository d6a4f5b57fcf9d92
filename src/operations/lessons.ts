export const lessonsOperations = [] as const;

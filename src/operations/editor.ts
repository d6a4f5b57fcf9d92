export const editorOperations = [] as const;

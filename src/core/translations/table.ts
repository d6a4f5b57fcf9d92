/** Templates by the id of their phrase. Each uses the same placeholders as the English one, without nouns. */
export type Table = Readonly<Record<string, readonly [simplifiedChinese: string, korean: string]>>;

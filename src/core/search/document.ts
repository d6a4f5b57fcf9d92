export interface Head {
  title: string;
  keywords: readonly string[];
}

/** One thing that a search can find. Only the packed fields are made for every document; the rest on demand. */
export interface SearchDocument {
  /** Packed. */
  body: string;
  /** Packed text that holds the title and the keywords, and may hold more. */
  roughHead: string;
  head: () => Head;
}

const ASCII_PER_TOKEN = 3.6;
const LETTERS_PER_TOKEN = 2;

/** Without a tokenizer, which is large and differs between models. A CJK character or a symbol is about one token. */
export function estimateTokens(text: string): number {
  // A table's padding and rules cost next to nothing.
  const dense = text.replace(/([ =_-])\1{3,}/g, '$1$1$1$1');
  const ascii = dense.replace(/[\x80-\uffff]+/g, '').length;
  const wide = dense.replace(/[^\u2000-\uffff]+/g, '').length;
  return Math.ceil(ascii / ASCII_PER_TOKEN + (dense.length - ascii - wide) / LETTERS_PER_TOKEN + wide);
}

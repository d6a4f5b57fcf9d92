const widen = (digits: string) => digits.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]);

/** Every ISO date as an input method for Chinese or Japanese may type it: `２０２６年０３月０４日`. */
export function withWideDates(text: string) {
  return text.replace(/\b(\d{4})-(\d\d)-(\d\d)\b/g, (_, year, month, day) =>
    widen(`${year}年${month}月${day}日`),
  );
}

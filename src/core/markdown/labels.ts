/** The one matcher of labels, for every kind of file. */
import { labelKey } from './inline';

export interface Label {
  /** `Name: value` in any emphasis; `**Name.** value` or `【Name】value`; or `**Name**` with nothing after it. */
  form: 'colon' | 'runIn' | 'alone';
  /** As written. */
  name: string;
  /** The name's `labelKey`. */
  key: string;
  /** With its inline marks. Empty when the value stands below. */
  value: string;
}

const RUN_IN =
  /^(?:\*\*([^*:：]{1,60}?)(?:[.。]\*\*|\*\*[.。]|\*\* [—–-] |\*\*$)|【([^】]{1,60})】[:：]?)\s*/;

export function labelOf(markdown: string): Label | undefined {
  const runIn = RUN_IN.exec(markdown);
  const [whole, name = ''] = runIn
    ? [runIn[0], runIn[1] ?? runIn[2]]
    : (/^([^:：\n]{1,60})[:：]/.exec(markdown) ?? []);
  if (whole === undefined) return undefined;
  const rest = markdown.slice(whole.length);
  const isBoldOpen = !runIn && (name.match(/\*\*|__/g)?.length ?? 0) % 2 === 1;
  const value = (isBoldOpen ? rest.replace(/\*\*|__/, '') : rest).trim();
  const form = runIn ? (value === '' ? 'alone' : 'runIn') : 'colon';
  return { form, name, key: labelKey(name.replace(/[*_]/g, ' ')), value };
}

const NEW_STARTS = [
  /^[✅✔✓☑☐⬜□⏳❌【]|^<\/?[a-z]+[ >]/,
  /^[^\w*]{0,6}\*\*[^*]{1,80}(?:[:：]|\*\*[:：])/,
  // A wrapped sentence may hold a colon too, but seldom after a capital and so few words.
  /^(?:[a-z_]+|[^a-z\s`(][^:：.,，。`]{0,30})(?::(?: |$)|：)/,
  /^\W{0,3}[\d０-９]{4}[-/.年년][^:：|\]—]{3,16}(?:[:：|\]—]|$)/,
];
const CAPTION = /^[^\w*]{0,6}\*\*[^*]{1,80}(?:\.\*\*|\*\*$)|^[A-Z][A-Z /&'-]{3,40}$/;

/** True for a line that its writer does not mean to go on from the line above. */
export function opensAnew(text: string, previous: string, isIndented: boolean): boolean {
  const isCaption = CAPTION.test(text) || (text.startsWith('**') && /[.。]$/.test(previous));
  return (isCaption && !isIndented) || NEW_STARTS.some((start) => start.test(text));
}

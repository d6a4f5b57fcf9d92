/** Words that say nothing about a subject. They stand apart from the roles, since a search loads no lexicon. */
const ENGLISH = `a about after again all also am an and any are as at be because been before being but by can could did
  didn do does doesn doing don down for from had has have having he her here him his how i if in into is isn it its just
  ll me my no nor not of off on once onto or our out over own re s same she should so some such t than that the their
  them then there these they this those through to too up us ve very was wasn we were what when where which while who
  whom whose why will with won would you your`;
const CHINESE =
  '的 了 是 在 和 与 與 吗 嗎 呢 吧 我 们 們 我们 我們 这 這 那 为 為 什 么 麼 什么 什麼 为什 為什 怎 怎么 怎麼 如何 哪';
const JAPANESE = 'の は が を に で と も か た し て す ま る い な なぜ どう です ます した して';
const KOREAN =
  '은 는 이 가 을 를 의 에 도 서 다 나 요 왜 했 한 하 우리 에서 으로 했다 했나 나요 어떻 떻게 무엇';

export const STOP_WORDS: ReadonlySet<string> = new Set(
  [ENGLISH, CHINESE, JAPANESE, KOREAN].join(' ').split(/\s+/),
);

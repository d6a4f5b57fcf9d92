/** Tells a log's templates, placeholders and notes on its format from its entries. */
import { fold } from '../base/text';
import { labelKey, plainText } from './inline';

const NOTE_WORDS =
  /\b(?:format|template|schema|examples?|sample|usage|purpose|about|instructions|how to (?:use|add|write|record|update|maintain)|how (?:this|it) works|when to (?:add|update)|contents|toc|index|legend|vorlage|beispiel|anleitung|zweck|verwendung|inhalt|inhaltsverzeichnis|eintragsformat|modèle|gabarit|exemple|objectif|utilisation|mode demploi|sommaire|comment (?:utiliser|ajouter)|propos|genutzt|verwendet|benutzt|nutzung)\b|について|運用(?:ルール|方法)|关于|關於|格式|模板|範本|示例|范例|範例|说明|說明|使用方法|如何使用|用法|目录|目錄|目的|テンプレート|フォーマット|書式|形式|使い方|書き方|記入例|目次|템플릿|형식|양식|포맷|예시|사용 ?(?:방)?법|작성 ?(?:방법|법|규칙)|목차|목적/g;
const NOTE_FILLERS =
  /\b(?:an?|the|this|of|for|each|new|future|entry|entries|lessons?|file|log|table|minimal|suggested|copy|me|für|neue[nr]?|eintrag|einträge|de[rs]?|pour|les?|une?|dune|nouvelles?|entrées?|leçons?|ce|fichier|so|wie|hinweise|zur|wird|dieser?|datei)\b|このファイル|本文[件档]|이 (?:파일|문서)|à|记录|記錄|記録|条目|條目|使用|新增|新|记入|記入|記載|エントリー?|の|기록|항목|작성|새|교훈| /g;

/** A heading over a template or a note about the file. "Format the card first" is none: every word must fit. */
export function isNoteHeading(text: string): boolean {
  const [label = '', rest = ''] = text.replace(/[(（][^()（）]*[)）]\s*$/, '').split(/[:：](.*)/);
  const key = labelKey(label);
  const others = key.replace(NOTE_WORDS, '');
  const isNote = others !== key && others.replace(NOTE_FILLERS, '') === '';
  return isNote && (rest.trim() === '' || /[|[<]|yyyy/i.test(rest) || isExample(label));
}

export function isExample(text: string): boolean {
  return /^(?:example|sample|beispiel|exemple|示例|范例|範例|記入例|예시)/.test(labelKey(text));
}

/** A line such as "Write each entry like this:", whose list holds no entries. */
export function introducesNote(text: string): boolean {
  return (
    /[:：]$/.test(plainText(text)) &&
    /\b(?:format|template|each (?:entry|lesson)|entries|this file|review (?:at|when)|usage|vorlage|jeder eintrag|modèle|chaque entrée)\b|格式|模板|每条|書式|形式|형식|양식/.test(
      fold(text),
    )
  );
}

const BLANK_TO_FILL =
  /^(?:\W{0,3}(?:date\W{1,4})?(?:yyyy|aaaa|jjjj|tt\.mm)\W|[[<{(](?:date|datum|title|titel|titre|日期|日付|날짜)[\]>}):])/;
const NOTHING_YET =
  /^(?:(?:none|nothing|empty|no (?:lessons?|entries|corrections|mistakes)(?: learned)?)(?: (?:recorded|logged|captured|added|here))?(?: (?:yet|so far).*)?|tbd|todo|pending|n a|(?:add|append) (?:new )?(?:lessons|entries)\b.*|(?:lessons|entries) will\b.*|to be (?:filled|added|populated).*|noch (?:keine|nichts)(?: \S+){0,2}|(?:aucune?|rien)(?: \S+){0,2} pour l.*|aucune?|(?:暂无|暫無|尚无|尚無).{0,6}|待补充|无|なし|まだ.{0,8}(?:ありません|なし|ない)|없음|아직.{0,12}없.{0,4})$/;

/** Text that stands where an entry will be: `YYYY-MM-DD`, `[title]`, "None yet", or no words at all. */
export function isPlaceholder(text: string): boolean {
  const plain = fold(plainText(text.slice(0, 300)));
  const key = labelKey(plain);
  return (
    key === '' ||
    BLANK_TO_FILL.test(plain) ||
    /^(?:\[[^[\]]*\]|<[^<>]*>|\{[^{}]*\})$/.test(plain) ||
    NOTHING_YET.test(key)
  );
}

import type { VNode } from 'preact';
import type { Draft } from '../../src/core/handoff/briefs/draft';
import { measure } from '../../src/core/handoff/briefs/size';
import { TEMPLATES, type SectionTemplate } from '../../src/core/handoff/briefs/templates';
import type { Outcome, Review } from '../../src/protocol/composer';
import { Icon } from '../shared/icon';
import { listOf, localized, t } from '../shared/locale';

interface Props {
  draft: Draft;
  text: string;
  missing: readonly SectionTemplate[];
  wasRefused: boolean;
  outcome: Outcome | undefined;
  review: Review;
}

function progress({ missing, wasRefused, outcome }: Props): { tone: 'open' | Outcome['tone']; text: string } {
  if (missing.length === 0) return outcome ?? { tone: 'done', text: t('Ready to hand off') };
  const names = listOf(missing.map(({ heading }) => localized(heading)));
  if (outcome?.tone === 'error') return outcome;
  if (outcome) return { tone: 'open', text: `${outcome.text} · ${t('Still to fill in: {0}', names)}` };
  return wasRefused
    ? { tone: 'error', text: t('Not finished. Fill in: {0}', names) }
    : { tone: 'open', text: t('Still to fill in: {0}', names) };
}

export function Status(props: Props): VNode {
  const { tone, text } = progress(props);
  const { lines, tokens } = measure(props.text);
  const { maxLines } = TEMPLATES[props.draft.kind];
  const isTooLong = maxLines !== undefined && lines > maxLines;
  return (
    <div class="status">
      <p role="status" data-tone={tone}>
        <Icon name={tone} />
        {text}
      </p>
      <ul class="measures">
        {props.review.secrets.length > 0 && (
          <li>
            <Icon name="warning" />
            {t('Likely secrets: {0}', props.review.secrets.length)}
          </li>
        )}
        <li>
          {isTooLong && <Icon name="warning" />}
          {maxLines === undefined ? t('Lines: {0}', lines) : t('{0} / {1} lines', lines, maxLines)}
        </li>
        <li>{t('about {0} tokens', tokens)}</li>
      </ul>
    </div>
  );
}

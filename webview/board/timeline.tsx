import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Span } from '../../src/core/board/shapes';
import type { CardView, PageState } from '../../src/protocol/board';
import { Icon } from '../shared/icon';
import { t } from '../shared/locale';
import { Events } from './events';
import { host } from './host';
import { Lanes } from './lanes';
import { kindName, KINDS, Shape } from './marks';
import { Failure, Loading, Notice } from './parts';
import { focusStop } from './roving';
import { useLatest, type Change } from './state';

const COLUMN_PIXELS = 26;
/** What the lanes' names and the margins take. */
const OTHER_PIXELS = 170;
const [LANES_AT_ONCE, EVENTS_AT_ONCE] = [12, 40];

interface TimelineProps {
  card: CardView;
  state: PageState;
  change: Change;
}

export function Timeline({ card, state, change }: TimelineProps): VNode {
  const { root, group } = card;
  const { span, cell, isFolded } = state;
  const [plot, body] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [columns, setColumns] = useState(0);
  const [lanes, setLanes] = useState(LANES_AT_ONCE);
  const [events, setEvents] = useState(EVENTS_AT_ONCE);
  const latest = useLatest('timeline', 'timelineFailed');
  const isWanted = !isFolded && group !== 'gone';
  const answer = isWanted && latest?.root === root ? latest : undefined;
  const timeline = answer?.type === 'timeline' ? answer.timeline : undefined;

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const width = entry?.borderBoxSize[0]?.inlineSize ?? 0;
      if (width > 0) setColumns(Math.max(6, Math.floor((width - OTHER_PIXELS) / COLUMN_PIXELS)));
    });
    if (plot.current) observer.observe(plot.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const query = { root, span, cell, columns, lanes, events };
    host.postMessage({ type: 'follow', timeline: isWanted && columns > 0 ? query : null });
  }, [isWanted, span, cell?.lane, cell?.time, columns, lanes, events]);

  const pick = (picked: PageState['cell']): void => {
    setEvents(EVENTS_AT_ONCE);
    change({ cell: picked });
  };
  const spans: Record<Span, string> = { day: t('Day'), week: t('Week'), month: t('Month'), all: t('All') };
  const hasEvents = timeline !== undefined && timeline.total > 0;
  return (
    <section class="timeline" data-folded={isFolded} aria-label={t('Timeline')}>
      <div class="timeline-head">
        <h2>
          <button
            type="button"
            class="fold"
            aria-expanded={!isFolded}
            onClick={() => change({ isFolded: !isFolded })}
          >
            <Icon name="chevron" />
            {t('Timeline')} <span class="note">{card.project}</span>
          </button>
        </h2>
        {hasEvents && (
          <>
            <ul class="legend" aria-hidden="true">
              {KINDS.map((kind) => (
                <li key={kind}>
                  <Shape kind={kind} /> {kindName(kind)}
                </li>
              ))}
            </ul>
            <div class="tabs" role="radiogroup" aria-label={t('How far back')}>
              {Object.entries(spans).map(([each, label]) => (
                <label key={each}>
                  <input
                    type="radio"
                    name="span"
                    checked={each === (span ?? timeline.span)}
                    onChange={() => change({ span: each as Span, cell: undefined })}
                  />
                  {label}
                </label>
              ))}
            </div>
          </>
        )}
      </div>
      <div ref={body} class="timeline-body" hidden={isFolded}>
        <div ref={plot} class="plot">
          {group === 'gone' && <Notice title={t('Its folder is gone')} />}
          {isWanted && !answer && <Loading text={t('Reading the archive…')} />}
          {answer?.type === 'timelineFailed' && <Failure text={answer.text} />}
          {timeline?.problems.map((text) => (
            <Failure key={text} text={text} />
          ))}
          {timeline?.total === 0 && (
            <Notice title={t('No history yet')}>
              <p>{t('Closed tasks, decisions and merges will appear here.')}</p>
            </Notice>
          )}
          {hasEvents && (
            <Lanes
              root={root}
              timeline={timeline}
              cell={cell}
              pick={pick}
              enterList={() => focusStop(body.current?.querySelector('.events') ?? null)}
            />
          )}
          {hasEvents && timeline.moreLanes > 0 && (
            <button type="button" class="quiet" onClick={() => setLanes(lanes + LANES_AT_ONCE)}>
              {t('More Tracks ({0})', timeline.moreLanes)}
            </button>
          )}
          {timeline !== undefined && timeline.undated > 0 && (
            <p class="note">{t('Not shown, for lack of a date: {0}', timeline.undated)}</p>
          )}
        </div>
        {hasEvents && (
          <Events
            root={root}
            timeline={timeline}
            showAll={() => pick(undefined)}
            showMore={() => setEvents(events + EVENTS_AT_ONCE)}
          />
        )}
      </div>
    </section>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TimelineView } from '../../src/protocol/board';
import { Icon } from '../shared/icon';
import { dateFormat, t } from '../shared/locale';
import { host } from './host';
import { colourOf, kindName, Shape, titleOf } from './marks';
import { moveByKey, useKeptFocus } from './roving';

interface EventsProps {
  root: string;
  timeline: TimelineView;
  showAll: () => void;
  showMore: () => void;
}

/** The events of the chosen mark, or else the latest of all lanes. */
export function Events({ root, timeline, showAll, showMore }: EventsProps): VNode {
  const { events, moreEvents, cell, lanes } = timeline;
  const [visited, setVisited] = useState<string>();
  const stop = events.find(({ id }) => id === visited) ?? events[0];
  const thisYear = dateFormat({
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });
  const otherYear = dateFormat({ dateStyle: 'medium' });
  const when = (time: number): string =>
    (new Date(time).getFullYear() === new Date().getFullYear() ? thisYear : otherYear).format(time);
  return (
    <div ref={useKeptFocus()} class="events">
      <div class="events-head">
        <h3>
          {cell ? t('At this mark') : t('Latest')} <span class="count">{events.length + moreEvents}</span>
        </h3>
        {cell && (
          <button type="button" class="quiet" onClick={showAll}>
            {t('Show Latest')}
          </button>
        )}
      </div>
      {events.length === 0 && <p class="note">{t('Nothing happened in this time.')}</p>}
      <div role="grid" aria-label={t('Events')} onKeyDown={(event) => moveByKey(event, 'rows')}>
        {events.map((event) => {
          const { id, kind, lane, laneName, time } = event;
          const title = titleOf(event);
          const facts = [kind === 'close' ? event.anchor : laneName, when(time)].filter(Boolean).join(' · ');
          return (
            <div key={id} class="event" role="row" onFocusIn={() => setVisited(id)}>
              <div role="gridcell" class={colourOf(lanes.findIndex((each) => each.id === lane))}>
                <button
                  type="button"
                  class="open"
                  data-stop
                  tabIndex={event === stop ? 0 : -1}
                  title={title}
                  aria-label={`${kindName(kind)}: ${event.title} · ${facts}`}
                  onClick={() => host.postMessage({ type: 'openEvent', root, event })}
                >
                  <Shape kind={kind} />
                  <span class="title">{title}</span>
                  <span class="note">{facts}</span>
                </button>
              </div>
              {kind === 'close' && (
                <div role="gridcell">
                  <button
                    type="button"
                    class="quiet tool"
                    data-stop
                    tabIndex={-1}
                    title={t('What Changed in {0}', event.anchor)}
                    aria-label={t('What Changed in {0}', event.anchor)}
                    onClick={() => host.postMessage({ type: 'openChanges', root, event })}
                  >
                    <Icon name="changes" />
                  </button>
                </div>
              )}
            </div>
          );
        })}
      </div>
      {moreEvents > 0 && (
        <button type="button" class="quiet" onClick={showMore}>
          {t('Show Earlier ({0})', moreEvents)}
        </button>
      )}
    </div>
  );
}

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fold } from '../../src/core/base/text';
import type { CardView } from '../../src/protocol/board';
import { t } from '../shared/locale';
import { Cards } from './cards';
import { host } from './host';
import { Failure, Loading, Notice, refresh, Tool } from './parts';
import { useFocusOnArrival } from './roving';
import { useLatest, usePageState, useSavedScroll } from './state';
import { Timeline } from './timeline';

function matching(cards: CardView[], filter: string): CardView[] {
  const words = fold(filter).split(' ').filter(Boolean);
  if (words.length === 0) return cards;
  return cards.filter(({ project, track, nextAction, facts }) => {
    const text = fold(
      [project, track, nextAction, ...facts.map((fact) => `${fact.label} ${fact.text}`)].join(' '),
    );
    return words.every((word) => text.includes(word));
  });
}

export function Board(): VNode {
  const [state, change] = usePageState();
  const loaded = useLatest('cards');
  const latest = useLatest('cards', 'cardsFailed');
  const main = useRef<HTMLElement>(null);
  const all = loaded?.cards ?? [];
  const shown = matching(all, state.filter);
  // A track that has ended leaves its project chosen.
  const chosen =
    shown.find(({ key }) => key === state.key) ??
    shown.find(({ root }) => state.key?.startsWith(`${root}\n`)) ??
    shown.find(({ isHere }) => isHere) ??
    shown[0];

  const choose = ({ key, root }: CardView): void => {
    const isSameProject = `${state.key ?? ''}\n`.startsWith(`${root}\n`);
    if (key !== state.key) change({ key, ...(!isSameProject && { cell: undefined }) });
  };
  // The first choice is kept too, or the timeline would follow whichever card comes first.
  useLayoutEffect(() => chosen && choose(chosen), [chosen?.key]);

  useSavedScroll(main, loaded !== undefined);
  useFocusOnArrival(main, loaded !== undefined);

  const projects = new Set(all.map(({ root }) => root)).size;
  return (
    <div class="board">
      <header>
        <h1>{t('Board')}</h1>
        <p class="note">{projects > 0 && (projects === 1 ? t('1 project') : t('{0} projects', projects))}</p>
        {all.length > 0 && (
          <input
            type="text"
            aria-label={t('Filter the cards')}
            placeholder={t('Filter')}
            value={state.filter}
            onInput={({ currentTarget }) => change({ filter: currentTarget.value })}
          />
        )}
        <Tool icon="refresh" label={t('Refresh')} onClick={refresh} />
      </header>
      <main ref={main}>
        {!latest && <Loading text={t('Reading your projects…')} />}
        {latest?.type === 'cardsFailed' && <Failure text={latest.text} />}
        {loaded?.isTrusted === false && (
          <p class="note">
            {t('This workspace is not trusted, so git is not run, and only file times tell what is stale.')}
          </p>
        )}
        {loaded && all.length === 0 && <Welcome isTrusted={loaded.isTrusted} />}
        {all.length > 0 && shown.length === 0 && <Notice title={t('No card matches the filter')} />}
        {chosen && <Cards cards={shown} chosen={chosen.key} choose={choose} />}
      </main>
      {chosen && <Timeline key={chosen.root} card={chosen} state={state} change={change} />}
    </div>
  );
}

function Welcome({ isTrusted }: { isTrusted: boolean }): VNode {
  return (
    <Notice title={t('No projects yet')}>
      <p>{t('A project appears here once it has a handoff, and you open it or an agent works in it.')}</p>
      <button
        type="button"
        class="primary"
        disabled={!isTrusted}
        onClick={() => host.postMessage({ type: 'setUp' })}
      >
        {t('Set Up an Agent…')}
      </button>
    </Notice>
  );
}

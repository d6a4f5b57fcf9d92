import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { groupBy } from '../../src/core/base/collections';
import type { Group } from '../../src/core/board/shapes';
import type { CardView, Fact } from '../../src/protocol/board';
import { Icon } from '../shared/icon';
import { t } from '../shared/locale';
import { host } from './host';
import { Tool } from './parts';
import { moveByKey, onEnter, useKeptFocus } from './roving';

interface CardsProps {
  cards: CardView[];
  chosen: string;
  choose: (card: CardView) => void;
}

const headingOf = (group: Group): string =>
  ({ needs: t('Needs you'), working: t('At work'), quiet: t('Quiet'), gone: t('Gone') })[group];

const openFile = (path: string): void => host.postMessage({ type: 'openFile', path });

export function Cards({ cards, chosen, choose }: CardsProps): VNode {
  const groups = [...groupBy(cards, ({ group }) => group)].map(([group, members]) => (
    <div key={group} role="rowgroup" class="group" style={{ '--count': members.length }}>
      <div role="row" class="group-name">
        <div role="columnheader">
          <h2>
            {headingOf(group)} <span class="count">{members.length}</span>
          </h2>
        </div>
      </div>
      {members.map((card) => (
        <Card key={card.key} card={card} isChosen={card.key === chosen} choose={choose} />
      ))}
    </div>
  ));
  return (
    <div
      ref={useKeptFocus()}
      class="cards"
      role="grid"
      aria-label={t('Tracks')}
      onKeyDown={(event) => moveByKey(event, 'cards')}
    >
      {groups}
    </div>
  );
}

function Card({
  card,
  isChosen,
  choose,
}: { card: CardView; isChosen: boolean } & Pick<CardsProps, 'choose'>): VNode {
  const { project, track, root, checkout, path, group, isPrivate, isHere, nextAction, facts, footnote } =
    card;
  const body = useId();
  const tabIndex = isChosen ? 0 : -1;
  const open = (): void => (path ? openFile(path) : undefined);
  const name = [project, track, headingOf(group), isPrivate && t('Private ledger')]
    .filter(Boolean)
    .join(', ');
  return (
    <div role="row">
      <div
        class={`card ${group}`}
        role="gridcell"
        data-stop
        tabIndex={tabIndex}
        aria-selected={isChosen}
        aria-label={name}
        aria-describedby={body}
        onFocusIn={() => choose(card)}
        onDblClick={({ target }) => (target as Element).closest('button') ?? open()}
        onKeyDown={onEnter(open)}
      >
        <div class="card-head" title={[checkout ?? root, track].filter(Boolean).join('\n')}>
          <h3>{project}</h3>
          {track && (
            <span class="track">
              <Icon name="branch" />
              <span>{track}</span>
            </span>
          )}
          {isPrivate && (
            <span class="private" title={t('Private ledger')}>
              <Icon name="private" />
            </span>
          )}
        </div>
        <div id={body} class="card-body">
          <p class={nextAction ? 'next' : 'next note'} title={nextAction ?? undefined}>
            {group === 'gone' ? t('{0} is no longer there.', root) : (nextAction ?? t('No next action yet'))}
          </p>
          {facts.map((fact, at) => (
            <FactLine key={at} fact={fact} tabIndex={tabIndex} />
          ))}
        </div>
        <div class="card-foot">
          <span class="note">{[footnote, isHere && t('this window')].filter(Boolean).join(' · ')}</span>
          {path && <Tool icon="file" label={t('Open the Handoff')} tabIndex={tabIndex} onClick={open} />}
          {checkout && !isHere && (
            <Tool
              icon="window"
              label={t('Open Its Window')}
              tabIndex={tabIndex}
              onClick={() => host.postMessage({ type: 'openWindow', folder: checkout })}
            />
          )}
          {group === 'gone' && (
            <button
              type="button"
              class="quiet"
              tabIndex={tabIndex}
              onClick={() => host.postMessage({ type: 'forget', root })}
            >
              {t('Forget')}
            </button>
          )}
        </div>
      </div>
    </div>
  );
}

function FactLine({ fact, tabIndex }: { fact: Fact; tabIndex: number }): VNode {
  const { kind, label, text, path, isPressing } = fact;
  return (
    <p class={`fact fact-${kind}`} data-pressing={isPressing} title={text}>
      <Icon name={kind === 'problem' ? 'warning' : kind} />
      <span>
        {path ? (
          <button type="button" class="link" tabIndex={tabIndex} onClick={() => openFile(path)}>
            {label}
          </button>
        ) : (
          <b>{label}</b>
        )}{' '}
        {text}
      </span>
    </p>
  );
}

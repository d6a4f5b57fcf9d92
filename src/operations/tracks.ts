import { plural } from '../core/base/text';
import { finishTrack } from '../core/flows/finish-track';
import { describeTrack, listTracks, openLines } from '../core/flows/track-list';
import { flag, input, words } from './fields';
import { findingLines } from './finding-lines';
import { operation } from './operation';

const list = operation({
  name: 'tracks',
  summary: 'List open tracks.',
  input: input({ all: flag('Add the finished and dropped ones') }),
  effect: 'read',
  mcp: { tool: 'tracks', action: 'list', fields: [] },
  run: (context, { all }) => ({
    tracks: listTracks(context, all),
    enabled: context.config.tracks,
    isOnDefault: context.place === undefined,
    defaultBranch: context.tracks?.defaultBranch ?? null,
    problems: context.tracks?.problems ?? [],
  }),
  render({ tracks, enabled, problems }, { all }, voice) {
    const none = enabled
      ? `There is no ${all ? '' : 'open '}track.`
      : 'This project has no tracks. `handoff init --tracks` gives each branch its own.';
    const lines = tracks.flatMap((track) => [
      `${track.current ? '*' : '-'} ${describeTrack(track, new Date())}`,
      ...openLines(track),
    ]);
    return [...(lines.length > 0 ? lines : [none]), ...findingLines(problems, voice)].join('\n');
  },
});

const finish = operation({
  name: 'tracks finish',
  summary: 'End a merged track.',
  input: input({ name: words('The track'), move: flag('Move its open items here') }),
  effect: 'write',
  cli: { positional: ['name'] },
  mcp: { tool: 'tracks', action: 'finish' },
  run: (context, { name, move }) => finishTrack(context, name, move),
  render({ name, items, moved }, { move }) {
    const [what, listed] = move ? ['Moved to the default branch', moved] : ['No longer open', items];
    const lines = listed.map((text) => `\n- ${text}`).join('');
    return `The track ${name} has ended.${lines && ` ${what}, ${plural(listed.length, 'item')}:${lines}`}`;
  },
});

export const tracksOperations = [list, finish] as const;

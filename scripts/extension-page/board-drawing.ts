// Stands in for the Board's picture, since the extension page shows no image that is not on the web.
// It does keep tables, and spans in the colours of the reader's theme.

const coloured = (colour: string) => (text: string) =>
  `<span style="color:var(--vscode-${colour});">${text}</span>`;
const faint = coloured('descriptionForeground');
const warning = coloured('editorWarning-foreground');
const [blue, green, purple] = ['blue', 'green', 'purple'].map((name) => coloured(`charts-${name}`));

const card = (project: string, track: string, nextAction: string, fact: string) =>
  `<td><b>${project}</b> <code>${track}</code><br>${nextAction}<br>${fact}</td>`;

const CARDS = [
  card('tide-table', 'print', 'Add a print layout', warning('<b>Blocked</b> A4 or Letter?')),
  card('shop', 'main', 'Test the cart', warning('<b>Stale</b> 3 commits since')),
  card('tide-table', 'gaps', 'Show gaps as gaps', green('● Claude Code')),
];

const TIMELINE = [
  faint('       Mon     Tue     Wed     Thu     Fri'),
  `main   ${blue('●───●───◆───────●───────■───●───────')}`,
  `cache  ${faint('      ╰───●───◆───●───●─╯')}`,
  `print  ${purple('                  ╰───●─────◆───●───')}`,
  `gaps   ${green('                          ╰───●───●─')}`,
  faint('       ● closed task  ◆ decision  ■ merge'),
];

export const BOARD_DRAWING = [
  '<figure>',
  '<table>',
  `<tr><th colspan="2" align="left">Needs you</th><th align="left">At work</th></tr>`,
  `<tr>${CARDS.join('')}</tr>`,
  '</table>',
  `<pre>${TIMELINE.join('\n')}</pre>`,
  `<figcaption>${faint('A sketch of the Board: a card for each open branch, above the timeline of a project.')}</figcaption>`,
  '</figure>',
].join('\n');

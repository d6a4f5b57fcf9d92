/** Stands in for the Board's picture: the extension page shows no image that is not on the web, and no colour. */
export const BOARD_DRAWING = `<figure>
<table>
<tr><th colspan="2" align="left">Needs you</th><th align="left">At work</th></tr>
<tr>
<td><b>tide-table</b> <code>print</code><br>Add a print layout<br><mark>Blocked</mark> A4 or Letter?</td>
<td><b>shop</b> <code>main</code><br>Test the cart on a phone<br><mark>Stale</mark> 3 commits since</td>
<td><b>tide-table</b> <code>gaps</code><br>Show gaps in the feed<br>● Claude Code</td>
</tr>
</table>
<pre>       Mon       Tue       Wed       Thu       Fri
main   ●───●──┬──◆─────────●───┬──┬──┬───●──────────●──
cache         ╰──●───◆───●───○─╯  │  │
print                             │  ╰───●────◆───●────
gaps                              ╰────●────●────────●─
       ● closed task   ◆ decision   ○ merge</pre>
<figcaption><i>A sketch of the Board: a card for each open branch, above a project's timeline.</i></figcaption>
</figure>`;

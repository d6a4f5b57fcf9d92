import { editor } from '../support/editor/browser';

describe("the briefing's preview", () => {
  it('shows what a session start costs, and its parts on a click', async () => {
    await editor.freshProject({
      'HANDOFF.md': '# Tides\n\nnext_action: Parse the file\n',
      'CLAUDE.md': '潮'.repeat(500),
      'MEMORY.md': '- Metres\n',
    });
    await editor.command('Handoff: Preview Briefing');
    const lens = editor.page.getByText(/A session start costs about [\d,]+ tokens.*Instruction files: 500/);
    await editor.page.getByText(/handoff\swhy\sPATH/).waitFor();
    await editor.clickUntil(editor.quickInput.getByText('CLAUDE.md'), () => lens.click());
    await editor.page.keyboard.press('Escape');
  });
});

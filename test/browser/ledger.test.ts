import { editor } from '../support/editor/browser';

describe('the ledger, by clicks', () => {
  it('welcomes a project without a handoff', async () => {
    await editor.freshProject();
    await (await editor.showViews('Current')).getByText('Start a Ledger').waitFor();
  });
});

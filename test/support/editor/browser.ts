// The editor that all of test/browser shares. Mocha loads this file as a root hook plugin.
import { Workbench } from './workbench';

export { eventually, until } from './shared';

export let editor: Workbench;

export const mochaHooks = {
  async beforeAll(this: Mocha.Context) {
    this.timeout(240_000);
    editor = await Workbench.open();
  },
  async afterEach(this: Mocha.Context) {
    if (this.currentTest.state === 'failed') await editor.reportFailure(this.currentTest.title);
  },
  async afterAll() {
    await editor?.close();
  },
};

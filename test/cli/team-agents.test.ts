import assert from 'node:assert/strict';
import { refusal, SESSION } from '../support/hooks';
import { connect } from '../support/mcp';
import { teamProject } from '../support/team';

describe('a team through MCP and the hook', () => {
  it("claims for the server's session, guards the files, and offers no way to run the gate or force a release", async () => {
    const box = teamProject();
    await box.call('team claim', { task: 'Docs', as: 'bob' });
    const server = await connect(box, { env: { CLAUDE_CODE_SESSION_ID: SESSION } });
    try {
      const team = (action: string, fields = {}) => server.call('team', { action, ...fields });
      const edit = (payload = {}) => refusal(box, 'Edit', { file_path: box.path('src/schema.ts') }, payload);
      assert.match(
        (await team('claim', { task: 'Schema', as: 'alice' })).text,
        /^alice owns "Schema".*\nNo hook enforces claims/,
      );
      assert.equal(await edit({ agent_id: 'first' }), undefined);
      assert.match(await edit({ agent_id: 'second' }), /owned by alice/);
      assert.match(await edit({ session_id: 'stranger' }), /owned by alice/);

      assert.match((await team('gate')).text, /action must be one of/);
      assert.match((await team('release', { task: 'Docs', force: true })).text, /does not take force/);
      assert.match((await team('release', { task: 'Docs' })).text, /claimed by bob/);
      await team('done', { task: 'Schema' });
      assert.match((await team('status')).text, /Schema: done by alice\n {2}Docs: claimed by bob/);
      assert.equal(await edit({ session_id: 'stranger' }), undefined);

      const decision = { action: 'log', topic: 'Database', why: 'because' };
      await server.call('decisions', { ...decision, choice: 'Postgres' });
      assert.match(
        (await server.call('decisions', { ...decision, choice: 'SQLite' })).text,
        /settled as "Postgres"/,
      );
      const answers = { files: 1, concerns: 'related', handover: 'chain', review: 'self', gate: 'none' };
      assert.match((await server.call('route', answers)).text, /^A: one session/);
    } finally {
      await server.close();
    }
  });

  it('wants a name from a caller that has no session', () => {
    assert.equal(teamProject().cli(['team', 'claim', 'Schema']).status, 2);
  });
});

import type { HookScript } from '../../../core/clients/hook-events';

/** The plugin sets it: OpenCode itself does not tell a command its session. */
export const SESSION_VARIABLE = 'OPENCODE_SESSION_ID';

/** OpenCode has plugins in place of hooks. This one gets committed, so it only passes events on and decides nothing. */
export const plugin: HookScript['script'] = (linesFor, timeoutSeconds) =>
  `
// Passes OpenCode's events to Session Handoff. It does nothing where that is not installed.
import { exec, execSync } from 'node:child_process';

const LINE = ${JSON.stringify(linesFor('EVENT').anyShell)};

export const SessionHandoff = async ({ directory, client }) => {
  const [parents, briefings, notices] = [new Map(), new Map(), new Map()];
  const sessionOf = (id) => (parents.has(id) ? sessionOf(parents.get(id)) : id);
  const line = (event) => LINE.replaceAll('EVENT', event);
  const options = { cwd: directory, timeout: ${timeoutSeconds * 1000}, windowsHide: true };
  const input = (id, fields) =>
    JSON.stringify({ session_id: sessionOf(id), agent_id: parents.has(id) ? id : undefined, cwd: directory, ...fields });

  // A hook that fails must not stop the session.
  const ask = (event, id, fields) =>
    new Promise((done) => {
      const { stdin } = exec(line(event), options, (_, output) => done(output));
      stdin.on('error', () => {}).end(input(id, fields));
    })
      .then(JSON.parse)
      .then((reply) => {
        if (reply.warning) client.tui.showToast({ body: { message: reply.warning, variant: 'warning' } }).catch(() => {});
        return reply;
      })
      .catch(() => ({}));
  const brief = (id, source) => briefings.set(id, ask('start', id, { source })).get(id);

  return {
    'chat.message': async ({ sessionID }, { message, parts }) => {
      if (parents.has(sessionID)) return;
      await (briefings.get(sessionID) ?? brief(sessionID, 'startup'));
      const { context } = await ask('prompt', sessionID);
      const id = \`\${parts.at(-1)?.id ?? 'prt_'}handoff\`;
      if (context) parts.push({ id, sessionID, messageID: message.id, type: 'text', text: context, synthetic: true });
    },
    // The system prompt is made anew for each request.
    'experimental.chat.system.transform': async ({ sessionID }, { system }) => {
      const { context } = (await briefings.get(sessionID)) ?? {};
      if (context) system.push(context);
    },
    'tool.execute.before': async ({ tool, sessionID, callID }, { args }) => {
      const { refusal, context } = await ask('tool', sessionID, { tool_name: tool, tool_input: args });
      if (refusal) throw new Error(refusal);
      if (context) notices.set(callID, context);
    },
    'tool.execute.after': async ({ callID }, result) => {
      const text = notices.get(callID);
      if (!notices.delete(callID)) return;
      if (Array.isArray(result.content)) result.content.push({ type: 'text', text });
      else result.output += \`\\n\\n\${text}\`;
    },
    'shell.env': async ({ sessionID }, { env }) => {
      if (sessionID) env.${SESSION_VARIABLE} = sessionOf(sessionID);
    },
    'experimental.session.compacting': async ({ sessionID }) => {
      if (parents.has(sessionID)) return;
      await ask('compact', sessionID);
      await brief(sessionID, 'compact');
    },
    event: async ({ event: { type, properties } }) => {
      if (properties?.info?.parentID && type.startsWith('session.')) parents.set(properties.info.id, properties.info.parentID);
      if (type !== 'session.idle' || parents.has(properties.sessionID)) return;
      try {
        // A one-shot run does not wait for its plugins before it ends.
        execSync(line('stop'), { ...options, input: input(properties.sessionID), stdio: 'pipe' });
      } catch {
        // As above.
      }
    },
  };
};
`.trimStart();

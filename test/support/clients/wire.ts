// One model reply in each maker's streaming format.
export interface Reply {
  id: string;
  inputTokens: number;
  /** A tool call; without one the reply is `text`. */
  call?: { tool: string; input: object | string };
  text: string;
}

const stream = (events: { type: string; [field: string]: unknown }[]) =>
  events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');

export function anthropicStream({ id, inputTokens, call, text }: Reply, model: string) {
  const usage = { input_tokens: inputTokens, output_tokens: 5 };
  const [block, delta] = call
    ? [
        { type: 'tool_use', id: `toolu_${id}`, name: call.tool, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text },
      ];
  const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage };
  return stream([
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ]);
}

/** Codex keeps an MCP tool's server apart from its name: `mcp__server__tool` is split at the last `__`. */
export function openAiStream({ id, inputTokens, call, text }: Reply) {
  const [, namespace, name = call?.tool] = /^(mcp__.+)__(.+)$/.exec(call?.tool ?? '') ?? [];
  const item = call
    ? { type: 'function_call', call_id: id, namespace, name, arguments: JSON.stringify(call.input) }
    : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] };
  const usage = { input_tokens: inputTokens, output_tokens: 5, total_tokens: inputTokens + 5 };
  return stream([
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id, usage } },
  ]);
}

/** OpenAI's older format, which most other makers accept. A text for `input` makes the call a free-form one. */
export function chatCompletion({ id, inputTokens, call, text }: Reply, isStreamed: boolean) {
  const body =
    typeof call?.input === 'string'
      ? { type: 'custom', custom: { name: call.tool, input: call.input } }
      : { type: 'function', function: { name: call?.tool, arguments: JSON.stringify(call?.input) } };
  const message = {
    role: 'assistant',
    ...(call ? { tool_calls: [{ index: 0, id: `call_${id}`, ...body }] } : { content: text }),
  };
  const finish = { index: 0, finish_reason: call ? 'tool_calls' : 'stop' };
  const usage = { prompt_tokens: inputTokens, completion_tokens: 5, total_tokens: inputTokens + 5 };
  const answer = (object: string, fields: object) =>
    JSON.stringify({ id, object, created: 0, model: 'mock', ...fields });
  if (!isStreamed) return answer('chat.completion', { choices: [{ ...finish, message }], usage });
  const chunks = [
    { choices: [{ index: 0, delta: message }] },
    { choices: [{ ...finish, delta: {} }], usage },
  ];
  return [...chunks.map((chunk) => answer('chat.completion.chunk', chunk)), '[DONE]']
    .map((data) => `data: ${data}\n\n`)
    .join('');
}

export function geminiJson({ call, text }: Reply) {
  const part = call ? { functionCall: { name: call.tool, args: call.input } } : { text };
  return JSON.stringify({
    candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
  });
}

// A model on the loopback interface. It records what clients send, and calls the tools that a test scripts.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { anthropicStream, chatCompletion, geminiJson, openAiStream } from './wire';

export interface ModelRequest {
  /** Every string of the request, one after another: what the model could read. */
  text: string;
  /** False for side requests, such as making up a title. */
  hasTools: boolean;
}

function stringsOf(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(stringsOf) : [];
}

/** Polls until `probe` returns something truthy, and returns that. */
export async function eventually(what: string, probe, timeoutMs = 60_000) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const result = await probe();
    if (result) return result;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await new Promise((wake) => setTimeout(wake, 50));
  }
}

export class MockModel {
  requests: ModelRequest[] = [];
  url = '';
  /** The size that replies claim for the context. */
  inputTokens = 1000;
  text = 'The mock model has answered.';
  private script = [];
  private hasAnswered = false;
  private server = createServer((request, response) => void this.answer(request, response));

  static async start() {
    const model = new MockModel();
    await once(model.server.listen(0, '127.0.0.1'), 'listening');
    model.url = `http://127.0.0.1:${model.server.address().port}`;
    return model;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  /**
   * Answers the next request that contains `cue` with this tool call, once. Calls with one cue follow each other
   * within a turn. `input` may be a function of the request's text.
   */
  callTool(cue: string, tool: string, input: object | string | ((text: string) => object)) {
    this.script.push({ cue, tool, input });
  }

  /** The latest request of a conversation that contains `cue`. */
  lastWith(cue: string) {
    return this.requests.findLast(({ text, hasTools }) => hasTools && text.includes(cue));
  }

  waitFor(cue: string): Promise<ModelRequest> {
    return eventually(`a model request with "${cue}"`, () => this.lastWith(cue));
  }

  /** Until a turn's last reply. The screen cannot tell: it shows a title early, and an answer in pieces. */
  waitForAnswer() {
    return eventually("the model's answer", () => this.hasAnswered);
  }

  private async answer(request, response) {
    const body = await json(request).catch(() => ({}));
    const send = (type: string, content: string) =>
      response.writeHead(200, { 'content-type': type }).end(content);
    const route = request.url;
    if (route.includes(':generateContent')) send('application/json', geminiJson(this.reply(body)));
    else if (route.includes(':streamGenerateContent'))
      send('text/event-stream', `data: ${geminiJson(this.reply(body))}\n\n`);
    else if (route.includes('/chat/completions'))
      send(
        body.stream ? 'text/event-stream' : 'application/json',
        chatCompletion(this.reply(body), body.stream),
      );
    else if (!body.stream) response.writeHead(404).end('{}');
    else if (route.includes('/responses')) send('text/event-stream', openAiStream(this.reply(body)));
    else send('text/event-stream', anthropicStream(this.reply(body), body.model));
  }

  private reply(body) {
    const request = { text: stringsOf(body).join('\n'), hasTools: body.tools?.length > 0 };
    this.requests.push(request);
    const due = request.hasTools ? this.script.findIndex(({ cue }) => request.text.includes(cue)) : -1;
    const [step] = due < 0 ? [] : this.script.splice(due, 1);
    if (request.hasTools) this.hasAnswered = !step;
    const input = typeof step?.input === 'function' ? step.input(request.text) : step?.input;
    return {
      id: randomUUID().replaceAll('-', ''),
      inputTokens: this.inputTokens,
      call: step && { tool: step.tool, input },
      text: this.text,
    };
  }
}

/** One line for each client. */
export { claude } from './claude';
export { codex } from './codex';
export { copilot } from './copilot';
export { cursor } from './cursor';
export { gemini } from './gemini';
export { opencode } from './opencode';
export { qwen } from './qwen';

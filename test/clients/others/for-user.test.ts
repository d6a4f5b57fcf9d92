import { describeForUser } from '../../support/clients/for-user';
import { Codex } from '../../support/clients/codex';
import { Copilot } from '../../support/clients/copilot';
import { Gemini } from '../../support/clients/gemini';
import { OpenCode } from '../../support/clients/opencode';
import { Qwen } from '../../support/clients/qwen';

describeForUser('codex', Codex);
describeForUser('copilot', Copilot);
describeForUser('gemini', Gemini);
describeForUser('opencode', OpenCode);
describeForUser('qwen', Qwen);

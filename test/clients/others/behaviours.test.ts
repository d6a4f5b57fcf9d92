import { describeBehaviours } from '../../support/clients/behaviours';
import { Codex } from '../../support/clients/codex';
import { Copilot } from '../../support/clients/copilot';
import { Gemini } from '../../support/clients/gemini';
import { OpenCode } from '../../support/clients/opencode';
import { Qwen } from '../../support/clients/qwen';

describeBehaviours('codex', Codex);
describeBehaviours('copilot', Copilot);
describeBehaviours('gemini', Gemini);
describeBehaviours('opencode', OpenCode);
describeBehaviours('qwen', Qwen);

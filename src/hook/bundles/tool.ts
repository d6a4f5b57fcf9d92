import { tool } from '../respond';
import { runHook } from '../run';

runHook(tool);

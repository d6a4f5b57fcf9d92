import { start } from '../respond';
import { runHook } from '../run';

runHook(start);

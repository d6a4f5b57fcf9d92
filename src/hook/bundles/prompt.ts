import { prompt } from '../respond';
import { runHook } from '../run';

runHook(prompt);

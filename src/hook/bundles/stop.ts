import { stop } from '../respond';
import { runHook } from '../run';

runHook(stop);

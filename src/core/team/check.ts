import type { Context } from '../base/context';
import { unreadable, type Finding } from '../base/finding';
import { readPlan } from './plan';

export function checkTeam(context: Context): Finding[] {
  try {
    return readPlan(context)?.findings ?? [];
  } catch (error) {
    return [unreadable(context.config.planFile, error)];
  }
}

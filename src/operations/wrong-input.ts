/** Words what the schema library found wrong with an input. */
import type * as z from 'zod/mini';
import { HandoffError } from '../core/base/errors';
import { listed, say, type Phrase } from '../core/base/phrase';

function problemWith(issue: z.core.$ZodIssue): Phrase {
  const field = issue.path.join('.');
  switch (issue.code) {
    case 'unrecognized_keys':
      return say('fields-unknown', 'it does not take {fields}', { fields: listed(issue.keys) });
    case 'invalid_value':
      return say('field-not-a-choice', '{field}: must be one of {choices}', {
        field,
        choices: listed(issue.values.map(String)),
      });
    case 'too_small':
      return say('field-too-small', '{field}: must be at least {least}', {
        field,
        least: Number(issue.minimum),
      });
    case 'custom':
      return say('field-empty', '{field}: must not be empty', { field });
    case 'invalid_type':
      return issue.input === undefined
        ? say('field-missing', '{field}: is missing', { field })
        : say('field-of-wrong-type', '{field}: must be of the type {type}', { field, type: issue.expected });
    default:
      return say('field-not-allowed', '{field}: this value is not allowed', { field });
  }
}

export function wrongInput(operation: string, issues: readonly z.core.$ZodIssue[]): HandoffError {
  const problems = listed(issues.map(problemWith), '; ');
  return new HandoffError('usage', say('wrong-input', '{operation}: {problems}.', { operation, problems }));
}

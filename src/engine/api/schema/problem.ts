import type * as z from 'zod/mini';

function sayIssue(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return `should be ${issue.expected === 'int' ? 'a whole number' : `of type ${issue.expected}`}`;
    case 'invalid_value':
      return `should be ${issue.values.join(' or ')}`;
    case 'too_small':
      return `should be at least ${issue.minimum}`;
    case 'too_big':
      return `should be at most ${issue.maximum}`;
    case 'unrecognized_keys':
      return `has an unknown key, ${issue.keys.join(', ')}`;
    default:
      return 'has none of the forms that it may take';
  }
}

/** The first thing wrong with a value, as "position.units.a.at should be of type string". */
export function sayProblem({ issues: [issue] }: z.core.$ZodError, whole: string): string {
  return issue ? `${issue.path.join('.') || whole} ${sayIssue(issue)}` : `${whole} is not valid`;
}

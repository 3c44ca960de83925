import type { ReactNode } from 'react';
import type { RuleId } from '../../../engine/app';
import { Icon } from '../art/Icon';
import { read } from '../reading';

/**
 * The one way in which a refusal, a log line or a shift opens its rule. Without children it is a small book.
 * An empty `rule` opens the contents.
 */
export function RuleLink({
  rule,
  className = '',
  children,
}: {
  rule: RuleId;
  className?: string;
  children?: ReactNode;
}) {
  return (
    <button
      type="button"
      className={`rule-link ${className}`}
      data-rule={rule}
      aria-label={children ? undefined : `Rule: ${rule}`}
      onClick={() => read({ rule })}
    >
      {children ?? <Icon name="open-book" size={18} />}
    </button>
  );
}

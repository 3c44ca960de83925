import type { ComponentProps, ReactNode } from 'react';

interface BigButtonProps extends ComponentProps<'button'> {
  label: string;
  note?: ReactNode;
  tone?: 'primary' | 'danger' | 'plain';
}

const LONG = 20;

/** A stencilled order with a line of small print. */
export function BigButton({ label, note, tone = 'primary', className = '', ...rest }: BigButtonProps) {
  return (
    <button type="button" className={`button big ${tone} ${className}`} {...rest}>
      {/* The stencil's digits fall apart. */}
      <span className={`big-label${/\d/.test(label) ? ' has-number' : ''}${label.length > LONG ? ' is-long' : ''}`}>
        {label}
      </span>{' '}
      {note && <small>{note}</small>}
    </button>
  );
}

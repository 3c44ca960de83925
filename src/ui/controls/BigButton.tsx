import type { ComponentProps, ReactNode } from 'react';

interface BigButtonProps extends ComponentProps<'button'> {
  label: string;
  note?: ReactNode;
  tone?: 'primary' | 'danger' | 'plain';
}

/** A stencilled order with a line of small print. */
export function BigButton({ label, note, tone = 'primary', className = '', ...rest }: BigButtonProps) {
  return (
    <button type="button" className={`button big ${tone} ${className}`} {...rest}>
      {/* The stencil's digits fall apart. */}
      <span className={/\d/.test(label) ? 'big-label has-number' : 'big-label'}>{label}</span>{' '}
      {note && <small>{note}</small>}
    </button>
  );
}

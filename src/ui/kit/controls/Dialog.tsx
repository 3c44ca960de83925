import { createContext, type ReactNode, useContext, useEffect, useId, useRef } from 'react';
import { createPortal } from 'react-dom';

interface DialogProps {
  title: string;
  className?: string;
  onClose(): void;
  children: ReactNode;
}

export function CloseButton({ label = 'Close', onClick }: { label?: string; onClick(): void }) {
  return (
    <button type="button" className="close" aria-label={label} onClick={onClick}>
      <svg width="16" height="16" viewBox="0 0 16 16" aria-hidden="true">
        <path d="M2 2l12 12M14 2L2 14" stroke="currentColor" strokeWidth="2.4" strokeLinecap="round" />
      </svg>
    </button>
  );
}

const InDialog = createContext(false);

interface ModalProps {
  className: string;
  children(parts: { heading: string; close(): void }): ReactNode;
  onClose(): void;
}

/** Lies over the screen and keeps the focus, named by the element whose id is `heading`. Escape or a tap outside closes it. */
export function Modal({ className, onClose, children }: ModalProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const nested = useContext(InDialog);
  useEffect(() => {
    if (!ref.current?.open) ref.current?.showModal();
    // WebKit lays a page that goes full screen over its open dialogs.
    const raise = () => {
      const focused = document.activeElement;
      ref.current?.close();
      ref.current?.showModal();
      if (focused instanceof HTMLElement) focused.focus();
    };
    document.addEventListener('fullscreenchange', raise);
    return () => document.removeEventListener('fullscreenchange', raise);
  }, []);
  const close = () => ref.current?.close();
  const sheet = (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal dialog by itself
    <dialog
      ref={ref}
      className={className}
      aria-labelledby={heading}
      onClose={(event) => event.target === ref.current && !ref.current.open && onClose()}
      onClick={(event) => event.target === ref.current && close()}
    >
      <InDialog value>{children({ heading, close })}</InDialog>
    </dialog>
  );
  // Left inside the dialog that opened it, it would take on that one's styles.
  return nested ? createPortal(sheet, document.body) : sheet;
}

/** A sheet of paper over the screen. */
export function Dialog({ title, className = '', onClose, children }: DialogProps) {
  return (
    <Modal className={`dialog ${className}`} onClose={onClose}>
      {({ heading, close }) => (
        <>
          <header>
            <h2 id={heading}>{title}</h2>
            <CloseButton onClick={close} />
          </header>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text scrolls by keyboard */}
          <div className="dialog-body" tabIndex={0}>
            {children}
          </div>
        </>
      )}
    </Modal>
  );
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}
